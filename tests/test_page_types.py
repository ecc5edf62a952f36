from tools.page_types import CONSTANTS, TARGET, page_constants, page_types


def test_the_pages_types_and_constants_are_those_of_the_python():
    assert TARGET.read_text(encoding="utf-8") == page_types(), "Run: python tools/page_types.py"
    assert CONSTANTS.read_text(encoding="utf-8") == page_constants(), "Run: python tools/page_types.py"
