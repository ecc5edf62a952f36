"""The site's folder. All but its root lies in two folders that are named after their contents."""

import json
import re
import secrets
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from static_site.runtime import PACKAGE, Files, compiled, digest, read_tree, write_tree

SERVICE_WORKER = "service-worker.js"
AT_THE_ROOT = ("manifest.json", "icon-192.png", "icon-512.png", "licences.txt")
"""An installed app is known by its manifest's address."""
POLICY = (
    "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)
BUILT_FOLDER = re.compile(r"(app|python)-[0-9a-f]{12}")
SITE_ID = re.compile(r'id="build">{"id": "(\w+)"')


class SiteError(Exception):
    """The message is for whoever runs the build."""


def build(folder: Path) -> int:
    """Replaces an earlier build in the folder, and leaves its other files alone. Gives the site's size."""
    if (folder / "index.html").exists() and not any(_built_folders(folder)):
        raise SiteError(f"{folder} holds another site, and is left as it is. Name a new folder.")
    web = {name: content for name, content in read_tree(PACKAGE / "web").items() if not name.endswith(".d.ts")}
    files = site_files(web, compiled(), _site_id(folder / "index.html"))
    for old in _built_folders(folder):
        shutil.rmtree(old)
    write_tree(folder, files)
    return sum(map(len, files.values()))


def _site_id(index: Path) -> str:
    """That of the build before, by which a browser finds its games when the site moves to another path."""
    earlier = index.exists() and SITE_ID.search(index.read_text("utf-8"))
    return earlier[1] if earlier else secrets.token_hex(8)


def _built_folders(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*") if BUILT_FOLDER.fullmatch(path.name)]


def site_files(web: Files, python: Files, site_id: str) -> Files:
    app, runtime = web | {name: python[name] for name in ("package.bin", "licences.txt")}, dict(python)
    del runtime["package.bin"], runtime["licences.txt"]
    answers = json.loads(runtime.pop("answers.json"))
    answer_files = {url: f"answers/{re.sub('[^a-z]+', '-', url)}.json" for url in answers}
    app |= {answer_files[url]: answer.encode() for url, answer in answers.items()}
    python_folder = f"python-{digest(runtime)}/"
    app_folder = f"app-{digest(app | {python_folder: b''})}/"
    index, service_worker = app.pop("index.html").decode(), app.pop(f"site/{SERVICE_WORKER}").decode()
    folders = {
        python_folder: {python_folder + name: content for name, content in runtime.items()},
        app_folder: {name if name in AT_THE_ROOT else app_folder + name: content for name, content in app.items()},
    }
    files = folders[python_folder] | folders[app_folder]
    downloads = [python_folder + name for name in runtime if name.endswith(".bin")] + [f"{app_folder}package.bin"]
    page = _page(
        index,
        {
            "id": site_id,
            "folder": app_folder,
            "runtime": python_folder,
            "downloads": {Path(path).stem: {"path": path, "bytes": len(files[path])} for path in downloads},
            "answers": {url: app_folder + name for url, name in answer_files.items()},
        },
    )
    hashes = {folder: {path: _integrity(files[path]) for path in paths} for folder, paths in folders.items()}
    kept = json.dumps({"page": page, "folder": app_folder, "files": hashes})
    return files | {
        "index.html": page.encode(),
        SERVICE_WORKER: _put(service_worker, 'JSON.parse("{}")', kept).encode(),
    }


def _page(index: str, about: dict[str, object]) -> str:
    index = _put(index, 'src="app.js"', 'src="site/start.js"')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    index = _put(index, "<title>", f"{policy}\n    <title>")
    data = f'<script type="application/json" id="build">{json.dumps(about)}</script>'
    index = _put(index, "</head>", f'  <link rel="stylesheet" href="site/site.css">\n    {data}\n  </head>')
    addresses = r'(?<=href=")[^"]+|(?<=src=")[^"]+'
    return re.sub(addresses, lambda name: name[0] if name[0] in AT_THE_ROOT else f"{about['folder']}{name[0]}", index)


def _put(text: str, old: str, new: str) -> str:
    before, after = text.split(old)
    return before + new + after


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
