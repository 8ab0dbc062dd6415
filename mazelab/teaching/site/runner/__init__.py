"""What runs in the browser's Python. It needs no IPython, ipywidgets or matplotlib."""
