"""The site's folder, with stand-ins for the compiled files. tests/browser/site/test_site.py runs the real ones."""

import pytest
from static_site import layout
from static_site.runtime import PACKAGE, read_tree

WEB = read_tree(PACKAGE / "web")
PYTHON = {"pyodide.js": b"1", "interpreter.bin": b"2", "package.bin": b"3", "licences.txt": b"", "answers.json": b"{}"}


def folders(files):
    return {path.split("/")[0] for path in files if "/" in path}


@pytest.mark.parametrize(
    ("web", "python", "renamed"),
    [
        ({}, {}, []),
        ({"base.css": b""}, {}, ["app"]),
        ({}, {"package.bin": b""}, ["app"]),
        ({}, {"interpreter.bin": b""}, ["app", "python"]),
    ],
)
def test_a_folders_name_changes_with_its_files_and_only_then(web, python, renamed):
    new = folders(layout.site_files(WEB | web, PYTHON | python, "a")) - folders(layout.site_files(WEB, PYTHON, "a"))
    assert sorted(name.split("-")[0] for name in new) == renamed


def test_a_build_replaces_the_one_before_and_no_other_file(tmp_path, monkeypatch):
    (tmp_path / "CNAME").write_text("games.example.org")
    for version in (b"old", b"new"):
        monkeypatch.setattr(layout, "compiled", lambda version=version: PYTHON | {"package.bin": version})
        layout.build(tmp_path)
    assert [path.read_bytes() for path in tmp_path.glob("*/package.bin")] == [b"new"]
    assert (tmp_path / "CNAME").exists()


def test_a_site_keeps_its_id_from_build_to_build_and_no_other_has_it(tmp_path, monkeypatch):
    def built(folder):
        layout.build(tmp_path / folder)
        return layout.SITE_ID.search((tmp_path / folder / "index.html").read_text())[1]

    monkeypatch.setattr(layout, "compiled", lambda: PYTHON)
    assert built("one") == built("one") != built("other")


def test_another_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(layout.SiteError, match="holds another site"):
        layout.build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
