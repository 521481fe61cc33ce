"""Draws the installed app's icons from the favicon: `python tools/app_icons.py`. They are committed."""

import re
from pathlib import Path

from playwright.sync_api import sync_playwright
from programs import CHROMIUM

WEB = Path(__file__).parents[1] / "web"


def icons(favicon: str) -> dict[str, tuple[int, str]]:
    """Each file's size and drawing."""
    found = re.search(r'<rect [^>]*fill="(#\w+)"/>(.*)</svg>', favicon, re.S)
    assert found, "The favicon should be a tile with shapes on it."
    night, shapes = found.groups()

    def square(margin: int, background: str, drawing: str) -> str:
        box = f"{-margin} {-margin} {64 + 2 * margin} {64 + 2 * margin}"
        return f'<svg viewBox="{box}" style="background: {background}">{drawing}</svg>'

    return {
        "icon-192.png": (192, favicon),
        "icon-512.png": (512, favicon),
        # Android cuts its own shape, and spares only the middle 80%.
        "icon-maskable.png": (512, square(6, night, shapes)),
        # iOS rounds the corners itself, and paints what is transparent black.
        "icon-apple.png": (180, square(0, night, shapes)),
        # Android's status bar uses only the outline.
        "icon-badge.png": (96, square(-8, "none", re.sub(r"#\w+", "#fff", shapes))),
    }


def main() -> None:
    path = CHROMIUM.require()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page()
        for name, (size, drawing) in icons((WEB / "src/ui/favicon.svg").read_text()).items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{drawing}")
            page.screenshot(path=WEB / "public" / name, omit_background=True)


if __name__ == "__main__":
    main()
