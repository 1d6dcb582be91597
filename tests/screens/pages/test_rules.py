import pytest

from pore.content.examples import EXAMPLES, JudgedTrick, RefusedPlay, SomeCards
from pore.engine.rulebook import Rule, chapters
from pore.engine.trick import judge
from pore.language.rule_search import find_rules
from pore.language.verdicts import tell_outcome
from pore.language.words import LANGUAGES, words_in
from tests.tab import Tab


def cards(tab):
    return {b["anchor"]: b for b in tab.blocks() if b.get("style", "").startswith("rule ")}


def test_turning_the_pages_meets_every_rule_once():
    tab, met = Tab("./rules").tap("Read the rules"), []
    for chapter in list(chapters())[1:]:
        met += cards(tab)
        tab.go(next(b for b in tab.blocks(style="rules-turn") if b["style"] == "primary")["href"])
        assert tab.address.params == {"chapter": chapter}
    assert [*met, *cards(tab)] == list(Rule)


@pytest.mark.parametrize("page", ["./rules", "./rules?chapter=sets", "./rules?q=bark"])
def test_every_anchor_is_on_the_page_or_has_a_signpost_to_it(page):
    anchors = {b["anchor"]: b for b in Tab(page).blocks() if "anchor" in b}
    assert anchors.keys() == {*Rule, *chapters()}
    for name, block in anchors.items():
        if block["style"] == "signpost":
            there = Tab(block["href"]).blocks()
            assert any(b.get("anchor") == name and b["style"] != "signpost" for b in there)


@pytest.mark.parametrize(
    ("language", "forms", "rule"),
    [
        ("en", "seven SEVENS 7", "seven-led"),
        ("en", "bark barking Barked", "bark-too"),
        ("en", "lead leads led", "who-leads"),
        ("en", "KC kc K♣ 13♣ ♣K 13c", "seven-feller"),
        ("fi", "seiska Seiskat seiskalla seiskojen seiskoja 7 seitsemän", "seven-led"),
        ("fi", "tikki tikin tikkiä tikeissä tikkien", "void-trick"),
        ("fi", "haukku haukun haukkuminen HAUKKUA haukutaan", "bark"),
        ("fi", "kuningas kuninkaan kuninkaat kuningasta", "king-chain"),
        ("fi", "jako jaon jaossa jakoa", "five-tricks"),
        ("fi", "metsä metsään metsassa", "forest"),
        ("fi", "valtti valtit valteilla", "trump-order"),
        ("fi", "Pore Poreen Poretta Poreella", "bark"),
    ],
)
def test_every_form_of_a_word_finds_the_same_rules(language, forms, rule):
    first, *others = (find_rules(form, language) for form in forms.split())
    assert rule in first
    assert len(first) < len(Rule)
    assert others == [first] * len(others)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rules_title_finds_it_near_the_top(language):
    titles = {rule: words_in(language)(f"rule.{rule}.title") for rule in Rule}
    assert [r for r, title in titles.items() if r not in find_rules(title, language)[:3]] == []


@pytest.mark.parametrize(
    ("language", "query", "rule"),
    [
        ("fi", "11♣", "trump-order"),
        ("fi", "ristijätkä", "trump-order"),
        ("fi", "jätkä", "rank-order"),
        ("fi", "jätkän", "rank-order"),
        ("en", "knaves", "rank-order"),
        ("fi", "pistelasku", "final-score"),
    ],
)
def test_peoples_own_words_find_the_rule(language, query, rule):
    assert rule in find_rules(query, language)


@pytest.mark.parametrize(
    ("language", "query", "rule"),
    [
        ("en", "deck", "pack"),
        ("en", "who deals", "dealing"),
        ("fi", "Kuka jakaa?", "dealing"),
        ("en", "who starts?", "who-leads"),
        ("en", "what is the forest", "forest"),
    ],
)
def test_a_question_finds_its_answer_first(language, query, rule):
    assert find_rules(query, language)[0] == rule


def test_the_other_language_and_a_cards_name_find_rules_too():
    assert find_rules("metsään", "en")[0] == find_rules("forest", "fi")[0] == "forest"
    assert "seven-feller" in find_rules("king of clubs", "en")


def test_a_search_is_an_address_and_an_empty_one_leads_to_the_start():
    tab = Tab("./rules?lang=fi").send("search-rules", " Tyhjän tikin ")
    assert next(iter(cards(Tab(tab.href)))) == "void-trick"
    assert "ei löytynyt" in tab.send("search-rules", "zzz (*[").text()
    assert tab.send("search-rules", " ").href == "./rules?lang=fi"


def test_every_example_with_cards_opens_in_the_lab_and_leads_back():
    for chapter, rules in chapters().items():
        shown = cards(Tab(f"./rules?chapter={chapter}"))
        for rule in rules:
            if not isinstance(example := EXAMPLES.get(rule), JudgedTrick | RefusedPlay | SomeCards):
                continue
            lab = Tab("./rules").press(shown[rule]["children"][-1]["children"][-1])
            if isinstance(example, JudgedTrick):
                verdict = judge(example.trick, chain=example.chain)
                assert tell_outcome(words_in("en"), verdict) in lab.text("feedback")
            elif isinstance(example, SomeCards):
                assert {*example.cards.split()} <= {card for _, card in lab.actions("lab-pick")}
                assert lab.address.params.get("trick", "") == example.after
            else:
                assert lab.blocks(style="wrong") or lab.blocks(style="tip")
            back = lab.send("lab-clear").tap("Back to the rule")
            assert back.href == f"./rules?chapter={chapter}#{rule}"


def test_a_rulings_reason_is_folded_under_its_tag():
    tab = Tab("./rules?chapter=trick")
    assert tab.text("fold") == f"Our ruling **Why:** {words_in('en')('rule.clockwise.why')}"


def test_an_unknown_chapter_says_so():
    assert "no such chapter" in Tab("./rules?chapter=bidding").text()


@pytest.mark.parametrize("rule", ["feller-holds", "chain-order"])
def test_an_example_is_explained_by_its_own_rule(rule):
    assert words_in("en").phrase(f"because.{rule}") in str(
        cards(Tab("./rules?chapter=sevens"))[rule]
    )
