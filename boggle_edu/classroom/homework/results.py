"""How a check ended: the errors that it raises, and what it leaves for `marks`."""

from dataclasses import asdict, dataclass
from textwrap import fill

from IPython.display import display
from nbformat import NotebookNode

from boggle_edu.checker.report import Report, Verdict

MODE = "NBGRADER_EXECUTION"  # nbgrader sets it to "autograde" or "validate"
FAILURE_KEY = "boggle_edu_failure"  # in the metadata of a check's output
KERNEL_STOPPED = "KernelStopped"  # the name of the error that such a cell is given
NOT_ATTEMPTED = "not attempted"


class NotPassedError(AssertionError):
    """nbgrader's pages show a traceback, so this one's is just the diagnosis."""

    def __init__(self, message: str, report: Report | None = None):
        super().__init__(message)
        self.report = report

    def _render_traceback_(self) -> list[str]:
        lines = str(self).splitlines()
        return [fill(line, 96, subsequent_indent="    ") for line in lines]


class CourseError(Exception):
    """A check cannot run, through no fault of the student's. No mark is recorded."""


@dataclass(frozen=True)
class Failure:
    """Why a task lost points. Students with the same `label` are counted together."""

    label: str
    source: str = ""  # of the solution, if there is a failing input to replay it on

    def leave_in_output(self) -> None:
        metadata = {FAILURE_KEY: asdict(self)}
        display({"text/plain": ""}, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


def label_of(report: Report) -> str:
    """A failure in a few words, which are the same for all who made the mistake."""
    if report.verdict is Verdict.NOT_STARTED:
        return NOT_ATTEMPTED
    if report.mistake:
        return report.mistake
    if report.trial and report.trial.is_endless:
        return "does not finish"
    if report.trial and (error := report.trial.outcome.error):
        return f"raises {type(error).__name__}"
    return "a wrong answer with no known cause"


def failure_in(check: NotebookNode, answer: NotebookNode) -> Failure | None:
    """Why a check that nbgrader has run did not give full marks, if it did not."""
    for output in check.outputs:
        if left := output.get("metadata", {}).get(FAILURE_KEY):
            return Failure(**left)
    errors = [output.ename for output in check.outputs if "ename" in output]
    earlier = [each.ename for each in answer.get("outputs", []) if "ename" in each]
    if KERNEL_STOPPED in errors:
        return Failure("stops the kernel")
    if errors and earlier:
        is_blank = earlier[0] == NotImplementedError.__name__
        return Failure(NOT_ATTEMPTED if is_blank else f"its cell raises {earlier[0]}")
    if errors == [NameError.__name__]:
        return Failure("does not define the name that is asked for")
    points = check.metadata.nbgrader.points
    shares = [o.data["text/plain"] for o in check.outputs if "execution_count" in o]
    is_short = any(s.replace(".", "").isdigit() and float(s) < points for s in shares)
    is_noisy = any(output.get("name") == "stderr" for output in check.outputs)
    return Failure("no mistake recorded") if errors or is_short or is_noisy else None
