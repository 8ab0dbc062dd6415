"""The exported site, opened from disk as a reader would open it."""

import pytest
from playwright.sync_api import expect

from mazelab.paths import COURSE
from mazelab.teaching.site import export_site


@pytest.mark.slow
def test_the_site_links_up_plays_and_asks_the_network_for_nothing(chromium, tmp_path):
    index = export_site(COURSE, tmp_path)
    page = chromium.new_page()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.route("http*://**", lambda route: route.abort())

    def local_links():
        links = page.eval_on_selector_all("a[href]", "links => links.map(link => link.href)")
        return {link.partition("#")[0] for link in links if link.startswith("file:")}

    page.goto(index.as_uri())
    pages = {(tmp_path / f"{path.stem}.html").as_uri() for path in COURSE.glob("*.ipynb")}
    assert local_links() - {index.as_uri()} == pages
    files = {path.as_uri() for path in tmp_path.rglob("*")}
    for address in sorted(pages, reverse=True):
        page.goto(address)
        assert local_links() <= files
        widths = page.eval_on_selector_all("img", "images => images.map(i => i.naturalWidth)")
        assert all(widths) and (widths or "glossary" in address)
        players = page.locator(".mazelab-still", has_text="scripts do not run here").count()
        expect(page.locator(".mazelab-player")).to_have_count(players)
    assert all(address.startswith(("file:", "data:")) for address in requested)

    player = page.locator(".mazelab-player")
    player.press("End")
    expect(player).to_contain_text("route of")
    animation = page.locator("img[alt$=frames]").first
    first = animation.screenshot()
    assert any(page.wait_for_timeout(200) or animation.screenshot() != first for _ in range(100))
