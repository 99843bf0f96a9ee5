"""Writes notices.txt: who made the third-party files that the site ships, and under which licences."""

import json
import re
from pathlib import Path

from tools.site import art
from tools.site.npm import fetch
from tools.site.pins import FONT, LICENCES, PYODIDE, PYSCRIPT, QR

FIRST_WORDS = "Edderkopp's site includes these works by others."
CREDITS = f"""\
{FIRST_WORDS} The licences follow below.

PyScript {PYSCRIPT.version} with polyscript (runtime/pyscript-*, and its Python package in runtime/*/library.bin)
  Copyright Anaconda, Inc. and the PyScript Development Team. Apache-2.0. https://github.com/pyscript/pyscript
  Our change: library.bin holds only the part of that package that gives a worker `sync`.
  It bundles small libraries, copyright Andrea Giammarchi:
  MIT: coincident, reflected-ffi, html-escaper, next-resolver, weak-id, @webreflection/fetch, idb-map and utils
  ISC: basic-devtools, codedent, plain-tag, sticky-module, to-json-callback, type-checked-collections

Pyodide {PYODIDE.version} (runtime/pyodide-*, and its Python packages in runtime/*/library.bin)
  Copyright the Pyodide contributors and Mozilla. MPL-2.0.
  Its source: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}
  Compiled into it:
  CPython 3.13, copyright (c) 2001 Python Software Foundation; all rights reserved. Python-2.0.1.
    Our change: library.bin holds only a part of the standard library, as bytecode without docstrings.
    What CPython itself incorporates: https://docs.python.org/3.13/license.html
  Emscripten, copyright the Emscripten authors; musl, copyright Rich Felker and others; libffi, copyright Anthony
    Green, Red Hat, Inc. and others; Expat, copyright Thai Open Source Software Center Ltd, Clark Cooper and the
    Expat maintainers; HACL*, copyright INRIA, CMU, Microsoft Corporation and the HACL* contributors. MIT.
  stackframe and error-stack-parser, copyright (c) 2017 Eric Wendelin and other contributors; MiniLZ4, copyright (c)
    2012 Pierre Curto; mimalloc, copyright (c) 2018-2021 Microsoft Corporation, Daan Leijen; SipHash24, copyright (c)
    2013 Marek Majkowski. MIT.
  hiwire (https://github.com/hoodmane/hiwire), which was made for Pyodide and comes as a part of it.
  The Mersenne Twister, copyright (c) 1997 - 2002 Makoto Matsumoto and Takuji Nishimura. BSD-3-Clause.
  dtoa, by David M. Gay, copyright (c) 1991, 2000, 2001 Lucent Technologies. dtoa.
  The Unicode Character Database, copyright Unicode, Inc. Unicode-3.0.
  mpdecimal, copyright Stefan Krah. BSD-2-Clause.
  zlib, copyright Jean-loup Gailly and Mark Adler. Zlib.
  bzip2, copyright Julian Seward. bzip2-1.0.6.

Barlow Condensed (app/*.woff, and the outlines of the cards' ranks), from {FONT.name} {FONT.version}
  Copyright the Barlow Project Authors. OFL-1.1. Our change: it holds only the letters that the page uses.

lean-qr {QR.version} (app/qr-*.js)
  Copyright (c) David Evans. MIT. https://github.com/davidje13/lean-qr

{art.NOTICE}
"""
SHARED_LICENCES = (
    *("Apache-2.0", "MPL-2.0", "Python-2.0.1", "MIT", "ISC", "BSD-2-Clause", "BSD-3-Clause"),
    *("dtoa", "Unicode-3.0", "Zlib", "bzip2-1.0.6"),
)
BLANKS = {
    r"(Copyright \(c\) (<year>|\S+ by Internet S).*\n)+": "Copyright: as named above for each work.\n",
    r"\bISC (?=DISCLAIMS|BE LIABLE)": "THE AUTHOR ",
    r"(?s)APPENDIX: How to apply the Apache.*": "",
}
"""What the standard texts leave for each work to fill in, or have filled in for another."""


def is_our_site(folder: Path) -> bool:
    notices = folder / "notices.txt"
    return notices.is_file() and notices.read_bytes().startswith(FIRST_WORDS.encode())


def write_notices(dist: Path) -> None:
    folder = fetch(LICENCES) / "licenses"
    texts = {name: json.loads((folder / f"{name}.json").read_bytes())["licenseText"] for name in SHARED_LICENCES}
    for blank, filled in BLANKS.items():
        texts = {name: re.sub(blank, filled, text) for name, text in texts.items()}
    texts["OFL-1.1"] = (fetch(FONT) / "LICENSE").read_text("utf-8")
    sections = [f"{'=' * 20} {name} {'=' * 20}\n\n{text.strip()}\n" for name, text in texts.items()]
    (dist / "notices.txt").write_bytes("\n\n".join([CREDITS, *sections]).encode())
