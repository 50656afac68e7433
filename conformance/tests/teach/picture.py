"""picture.py PAGE PNG: photographs a story's player at its third step, with the first key chosen."""

import base64
import sys
from pathlib import Path

from chromium import Chromium

WIDTH, HEIGHT, MARGIN = 1280, 640, 8


def photograph(page: Path) -> bytes:
    browser = Chromium()
    try:
        browser.call("Emulation.setScrollbarsHidden", hidden=True)
        browser.open(page.resolve().as_uri(), width=WIDTH, height=HEIGHT)
        browser.press("ArrowRight", times=3)
        browser.evaluate(
            "document.querySelector('.data button').click();"
            "scrollTo(0, 0);"
            "scrollBy(0, document.querySelector('.controls')"
            f".getBoundingClientRect().top - {MARGIN});"
            "new Promise(settled => setTimeout(settled, 1000))"
        )
        return base64.b64decode(browser.call("Page.captureScreenshot")["data"])
    finally:
        browser.close()


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(photograph(Path(sys.argv[1])))
