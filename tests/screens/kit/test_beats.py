import json

from pore.screens.kit.beats import beats_as_json
from pore.screens.kit.blocks import Face, Text, as_json, group
from pore.screens.kit.effects import Beat
from tests.tab import whole_beats

RULES = Text("The same on every page")


def test_beats_arrive_whole_whatever_changes_between_them():
    body = group("table", RULES, group("trick", Face("JC"), Face("8S"), many=2))
    pages = [
        group("table", RULES, group("trick")),
        group("table", RULES, group("trick", Face("JC"), many=1), Text("Your turn")),
        group("table", RULES, group("trick", Face("JC"), many=1), Text("Your turn")),
        group("table", group("trick", Face("JC")), RULES),
        Text("No table at all"),
        body,
    ]
    beats = beats_as_json([Beat(page, 300) for page in pages], body)
    arrived = whole_beats({"body": as_json(body), "beats": beats})
    assert arrived == [{"body": as_json(page), "milliseconds": 300} for page in pages]


def test_what_stays_in_place_is_not_sent_again():
    body = group("table", RULES, group("trick", Face("JC"), Face("8S")))
    pages = [group("table", RULES, group("trick", *cards)) for cards in ([], [Face("JC")])]
    sent = json.dumps(beats_as_json(map(Beat, pages), body))
    assert "JC" in sent
    assert RULES.text not in sent
