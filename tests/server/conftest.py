import pytest

from tests.server.hosted import Site


@pytest.fixture
def open_site(tmp_path):
    """`open_site(mode, **limits)` starts a server on a data directory of its own."""
    sites = []

    def opened(mode="serve", *, data_dir=None, **settings):
        sites.append(Site(data_dir or tmp_path / f"data-{len(sites)}", mode, **settings))
        return sites[-1]

    yield opened
    for site in sites:
        site.stop()


@pytest.fixture
def site(open_site):
    return open_site("serve")


@pytest.fixture
def local(open_site):
    return open_site("play")
