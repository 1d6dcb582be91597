import re
import subprocess
import sys
import unicodedata
from io import BytesIO
from itertools import product

import pytest

from pore.classroom.handouts.edition import Edition, rhyme
from pore.classroom.handouts.rules_sheet import wording
from pore.classroom.handouts.tasks import task_of
from pore.classroom.handouts.worksheet import Worksheet
from pore.classroom.handouts.worksheet_puzzles import pick_puzzles, under
from pore.content.fields import HouseRules
from pore.content.library import shipped_library
from pore.content.links import puzzle_from, puzzle_params
from pore.engine.ranking import SUIT_ORDER, TRICK_RANKS, TRUMPS
from pore.engine.rulebook import Rule
from pore.engine.spellings import ONE_WORD, RANKS, SUITS
from pore.family.facts import games
from pore.language.words import LANGUAGES, words_in
from tests.extras import read_pdf
from tests.tab import Tab

PAGE = "./teach?view=print"
CHANGED = "&chain=1&worthless_sets_score=0&last_seat_barks=0"
USUAL = HouseRules()
UNUSUAL = HouseRules(chain=True, worthless_sets_score=False, last_seat_barks=False)
THEMES = shipped_library().puzzle_sets
MILLIMETRE = 72 / 25.4


def printed(tab, handout):
    tab.downloads.clear()
    (pdf,) = tab.send("print", handout).downloads.values()
    return read_pdf(BytesIO(pdf))


def texts(reader):
    """Each stretch of text, with its place in millimetres from the bottom left."""
    found = []
    for page in reader.pages:
        place = None

        def note(operator, operands, *_):
            nonlocal place
            if operator == b"Td":
                place = tuple(float(each) / MILLIMETRE for each in operands)

        page.extract_text(
            visitor_operand_before=note,
            visitor_text=lambda text, *_: text.strip() and found.append((text, *place)),  # noqa: B023
        )
    return found


def squeezed(text):
    return re.sub(r"[\s*]", "", text)


def text_of(reader):
    return squeezed("".join(page.extract_text() for page in reader.pages))


@pytest.mark.parametrize(("language", "house"), [*product(LANGUAGES, ["", CHANGED])])
def test_the_rules_fit_one_a4_page_with_rulings_on_their_own_side(language, house):
    reader = printed(Tab(f"{PAGE}&lang={language}{house}"), "sheet")
    (page,) = reader.pages
    assert [round(side / MILLIMETRE) for side in page.mediabox.upper_right] == [210, 297]
    found = texts(reader)
    columns = [
        squeezed("".join(text for text, x, _ in found if (x > 107) == is_right))
        for is_right in (False, True)
    ]
    edition = Edition(words_in(language), UNUSUAL if house else USUAL)
    stated = {rule: squeezed(wording(edition, rule)) for rule in Rule if wording(edition, rule)}
    if language == "fi":
        for letter, number in {"A": "1", "J": "11", "Q": "12", "K": "13"}.items():
            stated = {r: re.sub(f"{letter}(?=[♣♠♥♦])", number, text) for r, text in stated.items()}
    assert len(stated) > 40
    assert [rule for rule, text in stated.items() if text not in columns[rule.is_ruling]] == []
    heights = [y for _, _, y in found]
    assert heights[-1] == min(heights) > 10  # The note on sources is below all the rules.


@pytest.mark.parametrize(
    ("handout", "usual", "changed"),
    [
        ("sheet", "an unbeaten set scores", "nothing but worthless cards is void"),
        ("sheet", "the king chain, a variant, is not in use", "K♠ beats a K♣"),
        ("sheet", "anyone may bark", "may bark only in reply"),
        ("crib", "", "Chain: seven, K♣, K♠, trump. Worthless sets do not score."),
        ("worksheet", "", "The last player may bark only in reply."),
    ],
)
def test_handouts_follow_the_house_rules(handout, usual, changed):
    tab = Tab(PAGE)
    before = text_of(printed(tab, handout))
    tab.tap("The king chain").tap("A worthless set scores").tap("The last player may bark")
    after = text_of(printed(tab, handout))
    assert (squeezed(usual) in before, squeezed(changed) in before) == (True, False)
    assert squeezed(changed) in after
    assert not usual or squeezed(usual) not in after


@pytest.mark.parametrize("language", LANGUAGES)
def test_six_crib_cards_carry_a_rhyme_in_the_engines_order(language):
    couplets = rhyme(words_in(language))
    reader = printed(Tab(f"{PAGE}&lang={language}{CHANGED}"), "crib")
    assert (len(reader.pages), text_of(reader).count(squeezed("".join(couplets[1])))) == (1, 6)
    named = [re.findall(r"\*\*(.*?)\*\*", " ".join(lines).lower()) for lines in couplets]
    assert tuple(ONE_WORD[word] for word in named[0]) == TRUMPS
    assert tuple(RANKS[word] for word in named[1]) == TRICK_RANKS
    assert tuple(SUITS[word] for word in named[2]) == SUIT_ORDER


@pytest.mark.parametrize("handout", ["sheet", "crib", "worksheet", "key"])
def test_nothing_is_printed_in_colour(handout):
    pages = printed(Tab(PAGE), handout).pages
    inks = {
        tuple(operands)
        for page in pages
        for operands, operator in page.get_contents().operations
        if operator in (b"rg", b"RG", b"g", b"G")
    }
    assert {len(set(ink)) for ink in inks} == {1}


def test_a_seed_gives_the_same_sheet_and_a_longer_one_begins_with_it():
    def sheet(seed):
        return text_of(printed(Tab(f"{PAGE}&theme=sevens&seed={seed}"), "worksheet"))

    assert sheet(7) == sheet(7) != sheet(8).replace("Sheet8", "Sheet7")
    assert pick_puzzles(THEMES[:1], 7, 18, USUAL)[:6] == pick_puzzles(THEMES[:1], 7, 6, USUAL)


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.id)
def test_every_theme_fills_a_sheet_with_different_puzzles(theme):
    for house in (USUAL, UNUSUAL):
        puzzles = pick_puzzles([theme], 2, 18, house)
        assert len(puzzles) == (18 if theme.rules else min(18, len(theme.puzzles)))
        assert len({str(puzzle_params(puzzle)) for puzzle in puzzles}) == len(puzzles)


def test_a_mixed_sheet_has_composed_and_fresh_puzzles_under_the_chosen_rules_only():
    on_pore = [theme for theme in THEMES if theme.rules]
    puzzles = [p for seed in range(5) for p in pick_puzzles(on_pore, seed, 18, USUAL)]
    assert {puzzle.id == "generated" for puzzle in puzzles} == {True, False}
    assert {(p.chain, p.worthless_sets_score, p.last_seat_barks) for p in puzzles} == {
        (False, True, True)
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_shipped_puzzle_has_a_question_an_answer_and_a_reason(language):
    edition = Edition(words_in(language))
    tasks = [task_of(edition, puzzle) for puzzle in shipped_library().puzzles.values()]
    assert all(task.question and task.places and task.answer and task.reason for task in tasks)
    assert [t.question for t in tasks if re.search("[Tt]ap |[Nn]apauta", t.question)] == []


@pytest.mark.parametrize(
    ("link", "usual", "unusual"),
    [
        ({"trick": "QH+QS 9C+5D"}, "Q♥ + Q♠", "Nobody"),
        ({"trick": "7H KC KS 5D"}, "K♣", "K♠"),
        ({"trick": "7H KC KS"}, "K♣", "K♣"),
        ({"trick": "QH+QS 9C+5D", "worthless_sets_score": "1"}, "Q♥ + Q♠", "Q♥ + Q♠"),
        ({"kind": "allowed", "trick": "9C", "hand": "8S 5C 5D", "play": "8S!"}, "Yes", "No"),
        ({"kind": "play", "trick": "JH", "hand": "9S JS 6C", "goal": "win"}, *["9♠ or J♠"] * 2),
        ({"kind": "count", "ask": "score", "counters": "4-0-7"}, "−4", "−4"),
    ],
)
def test_the_keys_answer_is_the_engines_under_the_house_rules(link, usual, unusual):
    answers = [
        task_of(Edition(words_in("en"), house), under(puzzle_from(link), house)).answer
        for house in (USUAL, UNUSUAL)
    ]
    assert answers == [usual, unusual]


def with_own(text, title="Mine"):
    file = (
        f"title: '{title}'\npuzzles:\n- id: a\n  trick: 7H JC\n  text: '{text}'\n  note: Secret.\n"
    )
    return Tab("./teach?view=own").upload("mine.yaml", file.encode()).tap("Print")


def test_the_key_is_a_separate_file_and_only_it_gives_the_answers_away():
    tab = with_own("Who?")
    sheet, key = (text_of(printed(tab, handout)) for handout in ("worksheet", "key"))
    assert list(tab.downloads) == ["pore-key-1-6A86699-mine.pdf"]
    for part in ("7♥ wins the trick", "a led seven loses only", "Secret."):
        assert (squeezed(part) in sheet, squeezed(part) in key) == (False, True)


@pytest.mark.parametrize(
    "text",
    ["<img src=x> [a](http://127.0.0.1/) __b__ {nb} ) \\ (", "Ґрати Ελλάδα Việt ŋŧ", "x" * 650],
)
def test_a_teachers_text_stays_text(text):
    reader = printed(with_own(text), "worksheet")
    assert squeezed(text) in text_of(reader)
    assert not reader.pages[0].annotations


def test_a_script_that_the_font_lacks_is_owned_up_to_and_kept_in_a_note():
    tab = with_own("谁赢? من يفوز 🐕", title="七")
    notes = [
        each.get_object()["/Contents"] for each in printed(tab, "worksheet").pages[0].annotations
    ]
    assert any("谁赢? من يفوز 🐕" in note for note in notes)
    assert "print as boxes" in tab.text(part="notice")
    for sign in "七谁赢منيفوز":
        assert sign in tab.text(part="notice").partition("left out")[0]
    assert "left out: 🐕" in tab.text(part="notice")


@pytest.mark.parametrize(
    "name",
    [
        "Áŋŧe Čuđđa Šžâ",
        "Ǩiõll Sääʹmǩiõll ǦǧǤǥƷʒǮǯ",  # noqa: RUF001
        "Tõnu Üürike",
        "Фёдор Щукин",
        "Ґалина Їжак Лукʼянєць",
        "Nguyễn Thị Hường Đặng",
        "İpek Çağrı Şükrü",  # noqa: RUF001
        "Ẍezal ẍ",
    ],
)
def test_names_from_a_finnish_school_print_whole_even_with_their_accents_typed_apart(name):
    for form in ("NFC", "NFD"):
        title = unicodedata.normalize(form, name)
        sheet = Worksheet(Edition(words_in("en")), title, "mine", []).questions()
        assert sheet.unprintable == ()
        assert squeezed(name) in text_of(read_pdf(BytesIO(sheet.pdf)))


def test_a_sign_is_named_whole_and_a_long_list_says_how_many_it_leaves_out():
    chinese = "".join(map(chr, range(0x4E00, 0x4E00 + 44)))
    tab = with_own(f"Ọ\u0300la 🇫🇮 {chinese}")
    printed(tab, "key")
    said = tab.text(part="notice")
    assert "boxes: Ọ\u0300 一 " in said
    assert "and 5 more" in said
    assert "left out: 🇫🇮 " in said


@pytest.mark.parametrize("emoji", ["🐕", "👍🏽", "👩‍🏫", "🇫🇮", "⭐️", "🫩"])
def test_an_emoji_is_left_out_and_the_teacher_is_told(emoji):
    tab = with_own(f"Who {emoji} wins with 7♥?", title=f"{emoji} Dogs")
    sheet = printed(tab, "worksheet")
    assert squeezed("Who wins with 7♥?") in text_of(sheet)
    assert "Dogs" in text_of(sheet)
    assert "□" not in text_of(sheet)
    assert emoji[0] in tab.text(part="notice")


def test_the_longest_texts_and_largest_tricks_stay_on_the_page():
    puzzle = (
        f"trick: 9C+9S+9H AC+AS+AH 6C+6S+6H KH+8S+JC!, text: {'word ' * 1999}, note: {'W' * 9999}"
    )
    file = f"title: {'W' * 9999}\npuzzles:\n" + "".join(f"- {{id: p{n}, {puzzle}}}\n" for n in "ab")
    tab = Tab("./teach?view=own").upload("mine.yaml", file.encode()).tap("Print")
    for handout in ("worksheet", "key"):
        assert all(12 < x < 198 and 9 < y < 287 for _, x, y in texts(printed(tab, handout)))


def test_choices_are_kept_and_bad_ones_are_explained():
    tab = Tab(PAGE + "&theme=gone&count=7&seed=-1")
    assert "theme that is not here" in tab.text()
    tab.tap("A bit of everything").tap("Sevens").tap("12").send("choose-for-print", "seed", " 42 ")
    assert "from 1 to 999999" in tab.send("choose-for-print", "seed", "4x").text(part="notice")
    tab.restart_server()
    assert len(printed(tab, "worksheet").pages) == 2
    assert list(tab.downloads) == ["pore-worksheet-42-12A-sevens.pdf"]
    printed(tab.tap("Another"), "key")
    assert list(tab.downloads) != ["pore-key-42-12A-sevens.pdf"]


def test_the_page_is_drawn_without_the_pdf_library():
    code = f"import sys; from tests.tab import Tab; Tab({PAGE!r}); sys.exit('fpdf' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_a_key_names_a_play_once_where_its_bark_makes_no_difference():
    key = printed(Tab(f"{PAGE}&theme=force-the-deal"), "key")
    assert "barking" not in key.pages[0].extract_text()


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fi", "letter")])
def test_the_familys_sheet_is_one_page_with_every_game_on_the_map_and_the_timeline(language, paper):
    reader = printed(Tab(f"{PAGE}&lang={language}").send("set", "paper", paper), "family")
    (page,), text = reader.pages, text_of(reader)
    assert round(page.mediabox.height / MILLIMETRE) == {"a4": 297, "letter": 279}[paper]
    assert not page.images  # The static edition has no Pillow.
    for game in games().values():
        assert text.count(squeezed(game.name.in_language(language))) >= 2
    assert "1973" in text
