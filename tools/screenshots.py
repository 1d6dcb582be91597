"""Retakes the pictures in docs/images: python -m tools.screenshots"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from pore import Rules
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord
from pore.storage.store import encode
from tests.browser.harness import LAPTOP, PHONE, Learner, Server, launch_chromium
from tests.simulated_learners import believed_winner

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAP = 24


def arrive(browser: Browser, url: str, viewport: dict[str, int]) -> Learner:
    context = browser.new_context(viewport=viewport, locale="en-GB", reduced_motion="reduce")
    return Learner(context, url).open("/")


def shot(learner: Learner) -> Image.Image:
    learner.page.mouse.move(0, 0)
    return Image.open(BytesIO(learner.page.screenshot()))


def save(name: str, *shots: Image.Image) -> None:
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
    for index, each in enumerate(shots):
        sheet.paste(each, (index * (width + GAP), 0))
    sheet.save(IMAGES / f"{name}.webp", quality=85)


def overview(phone: Learner) -> None:
    home, lesson = shot(phone), shot(phone.go("./learn?lesson=trumps"))
    phone.go("./puzzles?trick=7D-JC-9C").tap_card("JC")
    puzzle = shot(phone)
    match = Match(line=GameRecord(Rules("four"), seed=11), bot="steady").with_replies()[-1]
    phone.page.evaluate(f"(text) => localStorage['pore/{MATCH_KEY}'] = text", encode(match))
    save("overview", home, lesson, puzzle, shot(phone.open("/table")))


def check_up(laptop: Learner) -> None:
    laptop.go("./puzzles?mode=checkup").tap("Start the check-up")
    while laptop.find(".p-stage").count():
        winner = believed_winner(" ".join(laptop.cards(".p-trick")), ["trump-beats-seven"])
        laptop.answer("nobody" if winner is None else str(winner))
    save("check-up", shot(laptop))


def teaching(laptop: Learner) -> None:
    laptop.go("./teach?view=present&theme=sevens")
    while not laptop.find(".p-wins").count():
        laptop.tap(laptop.find(".p-primary"))
    save("presenter", shot(laptop))
    save("family", shot(laptop.go("./family")))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with sync_playwright() as playwright, Server() as server:
        browser = launch_chromium(playwright)
        overview(arrive(browser, server.url, PHONE))
        check_up(arrive(browser, server.url, LAPTOP))
        teaching(arrive(browser, server.url, LAPTOP))


if __name__ == "__main__":
    main()
