"""A browser that cannot run the game is told what it lacks."""

import pytest
from playwright.sync_api import expect


def said(page):
    return page.locator(".cannot-run:visible")


def test_without_webassembly_that_is_said_and_python_is_not_fetched(page, site):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site.url)
    expect(said(page)).to_contain_text("needs WebAssembly")
    assert not [response.path for response in site.served if response.path.endswith(".wasm")]


def test_without_javascript_that_is_said(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site.url)
    assert "needs JavaScript" in said(page).first.inner_text()


@pytest.mark.parametrize(("unit", "sentence"), [("1unknown", "too old"), ("1lh", "has not started")])
def test_a_browser_that_cannot_parse_our_script_is_told_by_the_styles_alone(new_page, site, unit, sentence):
    def as_an_old_browser_reads_it(route):
        styles = route.fetch().text()
        assert "height: 1lh) and" in styles
        route.fulfill(body=styles.replace("height: 1lh) and", f"height: {unit}) and"), content_type="text/css")

    page = new_page(expect_errors=True)
    page.route("**/app/*.js", lambda route: route.fulfill(body="class {", content_type="text/javascript"))
    page.route("**/app/start-*.css", as_an_old_browser_reads_it)
    page.goto(site.url)
    expect(said(page).first).to_contain_text(sentence)
    expect(said(page).first).to_contain_text("Safari 16.4")


def test_a_browser_that_can_run_the_game_is_told_nothing(table):
    assert said(table({"variant": "spider1", "number": 1}).page).count() == 0
