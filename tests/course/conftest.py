import pytest


@pytest.fixture
def no_search_for_the_line(monkeypatch):
    """It takes most of a failing check's time, and the checker's tests cover it."""
    monkeypatch.setattr("boggle_edu.checker.checking.find_fix", lambda *_: None)
