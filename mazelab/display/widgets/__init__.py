"""Whatever needs ipywidgets, and a running kernel."""
