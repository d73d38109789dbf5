"""One notebook of JupyterLite, in a tab of the browser."""

from urllib.parse import urlsplit

import nbformat

from browser.driver import PATIENCE

NOTEBOOK = "jupyterapp.shell.currentWidget"
FILES = """(database, act) => new Promise((done) => {
    const request = indexedDB.open(database);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => {
        const files = request.result.transaction("files", "readwrite");
        const answer = act(files.objectStore("files"));
        files.oncomplete = () => (request.result.close(), done(answer.result));
    };
})"""


class Tab:
    def __init__(self, page, address):
        self.page, self.address = page, address
        # Every release has kept learners' work under this name.
        self.database = f"JupyterLite Storage - {urlsplit(address).path}lite/"
        page.set_default_timeout(PATIENCE)

    def open(self, name):
        self.page.goto(f"{self.address}lite/notebooks/index.html?path={name}")
        return self.wait_for_python()

    def open_own(self, name, *sources):
        self.store(name, *sources)
        return self.open(name)

    def store(self, name, *sources):
        """Leave a notebook of these cells, as the visitor did on an earlier visit."""
        kernel = {"name": "python", "display_name": "Python", "language": "python"}
        content = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
        content.cells = list(map(nbformat.v4.new_code_cell, sources))
        file = {"name": name, "path": name, "type": "notebook", "format": "json"}
        file |= {"content": content, "writable": True, "mimetype": "application/json"}
        file |= dict.fromkeys(["created", "last_modified"], "2025-01-01T00:00:00.000Z")
        self.page.goto(self.address)
        self._with_files("files.put(value, value.path)", file)

    def wait_for_python(self):
        self.page.wait_for_function(
            f"window.jupyterapp && {NOTEBOOK}?.context?.isReady"
        )
        self.page.locator("#site-loading").wait_for(state="detached")
        return self

    def _with_files(self, action, value):
        script = f"([database, value]) => ({FILES})(database, (files) => {action})"
        return self.page.evaluate(script, [self.database, value])

    def wait_until_stored(self, name, text):
        """Jupyter's own timer, of two minutes, would not do it in this time."""
        for _ in range(100):
            if text in str(self._with_files("files.get(value)", name)):
                return
            self.page.wait_for_timeout(200)
        raise AssertionError(f"{text!r} was not saved in {name}")

    def write(self, source):
        """Put one cell in place of the notebook's."""
        script = f"""source => {{
            const {{ sharedModel }} = {NOTEBOOK}.model;
            sharedModel.deleteCellRange(0, sharedModel.cells.length);
            sharedModel.addCell({{ cell_type: "code", source }});
        }}"""
        self.page.evaluate(script, source)

    def start_all(self):
        self.page.evaluate("""() => {
            window.hasRun = false;
            jupyterapp.commands.execute("notebook:run-all-cells").finally(() => {
                window.hasRun = true;
            });
        }""")

    def errors(self, patience=10 * PATIENCE):
        """Wait for the cells to have run, and give the errors that they raised."""
        self.page.wait_for_function("hasRun", timeout=patience, polling=100)
        cells = self.page.evaluate(f"{NOTEBOOK}.model.toJSON().cells")
        code = [cell for cell in cells if cell["cell_type"] == "code"]
        outputs = [output for cell in code for output in cell["outputs"]]
        errors = [each["evalue"] for each in outputs if each["output_type"] == "error"]
        assert errors or all(cell["execution_count"] for cell in code)
        return errors

    def execute(self, *sources):
        """Have the kernel run `sources` with nothing drawn, and give their errors."""
        script = f"""(sources) => {{
            const {{ kernel }} = {NOTEBOOK}.sessionContext.session;
            window.raised = null;
            (async () => {{
                const errors = [];
                for (const code of sources) {{
                    const {{ content }} = await kernel.requestExecute({{ code }}).done;
                    if (content.status !== "ok") errors.push([code, content.evalue]);
                }}
                window.raised = errors;
            }})();
        }}"""
        self.page.evaluate(script, sources)
        done = self.page.wait_for_function("raised", timeout=4 * PATIENCE, polling=100)
        return done.json_value()

    def run_all(self):
        self.start_all()
        return self.errors()

    def run(self, source):
        """Run `source` as the notebook's only cell, and give its output."""
        self.write(source)
        self.start_all()
        assert self.errors(PATIENCE / 2) == []
        return self.page.locator(".jp-Cell-outputArea").first
