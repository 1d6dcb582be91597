"""What a teacher's tab remembers between pages. None of it is anybody's progress."""

from pydantic import Field

from pore.storage.store import TAB, Record

PLAN_KEY = TAB + "plan"
OUTING_KEY = TAB + "outing"
NETWORK_KEY = TAB + "network"
STARTS_KEY = TAB + "starts"
CHOICES_KEY = TAB + "print"


class PlanPlace(Record):
    """The step of a lesson plan that was last opened."""

    plan: str
    step: int


class Outing(Record):
    """A plan's step goes on at another page of the app. The ways from there are /teach queries."""

    page: str
    back: dict[str, str]
    onward: dict[str, str]


class Starts(Record):
    """The number of the last start link that was followed."""

    last: int = Field(0, ge=0)


class Network(Record):
    """Which of this machine's addresses the teacher chose for the codes."""

    address: str


class Choices(Record):
    """Of what to print: made on the page, over those of the link by which it was reached."""

    link: tuple[str, ...]
    made: dict[str, str]
