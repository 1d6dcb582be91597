"""These hooks choose the tests that can run here, and say which were left out."""

from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
DEV_PACKAGES = ("axe_playwright_python", "build", "filelock", "jsonschema", "playwright", "tqdm")

# `--quick` runs these. None of them needs a browser or Node.
QUICK = (
    "engine",
    "language",
    "content",
    "storage",
    "play",
    "family",
    "training",
    "screens/kit",
    "screens/test_address.py",
    "screens/test_session.py",
    "screens/pages/test_learn.py",
    "screens/pages/test_puzzles.py",
    "screens/pages/table/test_playing.py",
    "screens/pages/teach/test_lab.py",
    "screens/pages/teach/test_plans.py",
    "test_docs.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run about two minutes of the tests")


def pytest_ignore_collect(collection_path, config):
    if collection_path == TESTS / "browser" and not find_spec("playwright"):
        return True
    if config.getoption("quick"):
        wanted = [TESTS / name for name in QUICK]
        is_inside = any(collection_path.is_relative_to(path) for path in wanted)
        leads_there = any(path.is_relative_to(collection_path) for path in wanted)
        if not (is_inside or leads_there):
            return True
    return None


class SkippableModule(pytest.Module):
    """A module that imports a missing `dev` package is skipped, instead of stopping the run."""

    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            cause = error.__cause__
            if isinstance(cause, ModuleNotFoundError) and cause.name in DEV_PACKAGES:
                pytest.skip(f"needs {cause.name}", allow_module_level=True)
            raise


def pytest_pycollect_makemodule(module_path, parent):
    return SkippableModule.from_parent(parent, path=module_path)


def pytest_terminal_summary(terminalreporter, config):
    lines, tests = [], Counter()
    if config.getoption("quick"):
        lines.append("All but the quick tests, which tests/selection.py lists.")
    elif not find_spec("playwright"):
        lines.append("tests/browser needs playwright.")
    for report in terminalreporter.stats.get("skipped", ()):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        if reason.startswith("needs ") and report.when == "collect":
            lines.append(f"{report.nodeid} {reason}.")
        elif reason.startswith("needs "):
            tests[reason.removeprefix("needs ")] += 1
    lines += [f"{count} of the tests would need {package}." for package, count in tests.items()]
    if lines:
        terminalreporter.section("left out")
        terminalreporter.line("\n".join(lines))
        terminalreporter.line("`python3 pore/bootstrap.py test` installs the dev packages.")
