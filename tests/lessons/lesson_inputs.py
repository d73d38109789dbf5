"""Boards and words that are small enough for the oracle."""

from hypothesis import strategies as st


@st.composite
def grids(draw, letters="abc"):
    height = draw(st.integers(1, 3))
    width = draw(st.integers(1, 3))
    row = st.text(letters, min_size=width, max_size=width)
    return draw(st.lists(row, min_size=height, max_size=height))


a_word = st.text("abc", min_size=1, max_size=5)
some_words = st.lists(a_word, min_size=1, max_size=12)
