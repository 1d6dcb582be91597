"""Gets a browser for the tests if there is none: python -m tests.browser.prepare"""

import sys

from playwright.sync_api import sync_playwright

from tests.browser.harness import launch_browser

if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            launch_browser(playwright).close()
        except RuntimeError as error:
            sys.exit(str(error))
