import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/here", ".");
pyodide.runPython("import os, runpy; os.chdir('/here'); runpy.run_path('precompile.py')");
