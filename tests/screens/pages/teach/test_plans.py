import re

import pytest
from pydantic import ValidationError

from pore.classroom.demonstration import FIRST_SEED, demonstration
from pore.content.fields import BilingualText
from pore.content.plans import Plan, plans
from pore.content.set_links import set_from_link
from pore.engine.notation import parse_card
from pore.engine.protocol import finished_trick
from pore.family.judge import judge_relative, parse_plays, parse_suits
from pore.family.variants import VARIANTS
from pore.language.words import words_in
from pore.play.records import record_from_params
from tests.tab import Tab

OPEN = {"host": "0.0.0.0", "addresses": lambda: ["192.168.1.20"]}


def texts_in(value):
    if isinstance(value, BilingualText):
        yield value
    elif isinstance(value, tuple) or hasattr(value, "model_fields_set"):
        for item in value:
            yield from texts_in(item)


def links(tab, part="body"):
    return [
        "./" + block["href"].rpartition("/")[2] for block in tab.blocks(part) if "href" in block
    ]


def press(tab, key):
    button = next(block for block in tab.blocks() if key in block.get("keys", ()))
    return tab.go(button["href"]) if "href" in button else tab.send(*button["action"])


def test_the_timings_must_add_up():
    assert {name: plan.starts[-1] for name, plan in plans().items()} == {
        "45": 45,
        "history": 45,
        "10": 10,
    }
    with pytest.raises(ValidationError, match="take 10 minutes, not 11"):
        Plan.model_validate(dict(plans()["10"]) | {"minutes": 11})


def test_the_plans_are_in_both_languages():
    texts = list(texts_in(tuple(plans().values())))
    assert all(step.title in texts for plan in plans().values() for step in plan.steps)
    assert all(text.en and text.fi and text.en != text.fi for text in texts)


@pytest.mark.parametrize("page", ["./teach", *(f"./teach?view=plan&plan={n}" for n in plans())])
def test_every_link_opens_what_it_names(page):
    tab = Tab(page, **OPEN)
    assert "{" not in tab.text()
    for link in links(tab):
        shown = tab.go(link).screen["body"]
        assert "does not work" not in tab.text(), link
        assert "cannot be used" not in tab.text(), link
        # An unknown view would fall back on its page's front.
        assert "?" not in link or shown != tab.go(link.partition("?")[0]).screen["body"], link


@pytest.mark.parametrize("plan_id", plans())
@pytest.mark.parametrize("site", [OPEN, {}], ids=["phones", "no-phones"])
@pytest.mark.parametrize("key", ["ArrowDown", " ", "PageDown", "ArrowRight"])
def test_one_key_goes_through_every_step_and_stops_short_of_the_notes(plan_id, site, key):
    tab = Tab(f"./teach?view=plan&plan={plan_id}&lang=fi", **site).tap("Aloita tunti")
    steps, seen = plans()[plan_id].steps, []
    while not any(key in b.get("keys", ()) and b.get("disabled") for b in tab.blocks()):
        if (part := tab.address.params["part"]) not in seen:
            seen.append(part)
            assert steps[int(part) - 1].do.fi not in str(tab.tap("Ohjeet").screen)
            assert "Avaa ohjeet" in tab.text(part="dialog")
            tab.send("close")
        assert "napaut" not in tab.text().lower()  # Nobody taps a wall.
        press(tab, key)
    assert seen == [str(n + 1) for n in range(len(steps))]
    assert words_in("fi")("plan.over") in tab.text()
    assert steps[-1].say.fi not in tab.text()
    assert words_in("fi")("plan.over") in press(press(tab, "PageUp"), key).text()
    tab.tap(words_in("fi")("plan.back"))
    assert tab.address.params == {"view": "plan", "plan": plan_id, "lang": "fi"}
    assert tab.storage == {}


def test_without_phones_the_shared_tricks_are_projected_instead():
    tab = Tab("./teach?view=plan&plan=45")
    tab.go(next(link for link in links(tab) if "view=share&set=" in link))
    onward = next(block for block in tab.blocks() if "PageDown" in block.get("keys", ()))
    assert "view=present&set=" in onward["href"]
    assert onward["href"].endswith("plan=45&part=7")


@pytest.mark.parametrize("part", [7, 10])
def test_without_phones_the_room_is_not_shown_a_command(part):
    steps = links(Tab("./teach?view=plan&plan=45"))
    tab = Tab(next(link for link in steps if link.endswith(f"plan=45&part={part}")))
    assert plans()["45"].steps[part - 1].title.en in tab.text()
    assert "--host" not in tab.text()
    assert "--host 0.0.0.0" in tab.tap("Let phones in").text(part="dialog")


def frames_of(tab):
    """Presses on until the slide is over, and gives the tab at each frame."""
    yield tab
    while "action" in next(b for b in tab.blocks() if "PageDown" in b.get("keys", ())):
        yield press(tab, "PageDown")


def test_the_timeline_grows_to_the_years_that_the_notes_cite_and_is_found_as_it_was_left():
    tab = Tab("./teach?view=plan&plan=history&part=5").tap("The timeline")
    first, *_, last = (each.text("kin-timeline") for each in frames_of(tab))
    for year in ("1648", "1804", "1973"):
        assert year in last
        assert year not in first
    assert press(tab, "PageDown").address.params["part"] == "6"
    slide = "./teach?view=family&slide=timeline&plan=history&part=5&stop=2"
    assert tab.go(slide).text("kin-timeline") == last
    tab.go("./teach?view=plan&plan=history").tap("Start the lesson")
    assert tab.go(slide).text("kin-timeline") == first


def test_the_class_is_not_told_how_old_the_game_is_before_it_guesses():
    opening = plans()["history"].steps[0]
    on_the_teach_page = [text for plan in plans().values() for text in (plan.title, plan.summary)]
    for text in (*on_the_teach_page, opening.title, opening.say):
        assert not re.search("1426|600|hundred|centur|sata|sada", f"{text.en} {text.fi}")


def test_the_closing_question_is_asked_before_it_is_answered():
    tab = press(Tab("./teach?view=plan&plan=history&part=8"), "PageDown")
    asked, sevens, answered = (each.text("wall-columns") for each in frames_of(tab))
    assert asked == ""
    assert "Karnöffel" in sevens
    assert answered == f"{sevens} Brús"
    assert "J♣ beats 7♥" in tab.text("feedback")


def test_the_notes_window_starts_covered_and_then_follows_the_slides():
    wall, steps = Tab("./teach?view=plan&plan=history&part=5"), plans()["history"].steps
    link = next(each for each in links(press(wall, "n"), "dialog") if "view=notes" in each)
    window = Tab(link, wall.storage)
    assert steps[4].do.en not in window.text()
    assert steps[4].do.en in window.tap("Show the notes").text()
    wall.tap("Next step")
    assert steps[5].do.en in window.send().text()
    assert steps[5].do.en not in Tab(link, wall.storage).text()


def test_a_clicker_shows_three_ways_for_the_seven_to_lose_and_why_it_does():
    tab = Tab("./teach?view=plan&plan=45&part=8").tap("Open")
    assert tab.text("feedback") == "7♥ wins the trick."
    for winner in ("K♣", "7♠", "J♣"):
        said = press(tab, "PageDown").text("right")
        assert f"{winner} wins the trick" in said
        assert "7♥" in said
    assert "7♠ wins the trick" in press(tab, "PageUp").text("feedback")
    assert press(press(tab, "PageDown"), "PageDown").address.params["part"] == "9"


def test_the_lab_of_an_older_plans_link_still_opens():
    assert "7♥ wins" in Tab("./teach?view=lab&trick=7H-JC-9C&plan=45&part=8").text("feedback")


def test_a_code_that_a_plan_links_to_leads_back_to_the_plan():
    plan = "./teach?view=plan&plan=45"
    assert Tab(plan).tap("Try the code").tap("Back").address == Tab(plan).address
    assert Tab(plan).tap("Share the check-up").tap("Back").address.params["part"] == "12"


def test_a_page_that_the_last_step_opens_ends_on_the_closing_card():
    tab = Tab("./teach?view=plan&plan=45").tap("Share the check-up").tap("Open here")
    onward = next(b for b in tab.blocks("header") if "PageDown" in b.get("keys", ()))
    assert words_in("en")("plan.over") in tab.go(onward["href"]).text()


def test_the_demonstration_says_what_a_set_and_a_bark_are_when_they_come():
    tab, tips = Tab(f"./teach?view=present&demo={FIRST_SEED}"), {}
    while "All done!" not in tab.send("present", "next").text():
        tips.setdefault(tab.text("tip").partition(".")[0], tab.text("projector-head"))
    del tips[""]
    assert {tip: place[-6:] for tip, place in tips.items()} == {
        "**A bark** is a bet": "4 of 6",
        "**A set:** 2 cards of one rank": "6 of 6",
    }


def test_a_games_verdict_names_its_winning_card_once_unless_there_is_more_to_tell():
    tab, verdicts = Tab(f"./teach?view=present&demo={FIRST_SEED}"), []
    while "All done!" not in tab.send("present", "next").text():
        verdicts += [tab.text("right")] if "Answer:" in tab.text() else []
    assert [n for n, said in enumerate(verdicts, 1) if " win" in said] == [4, 6]  # a bark, a set


def test_the_overview_leads_back_into_a_running_plan():
    tab = Tab("./teach?view=plan&plan=45&part=11").tap("The map").tap("Teach")
    assert tab.tap("Next: One last vote").address.params["part"] == "12"


def test_the_demonstration_deal_is_as_the_notes_describe_it():
    assert {"view": "present", "demo": str(FIRST_SEED)} in [s.params for s in plans()["45"].steps]
    tricks = [ended.trick for ended in demonstration(FIRST_SEED).game.history]
    assert [n for n, trick in enumerate(tricks, 1) if trick.counters] == [4]
    assert [n for n, trick in enumerate(tricks, 1) if trick.tricks > 1] == [6]


def test_the_picker_offers_the_teachers_current_game():
    tab = Tab("./table").tap("Deal the cards")
    while not tab.actions("play"):
        tab.send(*tab.blocks(style="primary")[0]["action"])
    storage = dict(tab.send(*tab.actions("play")[0]).storage)
    tab.go("./teach?view=pick&shelf=games").tap("Your current game").tap("Present")
    assert "A game of Pore" in tab.text()
    assert tab.send("present", "next").storage == storage


def tricks_of(record):
    return [finished_trick(record.after(n).events).trick for n in record.trick_bounds()[1:]]


def lead_and_winner(record):
    return [(str(trick.plays[0]), str(trick.plays[trick.head])) for trick in tricks_of(record)]


def karnoffel_in(step):
    params = plans()["history"].steps[step - 1].params
    return demonstration(int(params["demo"]), params["relative"])


def test_the_watched_karnoffel_is_as_the_notes_describe_it():
    deal = karnoffel_in(3)
    tricks = lead_and_winner(deal)
    assert deal.after(0).chosen == ("S",)
    assert (tricks[:2], len(tricks), tricks[4][1]) == ([("KS", "JS"), ("7S", "7S")], 5, "6S")
    glimpse = record_from_params(plans()["45"].steps[10].links[-1].params)
    assert lead_and_winner(glimpse) == tricks[:2]


def test_the_room_can_win_its_deal_by_clicker_with_the_cards_that_the_notes_name():
    deal = karnoffel_in(4)
    assert deal.after(0).chosen == ("C",)
    assert {"6C", "7C"} < set(map(str, deal.after(0).view(0).hand))
    mine = [move for n, move in enumerate(deal.moves) if deal.after(n).to_move == 0]
    tab = Tab("./teach?view=plan&plan=history&part=4").tap("Open")
    for move in mine:
        while not tab.actions("mark-move"):
            press(tab, "PageDown")
        while tab.text("counting") != parse_card(move).symbol:
            assert press(tab, "PageUp").actions("mark-move")
        press(tab, "PageDown")
    said = ""
    while "Next: The game travels" not in press(tab, "PageDown").text():
        said = tab.text("feedback")
    assert "South–North" in said
    assert deal.game.winners == (0,)


@pytest.mark.parametrize("key", ["ArrowUp", "PageUp", "ArrowLeft"])
def test_one_key_goes_back_through_the_whole_history_and_stops_short_of_the_notes(key):
    tab = Tab("./teach?view=plan&plan=history").tap("Start the lesson")
    while tab.address.params["part"] != "8":
        press(tab, "PageDown")
    seen = []
    while not any(key in b.get("keys", ()) and b.get("disabled") for b in tab.blocks()):
        seen.append(press(tab, key).address.params["part"])
    assert list(dict.fromkeys(seen)) == list("7654321")
    assert plans()["history"].steps[0].say.en not in tab.text()


def test_the_last_tricks_of_the_history_are_as_the_notes_describe_them():
    *_, pore, lasted = plans()["history"].steps
    winners = [step.trick[step.verdict.winner] for step in set_from_link(pore.params["set"])]
    assert list(map(str, winners)) == ["JC", "7D", "KC"]
    trick, chosen = parse_plays(lasted.links[0].params["trick"]), parse_suits("HS")
    lost = [game for game in VARIANTS if judge_relative(game, trick, chosen).winner != 0]
    assert lost == ["icelandic-brus"]
