"""What a course's `nbgrader_config.py` calls, so that a stored course gets our fixes.

On its own, nbgrader gives full marks for a check that never ran, and a zero for a
notebook that it could not grade. `homework/plugins.py` holds the parts that mend this.
"""

from nbgrader.converters import Autograde
from nbgrader.preprocessors import Execute
from traitlets.config import Config

from boggle_edu.classroom.homework import plugins


def configure(config: Config) -> None:
    """Add our steps to those that nbgrader takes, keeping any that `config` adds."""

    def steps(name: str) -> list[object]:
        usual = getattr(Autograde, name).default()
        chosen = config.Autograde[name]  # a list, or changes to make to the usual one
        return chosen if isinstance(chosen, list) else list(chosen.get_value(usual))

    def before_grading(notebooks: list[str], **_ids: str) -> None:
        plugins.rename_lone_notebook(config, notebooks)

    config.Autograde.pre_convert_hook = before_grading
    config.Autograde.sanitize_preprocessors = [
        plugins.RestoreHandout,
        *steps("sanitize_preprocessors"),
    ]
    config.Autograde.autograde_preprocessors = [
        plugins.ExecuteWithRestarts if step is Execute else step
        for step in steps("autograde_preprocessors")
    ]
    config.ExportApp.plugin_class = plugins.ExportWithBlanks
