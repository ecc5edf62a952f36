"""Packs the three archives, with bytecode in place of source: compiling would take most of a browser's start.

They are not compressed here, since one gzip over a whole archive is smaller, and a browser undoes it faster.

It runs in Pyodide, since bytecode belongs to one version of Python. Importing the application there also proves that
it needs nothing that the site lacks.
"""

import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
UNUSED_LIBRARY = ("pydantic/v1/", "pydantic/mypy.py", "bin/", ".lock")
UNUSED_STDLIB = (
    *("_pyrepl/", "ctypes/", "dbm/", "http/", "multiprocessing/", "unittest/", "wsgiref/", "xml/", "xmlrpc/"),
    *("_pydatetime.py", "_pyio.py", "doctest.py", "imaplib.py", "mailbox.py", "optparse.py", "pdb.py"),
    *("bdb.py", "modulefinder.py", "plistlib.py", "profile.py", "pstats.py", "socketserver.py", "trace.py", "wave.py"),
    *("pickletools.py", "pydoc.py", "smtplib.py", "ftplib.py"),
    *("encodings/cp0", "encodings/cp7", "encodings/cp8", "encodings/iso", "encodings/mac"),
)
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that is never compared with its source (PEP 552)."""


def compiled(name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    # The libraries' docstrings would only add to the download. Our own assertions stay.
    optimize = 0 if name.startswith("gettysburg/") else 2
    code = marshal.dumps(compile(content, name, "exec", dont_inherit=True, optimize=optimize))
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + code


def bundle(files: list[tuple[str, bytes]]) -> bytes:
    """As web/site/runtime/python.js reads it."""
    sizes = json.dumps([(name, len(content)) for name, content in files])
    return b"".join([sizes.encode(), b"\n", *(content for _, content in files)])


def read(folder: Path) -> dict[str, bytes]:
    files = {str(path.relative_to(folder)): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: path.read_bytes()
        for name, path in files.items()
        if not name.startswith(UNUSED_LIBRARY) and not name.endswith(".pyi") and "/sboms/" not in name
    }


for part in ("libraries", "package"):
    files = [compiled(*file) for file in sorted(read(WORK / part).items())]
    (WORK / "out" / part).write_bytes(bundle(files))
    for name, content in files:
        Path("/unpacked", name).parent.mkdir(parents=True, exist_ok=True)
        Path("/unpacked", name).write_bytes(content)
sys.path.insert(0, "/unpacked")
for module in ("gettysburg.application.site.bridge", "encodings.utf_8_sig"):
    importlib.import_module(module)
list(importlib.import_module("gettysburg.application.routes").routes())

[stdlib] = Path("/lib").glob("python*.zip")
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with ZipFile(stdlib) as original, ZipFile(WORK / "out" / "stdlib", "w") as packed:
    for name in sorted(original.namelist()):
        if f"{stdlib}/{name}" in loaded:
            path, content = compiled(name, original.read(name))
            packed.writestr(ZipInfo(path), content)
        elif not name.startswith(UNUSED_STDLIB):
            packed.writestr(ZipInfo(name), original.read(name))
