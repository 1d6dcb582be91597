"""What a teacher's tab remembers between pages. None of it is anybody's progress."""

from pore.storage.store import TAB, Record

PLAN_KEY = TAB + "plan"
NOTES_KEY = "notes-window"  # The presenter's tab and the notes' window share this one.
NOTES_SHOWN_KEY = TAB + "here/notes-shown"
PLAN_SHOWN_KEY = TAB + "here/plan-shown"  # The notes on the plan's own page are uncovered.
NETWORK_KEY = TAB + "network"
CHOICES_KEY = TAB + "print"


class PlanPlace(Record):
    """Names the step of a lesson plan that was opened last."""

    plan: str
    step: int


class Network(Record):
    """Holds the address of this machine that the teacher chose for the codes."""

    address: str


class Choices(Record):
    """The choices made on the printing page overrule those of the link that led to it."""

    link: tuple[str, ...]
    made: dict[str, str]
