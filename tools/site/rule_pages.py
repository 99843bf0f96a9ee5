"""Each game's rules and advice as a plain page in each language, for search engines. They have the help's own texts."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from tools import environment, run_step
from tools.site.index_page import preview_tags

FOLDERS = {"nb": "regler", "en": "rules"}
STYLES = "rules/page.css"
SITEMAP = "sitemap.xml"
POLICY = "default-src 'none'; style-src 'self'; img-src 'self'"
READ_MODULES = """
import { readFileSync } from "node:fs";
const read = (path) => import(`data:text/javascript;base64,${readFileSync(path, "base64")}`);
console.log(JSON.stringify(await Promise.all(process.argv.slice(1).map(read))));
"""
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Book(NamedTuple):
    """All that the pages are made from."""

    texts: dict[str, dict[str, str]]
    """By language."""
    examples: dict[str, list[dict[str, str]]]
    variants: Sequence[Mapping[str, Any]]
    address: str
    """The site's, or else empty."""

    @property
    def families(self) -> list[str]:
        return [*dict.fromkeys(variant["family"] for variant in self.variants)]

    def path(self, language: str, family: str) -> str:
        return f"{FOLDERS[language]}/{self.texts[language][f'{family}.page']}.html"


def write_rule_pages(dist: Path, web: Path, variants: Sequence[Mapping[str, Any]], address: str) -> None:
    book = _read_book(web, variants, address)
    paths = []
    for language, folder in FOLDERS.items():
        (dist / folder).mkdir()
        for family in book.families:
            paths.append(book.path(language, family))
            (dist / paths[-1]).write_bytes(_page(book, language, family).encode())
    (dist / STYLES).write_bytes((web / "styles" / "rule-page.css").read_bytes())
    if address:
        entries = "".join(f"<url><loc>{escape(address + path)}</loc></url>\n" for path in ("", *paths))
        sitemap = f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
        (dist / SITEMAP).write_bytes(f'<?xml version="1.0" encoding="UTF-8"?>\n{sitemap}'.encode())


def _read_book(web: Path, variants: Sequence[Mapping[str, Any]], address: str) -> Book:
    parts = ("table", "help", "pages")
    sources = [web / "texts" / f"{part}.{language}.js" for language in FOLDERS for part in parts]
    command = (environment.node(), "--input-type=module", "--eval", READ_MODULES)
    *modules, facts = json.loads(run_step("read the texts", *command, *sources, web / "features/help/facts.js"))
    texts: dict[str, dict[str, str]] = {language: {} for language in FOLDERS}
    for source, module in zip(sources, modules, strict=True):
        texts[source.name.split(".")[1]] |= module["default"]
    return Book(texts, facts["EXAMPLES"], variants, address)


def _page(book: Book, language: str, family: str) -> str:
    texts = book.texts[language]

    def text(topic: str) -> str:
        """A game's own text on a topic, or else the one that the games share."""
        return escape(texts.get(f"{family}.{topic}") or texts[topic])

    def lines(topic: str, tag: str = "p") -> str:
        return "\n".join(f"<{tag}>{line}</{tag}>" for line in text(topic).split("\n"))

    def section(topic: str) -> str:
        return f"<h2>{text(f'{topic}.title')}</h2>\n{lines(topic)}"

    title = texts["page.title"].format(game=texts[f"{family}.pageName"])
    examples = (_example(each, texts) for each in book.examples.get(family, book.examples["usual"]))
    body = [
        f"<h1>{escape(title)}</h1>",
        f"<p>{text('page.about')}</p>",
        _ways_to_the_table(book, language, family),
        *map(section, ("goal", "layout")),
        f"<h2>{text('moves.title')}</h2>",
        *examples,
        *map(section, ("stock", "score")),
        f"<h2>{text('advice.title')}</h2>\n<ol>\n{lines('advice', 'li')}\n</ol>",
        _ways_to_the_table(book, language, family),
        f"<h2>{text('page.others')}</h2>",
        _other_pages(book, language, family),
    ]
    head = _head(book, language, family, title)
    main = "\n".join(body)
    return f'<!doctype html>\n<html lang="{language}">\n<head>\n{head}\n</head>\n<main>\n{main}\n</main>\n</html>\n'


def _head(book: Book, language: str, family: str, title: str) -> str:
    texts = book.texts[language]
    description = texts.get(f"{family}.goal") or texts["goal"]
    root = escape(book.address or "../")
    twins = (f'<link rel="alternate" hreflang="{each}" href="{root}{book.path(each, family)}">' for each in FOLDERS)
    tags = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f"<title>{escape(title)}</title>",
        f'<meta name="description" content="{escape(description)}">',
        *preview_tags(title, description, book.address or "../"),
        *twins,
        f'<link rel="stylesheet" href="../{STYLES}">',
        '<link rel="icon" href="../icons/icon.svg" type="image/svg+xml">',
    ]
    return "\n".join(tags)


def _ways_to_the_table(book: Book, language: str, family: str) -> str:
    texts = book.texts[language]
    variants = [variant for variant in book.variants if variant["family"] == family]
    links = []
    for variant in variants:
        suits = texts["suits.one" if variant["suits"] == 1 else "suits"].format(n=variant["suits"])
        label = texts["page.playWith"].format(suits=suits) if len(variants) > 1 else texts["page.play"]
        links.append(f'<a href="../#{variant["id"]}/new">{escape(label)}</a>')
    return f'<p class="play">{" ".join(links)}</p>'


def _other_pages(book: Book, language: str, family: str) -> str:
    texts = book.texts[language]
    pages = [(language, other, texts[f"game.{other}"]) for other in book.families if other != family]
    pages += [(other, family, book.texts[other]["page.language"]) for other in FOLDERS if other != language]
    links = (
        f'<li><a href="../{book.path(its_language, its_family)}" lang="{its_language}">{escape(label)}</a></li>'
        for its_language, its_family, label in pages
    )
    return f"<ul>{''.join(links)}</ul>"


def _example(example: Mapping[str, str], texts: Mapping[str, str]) -> str:
    outcome = f"<b>→</b>{_table(example['after'])}" if "after" in example else '<b class="forbidden">×</b>'
    caption = escape(texts[f"move.{example['topic']}"])
    picture = f'<div class="picture" aria-hidden="true">{_table(example["before"])}{outcome}</div>'
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def _table(drawing: str) -> str:
    """Bars part the columns, and `##` is a card that lies face down."""
    columns = ("".join(map(_card, column.split())) for column in drawing.split("|"))
    return "".join(f'<div class="column">{cards}</div>' for cards in columns)


def _card(face: str) -> str:
    if face == "##":
        return '<i class="back"></i>'
    rank = face[-2]
    suit = face[-1]
    return f'<i class="{"red" if suit in "HD" else "black"}">{rank.replace("T", "10")}{SUITS[suit]}\ufe0e</i>'
