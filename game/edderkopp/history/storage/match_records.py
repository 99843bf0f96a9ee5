"""A player in a match, in the form that storage and backups share. See docs/formats.md."""

from __future__ import annotations

from typing import Any

from ...play.record import Record
from ...rules.errors import InputError
from ..games.matches import DealResult, Match, Participant, plain_name
from ..games.saved import Marks
from .records import count


def participant_record(participant: Participant) -> Record:
    return {
        "match": participant.match.key,
        "player": participant.id,
        "name": participant.name,
        "updated": participant.updated,
        "joined": participant.joined,
        "results": [result and _result_record(result) for result in participant.results],
    }


def read_participant(record: Any) -> Participant:
    """From storage, where the rules have judged the moves already."""
    match record:
        case {"match": str(key), "player": str(player), "name": str(name), "results": list(results)}:
            match = Match.parse(key)
            if len(results) == len(match.numbers) and player.isascii() and player.isalnum() and len(player) <= 16:
                read = tuple(None if each is None else _read_result(each) for each in results)
                joined = None if record.get("joined") is None else count(record["joined"])
                return Participant(match, player, read, plain_name(name), count(record.get("updated")), joined)
    raise InputError("bad_value", key="matches")


def replay_participant(record: Any) -> Participant:
    """From a file, whose figures are not believed."""
    participant = read_participant(record)
    for deal, result in enumerate(participant.results):
        if result:
            play = participant.match.replay(deal, result.moves)
            participant = participant.with_result(deal, DealResult.of(play, result.marks, had_met=result.had_met))
    return participant


def _result_record(result: DealResult) -> Record:
    figures = {"won": result.won, "score": result.score, "runs": result.runs, "turned": result.turned}
    return {"moves": result.moves, **result.marks._asdict(), "metBefore": result.had_met, **figures}


def _read_result(record: Any) -> DealResult:
    match record:
        case {"moves": str(moves), "won": bool(won), "score": int(score), "runs": int(runs), "turned": int(turned)}:
            counts = (count(record.get(key)) for key in ("hints", "undos", "restarts"))
            marks = Marks(record.get("helped") is True, *counts)
            return DealResult(won, score, runs, turned, moves, marks, record.get("metBefore") is True)
    raise InputError("bad_value", key="results")
