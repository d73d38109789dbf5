import pytest


@pytest.fixture(autouse=True)
def _search_for_a_line_only_on_request(request, monkeypatch):
    """It takes most of a failing check's time, so a test asks for `line_search`."""
    if "line_search" not in request.fixturenames:
        monkeypatch.setattr("boggle_edu.checker.checking.find_fix", lambda *_: None)


@pytest.fixture
def line_search():
    """A failing check looks for its line, as it does outside the tests."""
