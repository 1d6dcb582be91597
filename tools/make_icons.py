"""Draws the app's icons from pore/web/icon.svg: python -m tools.make_icons"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.harness import launch_chromium

WEB = Path(__file__).resolve().parent.parent / "pore" / "web"
FELT = "#1c6247"
# A name, the side in pixels, the share of it that the drawing takes, and what lies behind that.
# iOS and Android cut their own shape out of a full square, and Android may keep only its middle.
ICONS = (
    ("512", 512, 1.0, "none"),
    ("192", 192, 1.0, "none"),
    ("180", 180, 0.9, FELT),
    ("maskable-512", 512, 0.75, FELT),
)


def main() -> None:
    drawing = (WEB / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name, side, share, behind in ICONS:
            page = browser.new_page(viewport={"width": side, "height": side})
            margin = side * (1 - share) / 2
            style = f"svg {{ display: block }} body {{ margin: {margin}px; background: {behind} }}"
            page.set_content(f"<style>{style}</style>{drawing}")
            picture = Image.open(BytesIO(page.screenshot(omit_background=True)))
            picture.quantize(64).save(WEB / "icons" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
