"""What a teacher's tab remembers between pages. None of it is anybody's progress."""

from pore.storage.store import TAB, Record

PLAN_KEY = TAB + "plan"
NETWORK_KEY = TAB + "network"
CHOICES_KEY = TAB + "print"


class PlanPlace(Record):
    """This step of a lesson plan was the last to be opened."""

    plan: str
    step: int


class Network(Record):
    """The teacher chose this one of the machine's addresses for the codes."""

    address: str


class Choices(Record):
    """The choices made on the printing page overrule those of the link that led to it."""

    link: tuple[str, ...]
    made: dict[str, str]
