"""What a teacher has chosen to print."""

from pore.storage.store import TAB, Record

CHOICES_KEY = TAB + "print"


class Choices(Record):
    """Made on the page, over those of the link by which it was reached."""

    link: tuple[str, ...]
    made: dict[str, str]
