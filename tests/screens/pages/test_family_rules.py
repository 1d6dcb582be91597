from io import BytesIO

import pytest

from pore.classroom.handouts.edition import Edition
from pore.classroom.handouts.paper import HEIGHT, PdfPages
from pore.classroom.handouts.relative_crib import relative_crib
from pore.engine.rulebook import chapters
from pore.family.facts import games
from pore.family.rulebooks import rulebook, shared_rulings
from pore.family.variants import VARIANTS
from pore.language.words import LANGUAGES, words_in
from pore.play.games import GAMES
from tests.extras import read_pdf
from tests.tab import Tab

every_game = pytest.mark.parametrize("game", VARIANTS)
both_languages = pytest.mark.parametrize("language", LANGUAGES)


def links(tab, style):
    return [block["href"] for block in tab.blocks(style=style) if "href" in block]


@every_game
def test_a_game_opens_with_play_watch_and_learn(game):
    assert links(Tab(f"./family?game={game}&lang=fi"), "kin-ways-in") == [
        f"./table?relative={game}&lang=fi",
        f"./table?relative={game}&watch=1&lang=fi",
        f"./learn?lesson=family-{game}&lang=fi",
    ]


def test_only_the_ten_with_rules_are_offered_for_play():
    tables = [href for href in links(Tab("./family"), "kin-playables") if "table" in href]
    assert tables == [f"./table?relative={game}" for game in VARIANTS]
    assert len(tables) == 10
    tab = Tab("./family?game=kaiserspiel")
    assert not tab.blocks(style="kin-ways-in")
    assert not tab.send("print-crib", "kaiserspiel").downloads


@every_game
@both_languages
def test_our_rulings_stand_apart_from_what_the_sources_say(game, language):
    tab, chapters = Tab(f"./family?game={game}", language=language), rulebook(game).chapters
    stated, ours = tab.text("kin-stated"), tab.text("kin-rulings")
    rules = [rule for chapter in chapters.values() for rule in chapter.rules]
    for rule in (*rules, *rulebook(game).variants):
        assert f"{rule.in_language(language)}  [" in stated
    rulings = [ruling for chapter in chapters.values() for ruling in chapter.rulings]
    for ruling in (*rulings, *shared_rulings()):
        assert ruling.in_language(language) in ours
        assert ruling.in_language(language) not in stated


@every_game
@both_languages
def test_a_crib_fits_its_page_and_its_font(game, language, monkeypatch):
    ends, write = [], PdfPages.write

    def noting(*args):
        ends.append((args[3], end := write(*args)))
        return end

    monkeypatch.setattr(PdfPages, "write", noting)
    words = words_in(language)
    crib = relative_crib(Edition(words), games()[game], GAMES[game].ladders(words))
    *body, (top_of_foot, bottom) = ends
    assert max(end for _, end in body) <= top_of_foot < bottom < HEIGHT
    assert not crib.unprintable


def test_the_crib_is_downloaded_in_the_pages_language():
    downloads = Tab("./family?game=voormsi&lang=fi").tap("Apulappu (PDF)").downloads
    [page] = read_pdf(BytesIO(downloads["voormsi-apulappu.pdf"])).pages
    assert "Toqutsit" in page.extract_text()
    assert "takaisinpäin" in page.extract_text()


def test_pores_origin_keeps_fact_judgement_and_inference_in_turn():
    text = Tab("./family?game=pore").text()
    parts = (
        "Fact",
        "Helsinki 1973",
        "Anthony Smith's view",
        "translation",
        "**Likely:**",
        "Not known:",
    )
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


@both_languages
def test_a_ruling_that_danish_brus_goes_against_links_to_it(language):
    pages = (Tab(f"./rules?chapter={each}", language=language) for each in chapters())
    cards = [block for page in pages for block in page.blocks() if "anchor" in block]
    linking = [
        card["anchor"]
        for card in cards
        if card["style"] == "rule ruling" and "./family?game=brus" in str(card)
    ]
    assert linking == ["who-leads", "bark-with-card", "last-seat-barks", "forest-of-three"]
