"""The steps from each earlier format to the next. The rest of the code knows today's alone."""

from collections.abc import Callable, Mapping, Sequence

from . import to_format_2
from .old_records import Fields, OldRecords

FORMAT = 2

# The steps are listed by the format that they start from. A browser's storage and progress files
# both go through them. In a progress file, numbers and switches are text, and fields that are None
# are left out. A record that no step takes stays in the browser as it is, and meets the steps again
# next time.
MIGRATIONS: dict[int, Sequence[Callable[[OldRecords], None]]] = {
    1: (
        to_format_2.settle_settings,
        to_format_2.clean_score_pad,
        to_format_2.fill_shelf,
        to_format_2.shelve_lab_set,
        to_format_2.keep_as_runs,
        to_format_2.stack_ways_back,
    ),
}


class NewerFormatError(ValueError):
    """The data was saved by a later release."""


def known_format(version: object) -> int:
    """Raises ValueError unless it is this release's format or an earlier one."""
    if not isinstance(version, int) or version < 1:
        raise ValueError("no format version")
    if version > FORMAT:
        raise NewerFormatError(version)
    return version


def migrated(by_format: Mapping[int, Mapping[str, Fields]]) -> OldRecords:
    """Gives the records in today's format. Each joins at the step that starts from its own."""
    records = OldRecords({})
    for version in range(1, FORMAT + 1):
        records.update(by_format.get(version, {}))
        for step in MIGRATIONS.get(version, ()):
            step(records)
    return records
