"""The two apps that are measured side by side."""

import sys

from tests.browser.harness import Server

_STREAMLIT = (sys.executable, "-m", "streamlit", "run", "--server.headless=true")


def pore_server() -> Server:
    return Server()


def bare_server() -> Server:
    return Server((*_STREAMLIT, "benchmarks/bare_app.py", "--server.port"))
