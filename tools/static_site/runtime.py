"""Python for the browser: Pyodide from npm, the libraries from PyPI, and the package, all compiled ahead."""

import asyncio
import gzip
import json
import shutil
import subprocess
import tempfile
import tomllib
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from static_site.answers import fixed_answers

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PACKAGE = ROOT / "src" / "gettysburg"
PYODIDE = ROOT / "node_modules" / "pyodide"
COMPILED = ROOT / "build" / "site"
NOT_FOR_THE_BROWSER = ("arena/", "cli/", "envs/", "server/", "web/", "__main__.py")

Files = dict[str, bytes]
"""By path."""


def read_tree(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    named = {path.relative_to(folder).as_posix(): path for path in paths}
    return {name: path.read_bytes() for name, path in named.items() if not _is_litter(name)}


def _is_litter(name: str) -> bool:
    return any(part == "__pycache__" or part.startswith(".") for part in name.split("/"))


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(files: Mapping[str, bytes]) -> str:
    return sha256(repr([(name, sha256(files[name]).digest()) for name in sorted(files)]).encode()).hexdigest()[:12]


def compiled() -> Files:
    """Pyodide's loader, the gzipped files that it starts from, answers.json and licences.txt. build/ keeps them."""
    package = {name: data for name, data in read_tree(PACKAGE).items() if not name.startswith(NOT_FOR_THE_BROWSER)}
    pins = "\n".join(
        tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]["constraint-dependencies"]
    )
    versions = {"pins": pins.encode(), "pyodide": (PYODIDE / "package.json").read_bytes()}
    kept = COMPILED / digest(package | read_tree(HERE) | versions)
    if not kept.exists():
        shutil.rmtree(COMPILED, ignore_errors=True)
        COMPILED.mkdir(parents=True)
        with tempfile.TemporaryDirectory(dir=COMPILED) as scratch:
            _compile(Path(scratch), package, pins).rename(kept)
    return read_tree(kept)


def _compile(scratch: Path, package: Files, pins: str) -> Path:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    write_tree(scratch / "package" / "gettysburg", package)
    platform = ["--python-version", info["python"], "--python-platform", f"wasm32-pyemscripten_{info['abi_version']}"]
    install = ["pip", "install", "--quiet", "--only-binary=:all:", "--constraints=-", f"--target={scratch}/libraries"]
    subprocess.run([ROOT / "bin" / "uv", *install, *platform, "pydantic"], input=pins, text=True, check=True)
    files = {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "emscripten.mjs": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "interpreter.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "lock.json": json.dumps({"info": info, "packages": {}}).encode(),
        "answers.json": json.dumps(asyncio.run(fixed_answers())).encode(),
        "licences.txt": _licences(scratch / "libraries", info["python"]).encode(),
    }
    out = scratch / "out"
    write_tree(out, files)
    subprocess.run(["node", HERE / "in-pyodide.js", HERE / "archives.py", scratch], check=True)
    for name in ("emscripten.mjs", "interpreter.wasm", "lock.json", "stdlib", "libraries", "package"):
        # Not every host would compress them, and some would unpack a ".gz" on the way.
        (out / name).with_suffix(".bin").write_bytes(gzip.compress((out / name).read_bytes(), mtime=0))
        (out / name).unlink()
    return out


def _licences(libraries: Path, python: str) -> str:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())
    texts = {
        "gettysburg": ROOT / "LICENSE",
        "The map's data": ROOT / "CREDITS.md",
        f"Pyodide {pyodide['version']}, whose source is at {pyodide['homepage']}": HERE / "licences" / "Pyodide.txt",
        f"Python {python}, of whose library some modules are compiled or left out": HERE / "licences" / "Python.txt",
    }
    for library in sorted(libraries.glob("*.dist-info")):
        [texts[library.stem]] = library.rglob("LICENSE*")
    return "\n\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{path.read_text('utf-8')}" for name, path in texts.items())
