"""Gets a browser and Node.js for the tests if there are none: python -m tests.browser.prepare"""

import sys

from playwright.sync_api import sync_playwright

from tests.browser.harness import launch_browser
from tests.built import get_node

if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            launch_browser(playwright).close()
            get_node()
        except RuntimeError as error:
            sys.exit(str(error))
