"""The static edition: a folder of files in which Pyodide runs the same pages, without a server."""
