"""The likely cause of a YAML syntax error, in words that say what to change."""

import re

import yaml

from .problems import FileError, quoted

_KEY = r" *(?:- +)?"
# Each pattern matches a line that holds one of the usual slips.
_SLIPS = {
    "tab": re.compile(r"[ -]*\t.*\S"),
    "bullet": re.compile(r" *[–—•*] +\w+:"),
    "space-after-dash": re.compile(r" *-\w+:"),
    "space-after-colon": re.compile(_KEY + r"\w+:[^\s:][^:]*$"),
    "sign-first": re.compile(_KEY + r"\w+: +[*@`%!&]"),
    "open-quote": re.compile(_KEY + r"""\w+: +(?:"[^"]*|'[^']*)$"""),
    "after-quote": re.compile(_KEY + r"""\w+: +(?:"[^"]*"|'[^']*') *[^\s#]"""),
    "colon-in-text": re.compile(_KEY + r"""\w+: +[^\s"'{\[|>][^#]*:(?: |$)"""),
    "open-bracket": re.compile(_KEY + r"(?:\w+: +)?(?:\[[^\]]*|\{[^}]*)$"),
}
_LONGEST_LINE = 2000


def syntax_error(error: yaml.YAMLError, text: str) -> FileError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return FileError("not-text")
    lines = text.split("\n")
    stop = min(error.problem_mark.line, text.rstrip().count("\n"))
    # The parser often stops a line after the slip, or far from where a quote was opened.
    start = min(error.context_mark.line, stop) if error.context_mark else stop
    for index in (stop, start, max(stop - 1, 0)):
        for slip, pattern in _SLIPS.items():
            if pattern.match(lines[index][:_LONGEST_LINE]):
                return FileError(slip, index + 1)
    return FileError("not-yaml", stop + 1, detail=quoted(error.problem or "", 80))
