import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Board, InputError, load_words, parse_board
from boggle_edu.parsing import text as text_module
from boggle_edu.parsing import words as words_module
from boggle_edu.parsing.boards import parse_literal_board
from boggle_edu.parsing.judges import read_gfg, read_uva487
from boggle_edu.parsing.text import read_file


@pytest.mark.parametrize(
    "text",
    [
        "giz/uek/qse",
        "GIZ / UEK / QSE /",
        "giz uek qse",
        "giz, uek, qse",
        "gizuekqse",
        "g i z u e k q s e",
        "g, i, z, u, e, k, q, s, e",
        "g,i,z u,e,k q,s,e",
        "g i z; u e k; q s e",
        "g;i;z;\nu;e;k;\nq;s;e;\n;;;",
        "g\ti\tz\nu\te\tk\nq\ts\te",
        '"g","i","z"\n"u","e","k"\n"q","s","e"',
        "sep=;\r\ng;i;z\r\nu;e;k\r\nq;s;e",
        "\ufeff\r\n giz \r\n\r\nu\u200bek\xa0\r\nqse\r\n",
        "3 3\nG I Z\nU E K\nQ S E",
        "3 3\nG I Z U E K Q S E",
        "3x3\ngiz\nuek\nqse",
        '[["g","i","z"],["u","e","k"],["q","s","e"]]',
        "board = [\n  ['G', 'I', 'Z'],\n  ['U', 'E', 'K'],\n  ['Q', 'S', 'E'],\n]",
        '```json\n["giz", "uek", "qse"]\n```',
        "[“giz”, “uek”, “qse”]",
        str(list("gizuekqse")),
        "char boggle[3][3] = {{'G','I','Z'},\n {'U','E','K'},\n {'Q','S','E'}};",
        'board = ("giz", "uek", "qse")',
    ],
)
def test_every_way_of_typing_one_board(text):
    assert parse_board(text) == Board(["giz", "uek", "qse"])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Qu I/T E", [["qu", "i"], "te"]),
        ("QuI/TE", [["qu", "i"], "te"]),
        ("qui/te", [["qu", "i"], "te"]),
        ("qu i t e", [["qu", "i"], "te"]),
        ("Quit/Abcd", ["quit", "abcd"]),
        ("QuA/QuB", [["qu", "a"], ["qu", "b"]]),
        ("quabcdefgh", [["qu", "a", "b"], "cde", "fgh"]),
        ("quabcdefg", ["qua", "bcd", "efg"]),
        ("aaab", ["aaab"]),
        ("a b c d/", ["abcd"]),
        ("c a t", ["cat"]),
        ("c\na\nt", ["c", "a", "t"]),
        ("cat dog", ["cat", "dog"]),
        ("th e/a n", [["th", "e"], "an"]),
        ("2 3\na b c d e f", ["abc", "def"]),
        ("7 8\n9 1", ["78", "91"]),
        ("<&/$>", ["<&", "$>"]),
        ("#.#/~~#", ["#.#", "~~#"]),
        ("(#/#)", ["(#", "#)"]),
        ("110/001", ["110", "001"]),
        ("ABC/DEF", ["abc", "def"]),
        ('["s.#", "..e"]', ["s.#", "..e"]),
        ('[["</script>", "/"]]', [["</script>", "/"]]),
        (unicodedata.normalize("NFD", "ÉTÉ/ÑÜÅ"), ["été", "ñüå"]),
        ("ДЖ/ЩЯ", ["дж", "щя"]),
        ("किम/नल", [["कि", "म"], ["न", "ल"]]),
    ],
)
def test_readings(text, rows):
    assert parse_board(text) == Board(rows)


@given(st.data(), st.integers(2, 6), st.integers(2, 6))
def test_any_board_survives_being_written_out(data, height, width):
    row = st.lists(st.sampled_from([*"aquéж", "qu"]), min_size=width, max_size=width)
    rows = data.draw(st.lists(row, min_size=height, max_size=height))
    gap, end = data.draw(st.sampled_from(" ,;\t")), data.draw(st.sampled_from("/\n"))
    typed = end.join(gap.join(row) for row in rows)
    for text in (typed, typed.upper(), f"{height} {width}\n{typed}", json.dumps(rows)):
        assert parse_board(text) == Board(rows)


@given(st.text("aQu12 ,;/\n[]\"'x\u0301", max_size=14))
def test_any_text_gives_a_board_or_a_message(text):
    try:
        outcome = len(parse_board(text))
    except InputError as error:
        outcome = len(str(error))
    assert outcome > 0


def test_options():
    assert parse_board("Q Qu/a B", qu=True) == Board([["qu", "qu"], "ab"])
    assert parse_board("aB/Cd", keep_case=True) == Board(["aB", "Cd"])
    assert parse_board("a1Z/|2Y", keep_case=True) == Board(["a1Z", "|2Y"])
    assert not parse_board("ab/cd", diagonals=False).diagonals


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("giz/ue/qse", "Row 2 is 2 wide"),
        ("giz uek qs", "Row 3 is 2 wide"),
        ("2 2\nab\ncde", "row 2 is 3 wide"),
        ("3 2\nab\ncd", "size as 3×2, but the board under it is 2×2"),
        ("1 2\n3 4", "could be the size or a row.*To choose"),
        ("qua/qub", "one tile or two.*To choose"),
        ("a,,b\nc,d,", "Line 1 has an empty place"),
        ("a,b,remarks\nc,d,e", "Row 1 holds 'remarks'"),
        ('[["a","b"],["c"', "bracket"),
        ("| c | a | t |\n| x | o | s |", r"Row 1 holds '\|'"),
        ("[C, A, T]\n[X, O, S]", r"Row 1 holds '\[C'"),
        ("1. c a t\n2. x o s", "Row 1 holds '1.'"),
        ("1cat\n2xos", "Row 1 holds '1'"),
        ("cat|xos", r"Row 1 holds '\|'"),
        ("cat./xos.", "Row 1 holds '.'"),
        ("0,1,2\nc,a,t\nx,o,s", "Row 1 holds '0'"),
        ("0,c,a,t\n1,x,o,s", "Row 1 holds '0'"),
        ("A\tB\tC\nc\ta\tt\nx\to\ts", "names of columns"),
        ('{"board": ["cat", "xos"]}', "starts like a list"),
        ('[["a"],[1]]', "Row 2 holds 1"),
        ("a\udce9/cd", "Row 1 holds"),  # a byte of an argument that is not UTF-8
        (["ab", "cd"], "reads text"),
        pytest.param("a" * 2_000_000, "at most 1,000,000 cells", id="huge"),
    ],
)
def test_a_bad_board_is_explained(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


def test_a_literal_board_keeps_every_character():
    assert parse_literal_board('/,Q \r\n["u\n\n') == Board(["/,Q", '["u'])
    with pytest.raises(InputError, match="Row 2 holds a space"):
        parse_literal_board("abc\na c")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("gap", ["\n", "\r\n", "\r", " ", ", ", ";", "\t", " \n\n"])
def test_every_way_of_saving_a_word_list(tmp_path, encoding, gap):
    file = tmp_path / "words.txt"
    file.write_bytes(gap.join(["TEA", "cafe\u0301", '"ten"', "Tea"]).encode(encoding))
    assert load_words(file) == ["café", "tea", "ten"]
    assert load_words(str(file), keep_case=True) == ["TEA", "Tea", "café", "ten"]


@pytest.mark.parametrize(
    "text",
    [
        '{"GEEKS", "FOR", "GO"}',
        '["geeks","for","go"];',
        "('geeks', 'for', 'go',)",
        "[geeks, for, go]",
        'String[] dictionary = {"GEEKS",\n  "FOR", "GO"};',
        "```python\nwords: list[str] = ['geeks', 'for', 'go']\n```",
        "```\ngeeks\nfor\ngo\n```",
        "sep=;\ngeeks;for\ngo;",
        "geeks for\ngo",
    ],
)
def test_every_way_of_pasting_a_word_list(text):
    assert words_module.parse_words(text) == ["for", "geeks", "go"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("don't\nx-ray", ["don't", "x-ray"]),
        ("12 345", ["12", "345"]),
        ('["a$", "b2"]', ["a$", "b2"]),
        ("किम नल", ["किम", "नल"]),
    ],
)
def test_words_that_are_not_just_letters(text, words):
    assert words_module.parse_words(text) == words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"cat": 1, "dog": 1}', """Line 1 holds '"cat":'"""),
        ('{"words": ["cat"]}', """Line 1 holds '"words":'"""),
        ('[{"word": "cat"}]', "Line 1 holds"),
        ("ant\ncat/SM", "Line 2 holds 'cat/sm'"),
        ("cat\ta small animal", "Line 1 holds 'a small animal'"),
        ("cat\tfeline\ndog\tcanine", "two columns"),
        ("cat,a pet\ndog,a friend", "Line 1 holds 'a pet'"),
        ("1. cat\n2. dog", "Line 1 holds '1.'"),
        ("My words\ncat\ndog", "Line 1 holds 'my words'"),
    ],
)
def test_what_is_not_a_word_is_questioned(text, message):
    with pytest.raises(InputError, match=message):
        words_module.parse_words(text)


def test_a_dictionary_with_a_few_odd_entries_is_read_with_a_warning():
    words = [*load_words("common")[:300], "a.m."]
    with pytest.warns(UserWarning, match="Line 301 holds 'a.m.'"):
        assert words_module.parse_words("\n".join(words)) == sorted(words)


def test_a_greek_word_folds_as_its_tiles_do():
    tiles = parse_board("Φ Ω Σ").rows[0]
    assert words_module.parse_words("ΦΩΣ φως") == ["".join(tiles)]


@pytest.mark.parametrize(
    ("encoding", "line"), [("cp1252", 2), ("utf-16", 1), ("utf-16-le", 2)]
)
def test_another_encoding_is_refused_with_how_to_save_it(tmp_path, encoding, line):
    (tmp_path / "old.txt").write_bytes("tea\ncafé".encode(encoding))
    with pytest.raises(InputError, match=f"Line {line} .* Save it as UTF-8"):
        load_words(tmp_path / "old.txt")
    (tmp_path / "old.txt").write_bytes("tea".encode("utf-16-le"))
    with pytest.raises(InputError, match="Save it as UTF-8"):
        load_words(tmp_path / "old.txt")


def test_a_bad_word_list_is_explained(tmp_path):
    (tmp_path / "empty").write_bytes(b"\n")
    (tmp_path / "words.xlsx").write_bytes(b"PK\x03\x04\x14\x00\x06\x00\xff")
    for name, message in [
        ("comon", "Give common, large or"),
        (["cat"], "not a list"),
        (tmp_path, "Cannot read"),
        (tmp_path / "empty", "no words"),
        (tmp_path / "words.xlsx", "not UTF-8 text"),
    ]:
        with pytest.raises(InputError, match=message):
            load_words(name)


def test_limits(tmp_path, monkeypatch):
    file = tmp_path / "words.txt"
    file.write_bytes(b"a b c d")
    monkeypatch.setattr(words_module, "MAX_WORDS", 3)
    with pytest.raises(InputError, match="at most 3 words"):
        load_words(file)
    monkeypatch.setattr(text_module, "MAX_FILE_BYTES", 6)
    with pytest.raises(InputError, match="limit of 6 bytes"):
        read_file(file)


def test_uva_rows_may_look_like_numbers_and_need_no_blank_lines():
    assert read_uva487("2\n1\n2\n2 \n12\n/,") == [Board(["2"]), Board(["12", "/,"])]


@pytest.mark.parametrize("letters", ["a B c\nd e f", "a B c d e f", "aBc\ndef"])
def test_gfg_is_read_as_tokens(letters):
    cases = read_gfg(f"1\n2\nBe ad\n2 3\n{letters}\n")
    assert cases == [(Board(["aBc", "def"]), ["Be", "ad"])]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_uva487, "", "Line 1: the input ends before the number of cases"),
        (read_uva487, "two", "Line 1: expected the number of cases"),
        (read_uva487, "1\n\n0", r"Line 3 \(case 1\): expected the size"),
        (read_uva487, "1\n\n2\nab\nc", r"Line 5 \(case 1\): row 2 is 1 wide"),
        (read_uva487, "1\n\n3\na b", r"Line 4 \(case 1\): row 1 holds a space"),
        (read_uva487, "2\n\n1\na\n\n2\nab", r"case 2\): the input ends before row 2"),
        (read_uva487, "1\n\n1\na\n\n1\nb", "Line 6: the input goes on"),
        (read_uva487, "999999999\n\n999999999", "ends before row 1"),
        (read_gfg, "1\n1\nGO ON\n1 1\nG", r"Line 3 \(case 1\): .*rows.*'ON'"),
        (read_gfg, "1\n1\nGO\n2 2\nG O\nN", "ends before the end of row 2"),
        (read_gfg, "1\n1\nGO\n1 2\nG Qu", "row 1 has 3 letters, not 2"),
    ],
)
def test_bad_judge_input_names_its_place(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
