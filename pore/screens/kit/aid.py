"""The learner's step of aid: the painter that it gives, and the word when it changes."""

from pore.play.moments import Moment
from pore.storage.settings import Aid
from pore.training.progress.aid import badges_are_outgrown, earned_aid, follow_mastery

from ..visit import Visit
from .cards import Painter
from .effects import Effects, Notice


def aid_of(visit: Visit) -> Aid:
    return visit.settings.chosen_aid or earned_aid(visit.store).aid


def aided_painter(visit: Visit, aid: Aid | None = None) -> Painter:
    aid = aid or aid_of(visit)
    return Painter(
        visit.words,
        badges=aid == "badges",
        french_suits=visit.settings.french_suits,
        is_ordinary=aid == "ordinary",
        by_strength=aid != "ordinary",
    )


def has_outgrown_badges(visit: Visit, moment: Moment) -> bool:
    """Tells whether the table leaves out badges that the learner's lessons still show."""
    deals_finished = moment.table.deal_number - 1
    return not visit.settings.chosen_aid and badges_are_outgrown(visit.store, deals_finished)


def table_painter(visit: Visit, moment: Moment) -> Painter:
    return aided_painter(visit, "pictures" if has_outgrown_badges(visit, moment) else None)


def fade(visit: Visit) -> Effects:
    """Adjusts the aid and says so. It runs between questions, so that no question changes."""
    if visit.settings.chosen_aid or not (steps := follow_mastery(visit.store, visit.now.date())):
        return ()
    told = visit.words(f"aid.{'faded' if steps > 0 else 'back'}.{aid_of(visit)}")
    return (Notice("tip", (f"{told} {visit.words('aid.yours-to-choose')}",)),)
