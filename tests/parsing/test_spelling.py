import pytest

from boggle_edu import InputError
from boggle_edu.parsing.spelling import parse_spelling

WORDS = ["Mrs", "ice cream", "don't"]
LISTS = [
    "1. Mrs.\n2) ice  cream.\n\n(3) don't",
    "1. Mrs 2. ice cream 3. don't",
    "1.Mrs\n2.ice cream\n3.don't",
    "1,Mrs\n2,ice cream\n3,don't",
    "1 Mrs\n2 ice cream\n3 don't",
    "1\nMrs\n2\nice cream\n3\ndon't",
    "1. Mrs ______\n2. ice cream ______\n3. don't ______",
    "• Mrs\n• ice cream\n• don't",
    "\uf0b7\tMrs\n\uf0b7 ice cream\n\uf0b7don't",
    "- Mrs\n- ice cream\no\tdon't",
    "a. Mrs\nb. ice cream\nc. don't",
    "(a) Mrs (b) ice cream (c) don't",
    "i. Mrs\nii. ice cream\niii. don't",
]
HEADINGS = [
    "Oak Class",
    "Autumn",
    "Spellings for 14 March",
    "14 March",
    "14.03.2026",
    "Name: ____",
    "Name: ........  Date: ........",
]


@pytest.mark.parametrize(
    "text",
    [
        *LISTS,
        "Mrs, ice cream, don't",
        "Mrs\nice cream\ndon't\nMrs",
        "Mrs. ice cream. don't.",
        "Mrs., ice cream, don't",
        "Mrs 1\nice cream 2\ndon't 3",
        "Mrs ____\nice cream ____\ndon't ____",
        """{"Mrs", "ice cream", "don't"}""",
        """["Mrs", "ice cream", "don't"]""",
    ],
)
def test_every_way_of_typing_a_list(text):
    assert parse_spelling(text) == (WORDS, [])


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize("listed", LISTS)
def test_in_a_marked_list_only_the_marked_entries_are_words(heading, listed):
    words, notes = parse_spelling(f"{heading}\n{listed}\nPlease practise every day.")
    assert words == WORDS
    assert notes == [f"Left out: {heading!r}, 'Please practise every day.'."]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("1. Mrs\n2. ice cream\nChallenge words\n3. don't", "Challenge words"),
        ("1. Mrs\n2. ice cream\nChallenge\na. don't", "Challenge"),
        ("Mrs\nice cream\nChallenge words\ndon't", "Challenge words"),
        ("Mrs, ice cream\nHarder: don't", "Harder:"),
        ("Oak Class 1. Mrs 2. ice cream 3. don't", "Oak Class"),
        ("Week 3: Mrs, ice cream, don't", "Week 3:"),
        ("Year 2, week 3\nMrs\nice cream\ndon't", "Year 2, week 3"),
        ("Week 3: Mrs 1, ice cream 2, don't 3", "Week 3:"),
        ("Spelling list\nMrs\nice cream\ndon't", "Spelling list"),
        ("Name ______\nMrs\nice cream\ndon't", "Name ______"),
    ],
)
def test_a_heading_is_left_out_with_a_note(text, left_out):
    assert parse_spelling(text) == (WORDS, [f"Left out: {left_out!r}."])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("said come friend.", ["said", "come", "friend"]),
        ("ice cream,", ["ice cream"]),
        ("a\nI\nthe", ["a", "I", "the"]),
        ("a. I. the.", ["a", "I", "the"]),
        ("1. a\n2. I.\n3. go", ["a", "I", "go"]),
        ("a. class\nb. a", ["class", "a"]),
        ("1. said\t3. go\n2. come\t4. no", ["said", "go", "come", "no"]),
        ("", []),
    ],
)
def test_short_words_and_columns(text, words):
    assert parse_spelling(text) == (words, [])


def test_a_list_in_doubt():
    words, (note,) = parse_spelling("ice cream\ncake")
    assert (words, "If it is a title" in note) == (["ice cream", "cake"], True)
    for text in ["dog, cat/SM", "dog\nfri3nd\ncat", "dog, caf\udce9"]:
        with pytest.raises(InputError, match="does not look like a word"):
            parse_spelling(text)
