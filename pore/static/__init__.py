"""The static edition: a folder of files in which Pyodide runs the same pages, without a server.

Pyodide runs host.py in a web worker, and an import map puts web/static/worker_line.js in the place
of the WebSocket. A worker that dies is replaced, which to the page is only a new session. A second
worker unpacks the packages while Python starts. NumPy and the PDF library come after the first
screen.

The build runs Pyodide under Node, because the bytecode must be that of Pyodide's own Python.
Versions are pinned in supplies.py and wheels.txt. Before moving to another, check the two places
that reach into the runtime: web/static/runtime.js hands Pyodide a WebAssembly module that we have
fetched, and sitecustomize.py hands `dataclasses` the methods that the build has compiled.
"""
