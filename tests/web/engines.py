"""Native engines for the tests in Node. Each line in is an engine's name and a request, and each line out the reply."""

import random
import sys
from collections import defaultdict

from edderkopp.history.table import in_progress as current
from edderkopp.page.engine import Engine
from edderkopp.play import game

if __name__ == "__main__":
    draws = random.Random(1)
    current.SystemRandom = lambda: draws
    game.random_number = lambda: draws.randint(1, 10**9)
    engines = defaultdict(Engine)
    for line in sys.stdin:
        name, request = line.split(" ", 1)
        print(engines[name].ask(request), flush=True)
