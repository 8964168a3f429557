"""The Python that runs in the page's worker, under Pyodide."""
