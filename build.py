#!/usr/bin/env python3
"""The one entry point: build the site, serve it, test, lint, benchmark, or remake the coach's data.

Each sets up what it needs in .venv/.
"""

import argparse
import importlib
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for those who have an older one)
    sys.exit("Edderkopp needs Python 3.11 or newer.")

from tools import ROOT, BuildError, environment

BENCHMARKS = (
    "startup",
    "table",
    "taps",
    "backups",
    "solver",
    "practice",
    "coach",
    "chances",
    "review",
    "skill",
    "accuracy",
)
DEPENDENCY_GROUPS = {"test": "test", "bench": "test", "remake": "test", "lint": "lint"}
PASS_THROUGH = ("test", "bench", "remake")


def parse(argv: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """Return our own options, and the arguments that belong to pytest, to a benchmark or to the remaking."""
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    build = commands.add_parser("build", help="write the site (the default)")
    serve = commands.add_parser("serve", help="build the site and serve it on this machine")
    serve.add_argument("--port", type=int, default=8000, help="the next free one is used if it is taken")
    for command in (build, serve):
        command.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist/")
        command.add_argument("--address", default="", metavar="URL", help="where the site will be published")
    commands.add_parser("test", add_help=False, help="run the tests; further arguments go to pytest")
    commands.add_parser("lint", help="check style and types, in Python and JavaScript")
    commands.add_parser("bench", add_help=False, help=f"run every benchmark, or one of {', '.join(BENCHMARKS)}")
    commands.add_parser("remake", add_help=False, help="remake the data that is made from the coach")

    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv = ["build", *argv]
    options, rest = parser.parse_known_args(argv)
    if rest and options.command not in PASS_THROUGH:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest and options.command == "bench" and rest[0] not in BENCHMARKS:
        parser.error(f"name a benchmark first: {', '.join(BENCHMARKS)}")
    return options, rest


def run(options: argparse.Namespace, rest: list[str]) -> int:
    # Imported here, because these need the environment's packages.
    from tools import lint, server
    from tools.site import assemble

    if options.command == "test":
        return subprocess.call([sys.executable, "-m", "pytest", *rest], cwd=ROOT)
    if options.command == "lint":
        return lint.main()
    if options.command == "bench":
        for name in rest[:1] or BENCHMARKS:
            importlib.import_module(f"tools.bench.{name}").main(rest[1:])
        return 0
    if options.command == "remake":
        importlib.import_module("tools.remake.steps").main(rest)
        return 0
    print(f"Built {options.out} ({assemble.build_site(options.out, address=options.address)})")
    if options.command == "serve":
        server.serve_forever(options.out, options.port)
    return 0


def main() -> int:
    options, rest = parse(sys.argv[1:])
    try:
        python = environment.prepare(DEPENDENCY_GROUPS.get(options.command, "build"))
        if not environment.is_active():
            return environment.hand_over([str(python), __file__, *sys.argv[1:]])
        sys.path.insert(0, str(ROOT / "game"))
        return run(options, rest)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
