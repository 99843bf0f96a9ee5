"""What a chat, a search engine and a newcomer meet first."""

import re
import struct

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from edderkopp import Game
from tools import BuildError
from tools.site.assemble import build_site

ADDRESS = "https://example.org/kabal"


def tag(html, name):
    return re.search(f'<meta property="og:{name}" content="(.*?)">', html)[1]


@pytest.mark.slow
def test_the_preview_and_the_sitemap_have_the_address_that_the_build_is_given(web, tmp_path):
    site = tmp_path / "site"
    build_site(site, web, ADDRESS)
    html = (site / "index.html").read_text("utf-8")
    assert (tag(html, "image"), "Spider solitaire" in tag(html, "title")) == (f"{ADDRESS}/preview.png", True)
    size = struct.unpack(">II", (site / "preview.png").read_bytes()[16:24])
    assert size == (int(tag(html, "image:width")), int(tag(html, "image:height")))
    listed = re.findall(f"<loc>{ADDRESS}/(.+)</loc>", (site / "sitemap.xml").read_text("utf-8"))
    assert sorted(listed) == sorted(path.relative_to(site).as_posix() for path in site.glob("r*/*.html"))
    with pytest.raises(BuildError, match="not a site's address"):
        build_site(site, web, "example.org")


def test_each_game_has_a_plain_page_in_each_language_that_is_no_part_of_the_first_load(dist):
    pages = [*dist.glob("rules/*.html"), *dist.glob("regler/*.html")]
    assert len(pages) == 10
    for page in [*pages, dist / "index.html"]:
        for link in re.findall(r'href="([^"#]+\.(?:html|css))"', page.read_text("utf-8")):
            assert (page.parent / link).exists(), link
    assert not re.search(r"rules/|regler/|preview\.png", (dist / "sw.js").read_text("utf-8"))
    norwegian = (dist / "regler" / "edderkopp-kabal.html").read_text("utf-8")
    assert ("<title>Edderkopp-kabal: regler" in norwegian, "<script" in norwegian) == (True, False)
    assert "Du skal bygge åtte sekvenser fra konge ned til ess" in norwegian


@pytest.mark.slow
def test_a_page_of_rules_leads_to_a_new_game_of_its_kind(new_page, site):
    player = Player(new_page(), site.url)
    player.page.goto(f"{site.url}regler/spiderette.html")
    player.page.get_by_role("link", name="Spill med 4 sorter").first.click()
    player.page.wait_for_url(site.url)
    player.ready().assert_shows(Game.deal("spiderette4", player.number))


@pytest.mark.slow
def test_a_newcomer_with_a_friends_link_is_told_of_it_and_cannot_lose_the_deal_to_a_choice_of_suits(newcomer):
    welcome = newcomer.visit("spider4/617?from=K%C3%A5re").page.locator("#welcome")
    expect(welcome).to_contain_text("Kåre invites you to play Spider · 4 suits · #617.")
    expect(welcome.locator('[name="welcome-suits"]')).to_have_count(0)
    newcomer.hint()
    expect(welcome).to_be_hidden()
