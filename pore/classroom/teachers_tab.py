"""What a teacher's tab remembers between pages. None of it is anybody's progress."""

from pydantic import Field

from pore.storage.store import TAB, Record

PLAN_KEY = TAB + "plan"
OUTING_KEY = TAB + "outing"
NETWORK_KEY = TAB + "network"
STARTS_KEY = TAB + "starts"
CHOICES_KEY = TAB + "print"


class PlanPlace(Record):
    """This step of a lesson plan was the last to be opened."""

    plan: str
    step: int


class Outing(Record):
    """A plan's step goes on at another page of the app. The ways from there are /teach queries."""

    page: str
    back: dict[str, str]
    onward: dict[str, str]


class Starts(Record):
    """The last start link that was followed had this number."""

    last: int = Field(0, ge=0)


class Network(Record):
    """The teacher chose this one of the machine's addresses for the codes."""

    address: str


class Choices(Record):
    """The choices made on the printing page overrule those of the link that led to it."""

    link: tuple[str, ...]
    made: dict[str, str]
