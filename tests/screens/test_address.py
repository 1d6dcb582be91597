import pytest

from pore.content.library import shipped_library
from pore.content.links import puzzle_from, puzzle_params
from pore.content.set_links import packed, set_from_link, unpacked
from pore.screens.address import Address
from pore.screens.pages import PAGES
from tests.tab import Tab

LIBRARY = shipped_library()
SET = "title: Mine\nid: {}\npuzzles:\n  - id: mine\n    trick: 7H JC\n"


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("learn?lesson=sevens.", "learn?lesson=sevens"),
        ("learn?lesson=SEVENS", "learn?lesson=sevens"),
        ("Learn?Lesson=%20sevens%20", "learn?lesson=sevens"),
        ("rules?lang=fi.", "rules?lang=fi"),
        ("rules).", "rules"),
        ("puzzles?theme=sets)", "puzzles?theme=sets"),
        ("puzzles?mode=MENU!", "puzzles?mode=menu"),
        ("puzzles?mode=menu&difficulty=2.", "puzzles?mode=menu&difficulty=2"),
        ("puzzles?trick=7H-JC-KC.", "puzzles?trick=7H-JC-KC"),
        ("puzzles?trick=7h-jc-kc%E2%80%9D,", "puzzles?trick=7H-JC-KC"),
        ("puzzles?trick=9C-KH!).", "puzzles?trick=9C-KH!"),
        ("puzzles?trick=9C-KH)!", "puzzles?trick=9C-KH"),
        ("teach?view=Present&set=7H-KC~9C-JC.", "teach?view=present&set=7H-KC~9C-JC"),
        ("family?game=Voormsi?", "family?game=voormsi"),
    ],
)
def test_a_link_opens_the_same_page_after_being_sent(sent, meant):
    spoilt, clean = Tab(f"./{sent}"), Tab(f"./{meant}")
    assert (spoilt.screen["body"], spoilt.screen["notice"]) == (clean.screen["body"], None)


def test_a_released_link_that_ends_in_a_bark_keeps_it():
    assert Address.read("./puzzles?trick=9C.9H-8S.KH!").params == {"trick": "9C.9H-8S.KH!"}


def test_a_sets_house_rules_are_read_in_any_case():
    assert set_from_link("7h-kc-ks-jc_CHAIN")[0].chain


def test_titles_and_packed_lessons_keep_their_case():
    content = packed(LIBRARY.lessons[0], "en")
    params = Address.read(f"./teach?title=Who+wins%3F&content={content}).").params
    assert params == {"title": "Who wins?", "content": content}
    assert unpacked(params["content"]).id == LIBRARY.lessons[0].id


@pytest.mark.parametrize("written", ["Luokka-7B.", "luokka-7b", "Luokka-7B.)"])
def test_a_teachers_id_is_found_with_its_capitals_and_full_stop(written):
    tab = Tab("./teach?view=own").upload("a.yaml", SET.format("Luokka-7B.").encode())
    assert "Mine" in tab.go(f"./puzzles?theme={written}").text()


def test_an_exact_id_beats_one_that_only_looks_like_it():
    for each in (ids := ("Sevens", "sevens", "sevens.")):
        assert Address.read(f"./learn?lesson={each}", ids).params == {"lesson": each}


def test_no_puzzles_link_ends_in_a_sign_and_each_gives_its_puzzle_back():
    for puzzle in LIBRARY.puzzles.values():
        params = puzzle_params(puzzle)
        href = Address("puzzles", params).href
        assert href[-1].isalnum(), href
        assert puzzle_params(puzzle_from(Address.read(href).params)) == params


@pytest.mark.parametrize("sign", "!._~-?)*,")
def test_a_sign_at_the_end_is_written_so_that_it_stays(sign):
    address = Address("teach", {"title": f"Mine{sign}"})
    assert address.href[-1].isalnum()
    assert Address.read(address.href) == address


@pytest.mark.parametrize(
    "href",
    [
        *filter(None, PAGES),
        "puzzles?trick=9C-KH!",
        "teach?view=lab&trick=9C-KH!",
        "teach?view=present&set=9C-KH!&title=Go!",
        "teach?view=share&trick=9C-KH!",
        "family?view=compare",
    ],
)
def test_no_link_on_a_page_ends_in_a_sign(href):
    tab = Tab(f"./{href}", host="0.0.0.0", addresses=lambda: ["192.0.2.7"])
    blocks = tab.blocks() + tab.blocks("header")
    for action in tab.actions("open"):
        blocks += tab.send(*action).blocks("dialog")
    links = [b["href"] for b in blocks if b.get("href", "").startswith(("./", "http://192"))]
    assert links
    assert [link for link in links if not link[-1].isalnum() and link != "./"] == []


def test_an_unknown_page_says_so_over_a_working_home_page():
    tab = Tab("./lessons")
    assert "There is no page at this address" in tab.text(part="notice")
    assert tab.tap("Play a deal").screen["notice"] is None
