"""What the build adds to the head of index.html: the security policy, the icons, the bundles, and a chat's preview."""

import re
from collections.abc import Mapping
from html import escape, unescape

from tools import BuildError
from tools.site import preview

MARKER = "<!-- build:head -->"
UNSEALED = '<meta name="build" content="">'
SCRIPT, STYLES, PANEL_STYLES = ENTRIES = ("main.js", "styles/start.css", "styles/later.css")
FEATURES = "features.js"

POLICY = {
    "default-src": "'none'",
    "script-src": "'self' 'wasm-unsafe-eval'",
    "worker-src": "'self' blob:",  # PyScript starts its workers from a blob
    "connect-src": "'self'",
    "style-src": "'self'",
    "font-src": "'self'",
    "img-src": "'self'",
    "manifest-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}


def preview_tags(title: str, description: str, root: str) -> list[str]:
    """Open Graph's. A chat shows the picture only if `root` is the site's whole address.

    There is no `og:url`: some chats lead there in place of the link, which would lose all that follows the `#`.
    """
    properties = {"type": "website", "title": title, "description": description, "image": root + preview.FILE}
    properties |= {"image:width": str(preview.WIDTH), "image:height": str(preview.HEIGHT)}
    tags = [f'<meta property="og:{name}" content="{escape(value)}">' for name, value in properties.items()]
    return [*tags, '<meta name="twitter:card" content="summary_large_image">']


def with_head(html: str, holders: Mapping[str, str], address: str) -> str:
    """`holders` has the address of the bundle that holds each source."""
    if MARKER not in html:
        raise BuildError(f"web/index.html has lost its {MARKER}")
    title, description = map(unescape, re.findall(r'(?:<title>|name="description" content=")([^<"]+)', html))
    policy = "; ".join(f"{directive} {sources}" for directive, sources in POLICY.items())
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        UNSEALED,
        f'<link rel="stylesheet" href="{holders[STYLES]}">',
        f'<script type="module" src="{holders[SCRIPT]}" blocking="render"></script>',
        f'<template id="later"><link rel="stylesheet" href="{holders[PANEL_STYLES]}">'
        f'<link rel="modulepreload" href="{holders[FEATURES]}"></template>',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icons/apple-touch.png">',
        *preview_tags(title, description, address),
    ]
    return html.replace(MARKER, "\n    ".join(tags))
