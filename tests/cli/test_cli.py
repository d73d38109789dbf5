import io
import json
import os
import shlex
import signal
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from boggle_edu import cli, load_words

import oracle

COMMAND = [sys.executable, "-m", "boggle_edu"]
STAIRS = "\n".join("".join(chr(33 + r + c) for c in range(20)) for r in range(20))
RAMP = "\n".join("".join(chr(33 + 3 * r + c) for c in range(20)) for r in range(20))


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command line in an empty folder: its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = cli.main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def test_solve_plays_the_table_game(run):
    hopeful = [word for word in load_words("common") if set(word) <= set("catxos")]
    words = oracle.words_on(["cat", "xos"], hopeful, min_length=3)
    write("board.txt", "2 3\nC A T\nX O S\n")
    expected = (0, "\n".join(words) + "\n", "")
    assert "coats" in words
    assert run("solve CAT/XOS") == run("solve board.txt") == expected
    assert run("solve -", "cat\nxos") == expected
    assert run("solve cat/xos --count")[1] == f"{len(words)}\n"


def test_solve_options(run):
    write("words", "QUITE quit qi it")
    answer = json.loads(run("solve qi/te --qu --words words --json")[1])
    assert (answer["words"], answer["score"]) == (["quit", "quite"], 3)
    assert run("solve qi/te --words words --min-length 2")[1] == "it\nqi\n"
    assert run("solve qi/te --words words --min-length 2 --no-diagonals")[1] == "qi\n"
    assert run("solve zz/zz") == (0, "", "")


def test_increasing_reads_a_file_literally(run):
    rows = ['/,"', "Za\\"]
    words = oracle.increasing_on(rows)
    write("board", "\n".join(rows))
    assert run("solve board --increasing")[1].split() == words
    assert json.loads(run("solve board --increasing --json")[1])["words"] == words
    assert run("solve one/top/dog --increasing --count")[1] == "13\n"
    assert run("solve - --increasing --count", STAIRS)[1] == "433494281\n"


def test_past_a_billion_words_only_the_count_is_given(run):
    count = run("solve - --increasing --count", RAMP)[1].strip()
    assert int(count) > 10**9
    for status, out, err in [
        run("solve - --increasing", RAMP),
        run("judge uva487", f"2\n\n2\nab\ncd\n\n20\n{RAMP}"),
    ]:
        assert (status, out) == (2, "")
        assert count in err


def test_uva487_keeps_the_separator_of_an_empty_case(run):
    out = run("judge uva487", "3\n\n1\na\n\n2\nab\ncc\n\n1\nz\n")[1]
    assert out == "\nabc\n\n"


def test_gfg(run):
    write("in", "2\n4\nQUIZ FOR GEEKS QUIZ\n3 3\nG I Z U E K Q S E\n1\nb\n1 1\na")
    assert run("judge gfg in") == (0, "GEEKS QUIZ\n-1\n", "")


def test_the_budget_can_be_raised(run):
    status, out, err = run("solve abc/def --increasing --budget 5")
    assert (status, out) == (2, "")
    assert "--budget" in err
    assert run("solve abc/def --increasing --budget 5,000")[0] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "COMMAND"),
        ("solve bord.txt", "no file bord.txt"),
        ("solve abcde.txt --increasing", "no file abcde.txt"),
        ("solve ./board", "no file"),
        ("solve my_board", "no file"),
        ("solve board1", "no file"),
        ("solve .", "Cannot read"),
        ("solve abc/de", "Row 2"),
        ("solve ab/cd --words nope", "no word list nope"),
        ("solve ab/cd --words ''", "no word list"),
        ("solve ab/cd --min-length 0", "whole number from 1"),
        ("solve ab/cd --increasing --qu", "does not go with"),
        ("judge gfg nope", "no file nope"),
        ("animate ab/cd -o film.mp4", ".svg, .png or .pdf"),
        ("animate ab/cd -o nowhere/a.svg", "no folder nowhere"),
        ("animate ab/cd --increasing --step 9999 -o a.svg", "no step 9999"),
        ("assignment new --tasks slopes", "no task 'slopes'"),
        ("assignment new --tasks cost,cost", "Two tasks are called cost"),
        ("assignment new --tasks mine.py", "Cannot run mine.py"),
        ("worksheet", "Give a word family"),
        ("worksheet at zz", "Could not fit -zz"),
        ("worksheet at -o sheet.pdf", ".html"),
        ("worksheet --spelling week1.txt", "no file week1.txt"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(run, line, message):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert message in err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("command", ["animate at/xo", "worksheet at"])
def test_a_file_is_replaced_only_with_force(run, command):
    write("page.html", "mine")
    status, _, err = run(f"{command} -o page.html")
    assert status == 2
    assert "--force" in err
    assert Path("page.html").read_bytes() == b"mine"
    assert run(f"{command} -o page.html --force")[0] == 0
    assert Path("page.html").read_bytes().startswith(b"<!doctype html>")


def test_animate_draws_the_chosen_step(run):
    for step in (0, 2):
        run(f"animate ab/cd --increasing --step {step} -o {step}.svg")
    first, later = Path("0.svg").read_bytes(), Path("2.svg").read_bytes()
    assert first.startswith(b"<svg")
    assert first != later


def test_worksheet_takes_families_with_hyphens_and_own_words(run):
    out = run("worksheet -at -ot --spelling 'Said, come' --boards 2 --json --seed 1")[1]
    sheets = [json.loads(line) for line in out.splitlines()]
    assert len(sheets) == 2
    for sheet in sheets:
        assert oracle.words_on(sheet["board"], sheet["words"]) == sorted(sheet["words"])
        assert {"said", "come"} < set(sheet["words"])
        assert sum(word.endswith("ot") for word in sheet["words"]) >= 3
    assert run("worksheet at")[1].startswith("<!doctype html>")


def test_an_assignment_has_a_secret_seed_unless_given_one(run):
    for folder in ("a --seed 0", "b --seed 0", "c", "d"):
        assert run(f"assignment {folder}")[0] == 0
    a, b, c, d = (Path(folder, "README.md").read_bytes() for folder in "abcd")
    assert a == b != c != d
    assert (run("assignment a")[0], run("assignment a --force")[0]) == (2, 0)


def test_a_hard_spelling_list_makes_a_class_set(run):
    words = "accommodate accompany according achieve aggressive amateur ancient "
    words += "apparent appreciate attached"
    out = run(f"worksheet --spelling '{words}' --boards 30 --seed 1 --json")[1]
    assert len(set(out.splitlines())) == 30


@pytest.mark.parametrize(
    ("line", "folder", "options"),
    [
        ("", "boggle-lessons", []),
        ("--port 9999 --no-browser", "boggle-lessons", ["--port=9999", "--no-browser"]),
        (
            "--no-browser mine --ip=127.0.0.1",
            "mine",
            ["--no-browser", "--ip=127.0.0.1"],
        ),
    ],
)
def test_lab_tells_its_folder_from_jupyters_options(
    run, monkeypatch, line, folder, options
):
    opened = []
    monkeypatch.setattr(
        "boggle_edu.cli.lab.open_lab", lambda *given: opened.extend(given)
    )
    run(f"lab {line}")
    assert opened == [Path(folder), *options]


def on_a_full_disk(line, room):
    """Run the command where no file can grow past `room` bytes."""
    resource = pytest.importorskip("resource")
    return subprocess.run(
        [*COMMAND, *line.split()],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
        timeout=120,
    )


def everything():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("assignment course", "homework.ipynb"),
        ("worksheet at -o sheet.html", "sheet.html"),
        ("animate at/xo -o search.html", "search.html"),
    ],
)
def test_force_on_a_full_disk_leaves_the_old_files(run, line, name):
    assert run(line)[0] == 0
    before = everything()
    done = on_a_full_disk(f"{line} --force", room=5000)
    assert (done.returncode, name in done.stderr) == (2, True)
    assert everything() == before


def test_lab_on_a_full_disk_leaves_no_half_lesson(run):
    done = on_a_full_disk("lab", room=5000)
    assert (done.returncode, "00_start_here.ipynb" in done.stderr) == (2, True)
    assert everything() == {}


@pytest.mark.parametrize("name", ["solve", "judge", "animate", "worksheet"])
def test_the_examples_in_the_help_work(run, name):
    write("board.txt", "cat\nxos")
    write("words.txt", "cat cats")
    write("input.txt", "1\n\n1\na")
    for example in import_module(f"boggle_edu.cli.{name}").EXAMPLES:
        assert example in run(f"{name} --help")[1]
        line = f"{name} {example}".replace("< input.txt", "")
        assert run(line, "1 1 a 1 1 a")[0] == 0


def endless_listing(tmp_path):
    write(tmp_path / "board", STAIRS)
    process = subprocess.Popen(
        [*COMMAND, "solve", tmp_path / "board", "--increasing"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell makes its background jobs ignore Ctrl-C, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stdout.readline() == b'!"#\n'
    return process


@pytest.mark.skipif(os.name != "posix", reason="Uses POSIX pipes and signals.")
def test_a_closed_pipe_and_ctrl_c_end_it_quietly(tmp_path):
    with endless_listing(tmp_path) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
    with endless_listing(tmp_path) as process:
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_solving_imports_no_widgets():
    script = "import sys, boggle_edu.cli as cli; cli.main(['solve', 'ab/cd']); "
    script += "assert not {'ipywidgets', 'numba'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
