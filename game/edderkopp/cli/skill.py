"""The command `skill`: a player's games judged, and what is printed of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ..history.figures.own_choices import own_choices
from ..history.games.saved import SavedGame
from ..history.transfer.backup_contents import Backups
from ..play.record import Record
from ..search.work import finish
from ..teach.judging import JudgedGame, judge_game
from ..teach.progress import progress
from ..teach.skill import LATEST, Scale, Tally, rate, scale_of

_WEAKNESSES = {
    "deal": "you often deal although one move would turn a card",
    "turn": "you often turn a card at once, when there is a better way",
    "sight": "you often deal when a card could be turned in a few moves",
}


def judged_games(backups: Backups, variant: str) -> list[JudgedGame]:
    """The latest that have a choice, the oldest first."""
    games: list[JudgedGame] = []
    for game, others in backups.latest_games(variant):
        choices, aided = finish(own_choices(game, others))
        if choices:
            games.insert(0, finish(judge_game(choices, aided)))
        if len(games) == LATEST:
            break
    return games


def why_unrated(games: Sequence[SavedGame]) -> str:
    """Of games of which none has a choice that counts."""
    causes = Counter(map(_why_left_out, games))
    return "No game can be rated: " + (
        "; ".join(f"{count} {cause}" for cause, count in causes.items()) or "there is none"
    )


def _why_left_out(game: SavedGame) -> str:
    if not scale_of(game.opening.variant):
        return f"of {game.opening.variant}, which has no rating"
    if game.opening.number is None:
        return 'with no deal number. Arranged cards do not count, so a record needs its "number"'
    return "with no choice that was made without a hint or help"


def skill_line(variant: str, scale: Scale, games: Sequence[JudgedGame]) -> Record:
    rating = rate(scale, [Tally.of(game, scale) for game in games])
    found = progress(scale, games)
    return {
        "variant": variant,
        **rating._asdict(),
        "loss": found.shares,
        "weakness": found.weakness,
        "sight": [each._asdict() for each in found.chances],
    }


def skill_text(line: Record) -> str:
    heading = f"{line['variant']}, {line['games']} judged"
    if line["needed"]:
        return f"{heading}: not enough to say; it needs {line['needed']} more"
    loss = line["loss"]
    found = (f"{_length(each)}: {each['found']} of {each['total']}" for each in line["sight"])
    lines = [
        f"{heading}: you play like someone who wins about {line['skill']:.0%} of deals without undo"
        f" ({line['low']:.0%} to {line['high']:.0%})",
        f"  lost in deals {loss['deal']:.0%}, in empty columns {loss['empty']:.0%}, in other turns {loss['turn']:.0%}",
        f"  chances to turn a card that you found, by their moves: {', '.join(found)}",
    ]
    if line["weakness"]:
        lines.append(f"  {_WEAKNESSES[line['weakness']]}")
    return "\n".join(lines)


def _length(chances: Record) -> str:
    return "-".join(map(str, sorted({chances["shortest"], chances["longest"]})))
