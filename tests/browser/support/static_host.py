"""A plain static host, which compresses nothing and serves the site under a sub-path."""

import fcntl
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from static_site.runtime import ROOT

SUB_PATH = "club/war games/"


def build_once(folder):
    """Test processes that share the folder share one build."""
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / SUB_PATH / "index.html").exists():
            subprocess.run([ROOT / "bin" / "site", folder / SUB_PATH], check=True)
    return folder


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith(".bin"):
            self.server.python_may_load.wait()
        super().do_GET()

    def log_request(self, code, *_):
        self.server.requests.append((self.path, code))


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), None)
        self.publish(folder)
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH.replace(' ', '%20')}"
        self.requests = []
        self.python_may_load = threading.Event()
        self.python_may_load.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def publish(self, folder):
        self.RequestHandlerClass = partial(Handler, directory=folder)

    def stop(self):
        self.python_may_load.set()
        self.shutdown()
        self.server_close()
