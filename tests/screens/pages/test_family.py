import subprocess
import sys
from random import Random

import pytest

from pore.engine.cards import ALL_CARDS, Rank
from pore.engine.ranking import PACK
from pore.family.examples import examples
from pore.family.facts import games, sources
from pore.language.words import LANGUAGES, words_in
from pore.paths import TOP
from pore.play.games import GAMES
from tests.tab import Tab

COMPARE = "./family?view=compare"


def cards_in(tab, style, part="body"):
    return [block["card"] for block in tab.blocks(part, style) if "card" in block]


def winners(tab):
    """Pore, and then the relatives in the order of rankings.yaml."""
    blocks = tab.blocks(style="kin-winner")
    return [b.get("card") or b["text"] for b in blocks if "card" in b or "text" in b]


def test_the_map_and_the_branches_each_lead_to_all_13_games():
    tab, entries = Tab("./family"), {f"./family?game={game}" for game in games()}
    for style in ("kin-map", "kin-branches"):
        assert {block["href"] for block in tab.blocks(style=style) if "href" in block} == entries
    assert "Natural Earth" in tab.text()


def test_the_timeline_runs_from_karnoffel_to_the_games_of_unknown_age():
    tab = Tab("./family")
    assert tab.text("kin-era-name").startswith("Karnöffel Kaiserspiel Stýrivolt Alkort Bruus")
    assert tab.text("kin-undated").count("first mention not known") == 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", games().values(), ids=games())
def test_an_entry_shows_all_that_its_file_holds(game, language):
    tab = Tab(f"./family?game={game.id}", language=language)
    for wording in (game.summary, *game.play, *game.names, *game.conflicts, *game.ours, *game.gaps):
        assert wording.in_language(language) in tab.text()
    for name in game.sources:
        assert sources()[name].title.in_language(language) in tab.text("kin-sources")
    assert (words_in(language)("family.entry.no-ranking") in tab.text()) == (not game.example)


def test_an_entry_shows_a_gap_as_a_gap_and_an_inference_as_ours():
    assert "Hand Not known" in Tab("./family?game=estonian-brus").text("kin-brief")
    assert "Our own inferences The Wikibooks page" in Tab("./family?game=braus").text("fold")
    assert "All four suits Our inference" in Tab("./family?game=pore").text("kin-brief")


@pytest.mark.parametrize("query", ["game=skat", "view=pedigree", "view=entry"])
def test_a_link_to_nothing_opens_the_map_with_a_note(query):
    tab = Tab(f"./family?{query}")
    assert "not here" in tab.text("note")
    assert tab.blocks(style="kin-map")


def test_games_with_one_ranking_share_a_row():
    tab = Tab("./family?view=rankings")
    assert tab.text("kin-rank-name").startswith("Pore, Danish Brus, Bruus, Brús Karnöffel")
    assert tab.text("kin-rank-name").endswith("Knüffeln, Stýrivolt ♥ and ♠ chosen")
    cards = " ".join(cards_in(tab, "kin-ladder"))
    assert cards.startswith("JC KH 8S")
    assert "JC 8S KH" in cards
    assert cards.endswith("2H 4C 8S 9H 9D AH AS JH JS 6H 6S 2S 3H 3S 4H 4S")


def test_a_link_is_judged_in_all_eleven_games():
    tab = Tab(f"{COMPARE}&trick=7D-KC-9C-6H&chosen=H")
    assert " ".join(winners(tab)) == "KC KC 6H 7D 7D 7D 9C KC no trick 6H 6H"
    assert cards_in(tab.send("lab-suit", 0, "C"), "kin-is-karnoffel") == ["7D"]
    assert tab.address.params == {"view": "compare", "trick": "7D-KC-9C-6H", "chosen": "cs"}


def test_two_suits_are_chosen_by_link_or_by_tap_and_never_coincide():
    def knuffeln(tab):
        return cards_in(tab, "kin-is-knuffeln")

    assert knuffeln(Tab(f"{COMPARE}&trick=QD-3C&chosen=HC")) == ["3C"]
    tab = Tab(f"{COMPARE}&trick=QD-3C&chosen=H")
    assert knuffeln(tab) == ["QD"]
    assert knuffeln(tab.send("lab-suit", 1, "C")) == ["3C"]
    assert cards_in(tab, "kin-is-karnoffel") == ["QD"]
    assert cards_in(tab.send("lab-suit", 0, "C"), "kin-is-karnoffel") == ["3C"]
    assert tab.address.params["chosen"] == "ch"


def test_a_game_for_three_says_who_would_win_the_first_three_cards():
    assert "first three, J♣ would win" in Tab(f"{COMPARE}&trick=6D-JC-8H-KH").text(
        "kin-is-treikort"
    )


def test_a_trick_is_tapped_in_from_all_52_cards_and_gets_a_link():
    tab = Tab(f"{COMPARE}&lang=fi").tap("Valitse kortit")
    assert {card for _, card in tab.actions("lab-pick")} == set(map(str, ALL_CARDS))
    assert not tab.tap("ruutukuningas").text("kin-glance")
    for card in ("2S", "AH", "QC", "10C", "AH", "QC"):  # 10C replaces QC, and AH is taken back.
        tab.send("lab-pick", card)
    assert cards_in(tab, "trick") == ["KD", "2S", "10C", "QC"]
    assert tab.send("lab-pick", "10C").text("kin-glance").endswith("2♠")
    tab.tap("Näytä voittajat").tap("Linkki")
    assert winners(tab)[-3:] == ["QC", "2S", "2S"]
    link = next(block["href"] for block in tab.blocks("dialog") if block["kind"] == "Share")
    assert link == f"{COMPARE}&trick=KD-2S-QC&hands=4&lang=fi"


def test_a_trick_can_be_typed():
    tab = Tab(COMPARE).send("lab-type", "ruutu 12, 8♥ queen of clubs")
    assert winners(tab)[:2] == ["nobody", "QD"]


def test_a_set_is_judged_by_each_game_that_has_sets_and_the_others_say_why_not():
    tab = Tab(f"{COMPARE}&trick=9C.9H-8S.KH!")
    assert cards_in(tab, "kin-is-pore") == ["8S", "KH"]
    assert cards_in(tab, "kin-is-bruus") == ["8S", "KH"]
    assert "one card at a time" in tab.text("kin-is-karnoffel")
    assert "for the barking" in tab.send("open", "lab-why", "pore").text(part="dialog")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_has_words_for_any_trick(language):
    chance, tab = Random(3), Tab(COMPARE, language=language)
    for _ in range(40):
        size, hands, rank = chance.randint(1, 3), chance.randint(2, 4), chance.choice(list(Rank))
        alike = [card for card in ALL_CARDS if card.rank is rank][:size]
        cards = [*alike, *chance.sample([card for card in PACK if card not in alike], 12)]
        cards = cards[chance.choice([0, 0, 1]) :]
        plays = [".".join(map(str, cards[n * size : (n + 1) * size])) for n in range(hands)]
        bark, chain = chance.choice(["", "", "!"]), chance.choice("001")
        tab.go(f"{COMPARE}&trick={'-'.join(plays)}{bark}&chain={chain}")
        for game in GAMES:
            assert tab.send("open", "lab-why", game).blocks("dialog", "kin-why")


def test_pores_verdict_among_the_others_follows_the_house_rules():
    assert cards_in(Tab(f"{COMPARE}&trick=7H-JC-KC-KS"), "kin-is-pore") == ["KC"]
    assert cards_in(Tab(f"{COMPARE}&trick=7H-JC-KC-KS&chain=1"), "kin-is-pore") == ["KS"]


def test_a_repeated_card_stays_on_the_table_with_its_cause():
    tab = Tab(COMPARE).send("lab-type", "JC KH JC")
    assert "J♣ is there twice" in tab.text("feedback")
    assert winners(tab.tap("Remove").tap("Show the winners"))[0] == "JC"


def test_the_lab_among_the_family_loads_none_of_the_teachers_pages():
    code = f"""import sys; from pore.paths import TOP
from pore.play.games import GAMES
from tests.tab import Tab; Tab({COMPARE!r}).go({COMPARE + "&in=pore"!r})
sys.exit("pore.screens.pages.teach" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], cwd=TOP).returncode == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hertta 7 banana", "banana"),
        ("JC 7", "ambiguous"),
        ("2C 3C 4C 5C 6C", "at most four"),
        ("x" * 150, "x" * 30 + "…"),
    ],
)
def test_what_cannot_be_used_gets_its_cause_and_the_trick_stays(text, cause):
    tab = Tab(f"{COMPARE}&trick=QD-8H").send("lab-type", text)
    assert cause in tab.text(part="notice")
    assert cards_in(tab, "trick") == ["QD", "8H"]
    tab.go(f"{COMPARE}&trick={text.replace('+', '.')}")
    assert cause in tab.text("note")
    assert len(winners(tab)) == 11


def test_an_unreadable_suit_in_a_link_gets_a_note():
    assert "chosen suit" in Tab(f"{COMPARE}&trick=QD-8H&chosen=bells").text("note")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_come_round_and_each_splits_the_family(language):
    tab, seen = Tab(COMPARE, language=language), []
    for _ in examples():
        seen.append(tuple(cards_in(tab, "trick")))
        assert len(set(cards_in(tab, "kin-winner"))) > 1
        tab.tap(words_in(language)("lab.next"))
    assert len(set(seen)) == len(examples())
    assert tuple(cards_in(tab, "trick")) == seen[0]


def test_a_verdict_opens_card_by_card_with_our_rulings():
    tab = Tab(f"{COMPARE}&trick=QD-3H-KD&chosen=H").tap("Karnöffel")
    told = tab.text(part="dialog")
    assert "3♥ beats Q♦: the chosen three ranks above the queen of the suit led." in told
    assert "Our ruling: A king, queen or jack beats" in told
    assert "Our ruling" in Tab(f"{COMPARE}&trick=7D-KC-9C").send("open", "lab-why", "pore").text(
        part="dialog"
    )
