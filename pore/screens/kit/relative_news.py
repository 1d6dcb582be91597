"""What is said, done and scored in a relative, as sentences for one viewpoint."""

from collections.abc import Sequence
from dataclasses import dataclass

from pore.content.question import symbols
from pore.engine.calls import Call
from pore.engine.events import Dealt, Played
from pore.family.events import Event, Noted, Scored
from pore.family.rankings import Chosen
from pore.family.variants import VARIANTS
from pore.family.view import RelativeView
from pore.language.words import Words
from pore.play.moments import Viewpoint

from .names import seat_did, seat_name, side_name


def suits_named(words: Words, suits: Chosen) -> str:
    return words.listing(f"{words.name(suit)}\xa0{suit.symbol}" for suit in suits) if suits else ""


@dataclass(frozen=True)
class Reporter:
    words: Words
    view: RelativeView
    viewpoint: Viewpoint

    def tell(self, events: Sequence[Event]) -> list[str]:
        """A reason is given once, however many score by it."""
        told = []
        passers = [e.seat for e in events if isinstance(e, Noted) and e.what == "lead-passed"]
        for event in events:
            if isinstance(event, Dealt):
                told.append(self._did(event.dealer, "news.dealt"))
            elif isinstance(event, Played) and not event.play.cards and self._is_you(event.seat):
                told.append(self.words("relative.passed"))
            elif isinstance(event, Scored):
                why, gain = self.scored(event)
                told += [gain] if why in told else [why, gain]
            elif isinstance(event, Noted) and event.what == "lead-passed" and len(passers) > 1:
                if (passed := self._lead_passed(passers)) not in told:
                    told.append(passed)
            elif isinstance(event, Noted):
                told.append(self.noted(event))
                if event.what == "entered" and self.words("relative.points-wait") not in told:
                    told.append(self.words("relative.points-wait"))
        return told

    def scored(self, event: Scored) -> tuple[str, str]:
        words, variant = self.words, VARIANTS[self.view.game]
        unit = variant.unit_of(event.why)
        way = "down" if variant.counts_down and unit == variant.unit else "up"
        name, amount = self._side(event.side), words.count(event.count, unit)
        gain = words(f"relative.gain.{way}", name=name, amount=amount)
        why = words(f"relative.why.{event.why}", count=variant.tricks_to_win)
        return why, f"**{gain}**"

    def noted(self, event: Noted) -> str:
        key, values = f"relative.noted.{event.what}", self._values(event)
        if event.witnesses and not event.cards and not event.is_secret:
            key += "-hidden"
        is_to_you = event.other is not None and self._is_you(event.other)
        if is_to_you and f"{key}.to-you" in self.words.catalogue:
            return self.words(f"{key}.to-you", name=self._seat(event.seat or 0), **values)
        if event.seat is not None:
            return self._did(event.seat, key, **values)
        return self.words(key, **values)

    def reminder(self, event: Noted) -> str:
        name = "" if event.seat is None else self._seat(event.seat)
        return self.words(f"relative.reminder.{event.what}", name=name, **self._values(event))

    def call(self, call: Call) -> str:
        """A bare "pass" or "stop" says too little, so a question may have its own words for it."""
        words, own = self.words, f"relative.answer.{self.view.question}.{call.name}"
        name = "" if call.seat is None else self._seat(call.seat)
        key = own if own in words.catalogue else f"relative.call.{call.name}"
        return words(key, card=symbols(call.cards[-1:]), name=name)

    def _lead_passed(self, seats: Sequence[int | None]) -> str:
        names = self.words.listing(self._seat(seat or 0) for seat in dict.fromkeys(seats))
        return self.words("relative.leads-passed", names=names)

    def _values(self, event: Noted) -> dict[str, object]:
        return {
            "cards": symbols(event.cards),
            "first": symbols(event.cards[:1]),
            "last": symbols(event.cards[-1:]),
            "other": "" if event.other is None else self._seat(event.other),
            "side": "" if event.side is None else self._side(event.side),
            "count": event.count,
            "suits": suits_named(self.words, event.suits),
        }

    def _did(self, seat: int, key: str, **values: object) -> str:
        return seat_did(self.words, self.view, seat, key, self.viewpoint, **values)

    def _seat(self, seat: int) -> str:
        """Names the seat as it stands inside a sentence."""
        if self._is_you(seat):
            return self.words.phrase("relative.you")
        return seat_name(self.words, self.view, seat, self.viewpoint)

    def _is_you(self, seat: int) -> bool:
        return self.viewpoint.is_usual(self.view) and seat == self.viewpoint.you

    def _side(self, side: int) -> str:
        return side_name(self.words, self.view, side, self.viewpoint)
