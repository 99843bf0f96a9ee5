"""What the build adds to the head of index.html: the security policy, the icons and the module preloads."""

import re
from pathlib import Path

from tools import BuildError

MARKER = "<!-- build:head -->"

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

STATIC_IMPORT = re.compile(
    r"""^(?:import\s*|(?:import|export)\s[^;"'()=]*?\bfrom\s*)["'](\.[^"']+)["']""", re.MULTILINE
)


def write_head(dist: Path) -> None:
    page = dist / "index.html"
    html = page.read_text("utf-8")
    if MARKER not in html:
        raise BuildError(f"web/index.html has lost its {MARKER}")
    policy = "; ".join(f"{directive} {sources}" for directive, sources in POLICY.items())
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icons/apple-touch.png">',
        # Without these the browser finds the modules one level of imports, and one round trip, at a time.
        *(f'<link rel="modulepreload" href="{path}">' for path in import_graph(dist, "main.js")),
    ]
    page.write_bytes(html.replace(MARKER, "\n    ".join(tags)).encode())


def import_graph(dist: Path, entry: str) -> list[str]:
    """The modules that must arrive before `entry` can run, itself first."""
    dist = dist.resolve()
    modules = [dist / entry]
    for module in modules:
        if not module.exists():
            raise BuildError(f"A module imports web/{module.relative_to(dist).as_posix()}, which does not exist.")
        for specifier in STATIC_IMPORT.findall(module.read_text("utf-8")):
            if (imported := (module.parent / specifier).resolve()) not in modules:
                modules.append(imported)
    return [module.relative_to(dist).as_posix() for module in modules]
