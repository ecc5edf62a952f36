import pytest

from gettysburg.scenario.loading import load
from tests.scenario.samples import crossing


@pytest.fixture
def extend(tmp_path):
    """Loads a file that extends the small scenario."""
    (tmp_path / "crossing.toml").write_text(crossing(), encoding="utf-8")

    def loaded(text):
        path = tmp_path / "mine.toml"
        path.write_text(f'extends = "crossing.toml"\n{text}', encoding="utf-8")
        return load(path)

    return loaded
