"""nbgrader reads this file when it is run from this folder. See docs/homework.md."""

import sys
from pathlib import Path

from nbgrader import preprocessors
from nbgrader.converters import Autograde

sys.path.insert(0, str(Path(__file__).parent))
import plugins

c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "mazelab"
c.ClearSolutions.code_stub = {"python": "# Your code goes here.\nraise NotImplementedError"}

c.Execute.timeout = 60  # Seconds for one cell.
c.Execute.iopub_timeout = 15  # Seconds more for a cell to heed the interrupt.
c.Execute.shutdown_kernel = "immediate"
c.Execute.extra_arguments = [
    "--HistoryManager.hist_file=:memory:",
    # IPython's own exit() would stop the kernel during some later, innocent cell.
    "--IPKernelApp.exec_lines=from sys import exit, exit as quit",
    f"--IPKernelApp.exec_lines={plugins.KERNEL_SETUP}",
]

c.Autograde.sanitize_preprocessors = [
    plugins.MendMetadata,
    *Autograde.sanitize_preprocessors.default(),
]
ours = {
    preprocessors.Execute: plugins.PersistentExecute,
    preprocessors.SaveAutoGrades: plugins.MarkByValue,
}
c.Autograde.autograde_preprocessors = [
    ours.get(step, step) for step in Autograde.autograde_preprocessors.default()
]
c.GenerateFeedback.exporter_class = plugins.OfflineFeedback
c.ExportApp.plugin_class = plugins.MarksCsv
