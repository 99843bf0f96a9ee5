"""What the build adds to the head of index.html: the security policy, the icons, and the bundles by their names."""

from collections.abc import Mapping

from tools import BuildError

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


def with_head(html: str, holders: Mapping[str, str]) -> str:
    """`holders` has the address of the bundle that holds each source."""
    if MARKER not in html:
        raise BuildError(f"web/index.html has lost its {MARKER}")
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
    ]
    return html.replace(MARKER, "\n    ".join(tags))
