"""A script for Pyodide: turns the Python under /work into bytecode, and drops what never runs."""

import py_compile
import shutil
from pathlib import Path

WORK = Path("/work")

# Nothing that Pore does in a browser imports these modules, so they are not worth a download.
UNUSED = (
    *("_pyrepl", "bdb.py", "doctest.py", "ftplib.py", "imaplib.py", "mailbox.py"),
    *("multiprocessing", "optparse.py", "pdb.py", "pickletools.py", "pydoc.py", "smtplib.py"),
    *("sqlite3", "wsgiref", "xmlrpc"),
)
UNUSED_IN_PACKAGES = (
    *("*.data", "*.dist-info/RECORD", "**/tests", "**/*.pyi", "**/*.c", "**/*-linux-gnu.so"),
    *("fontTools/merge", "fontTools/mtiLib", "fontTools/ufoLib", "fontTools/voltLib"),
    *("fontTools/varLib/interpolatable*", "pydantic/v1"),
    *("numpy/_core/*_tests.*", "numpy/_core/include", "numpy/_core/lib", "numpy/f2py"),
    *("numpy/fft", "numpy/polynomial", "numpy/random", "numpy/testing"),
)


def main() -> None:
    patterns = (*UNUSED, *(f"site-packages/{each}" for each in UNUSED_IN_PACKAGES))
    for path in [path for pattern in patterns for path in WORK.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    for source in sorted(WORK.rglob("*.py")):
        name = source.relative_to(WORK)
        py_compile.compile(
            str(source),
            str(source.with_suffix(".pyc")),
            str(name),
            doraise=True,
            # Pore's own docstrings stay, since its JSON Schema is described by them.
            optimize=0 if name.is_relative_to("site-packages/pore") else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


if __name__ == "__main__":
    main()
