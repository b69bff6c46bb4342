"""The Workshop's Python. It runs in the browser, under Pyodide, and calls what the commands call."""
