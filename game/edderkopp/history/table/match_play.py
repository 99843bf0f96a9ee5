"""The player's own part in a match: joining it, and turning their games into results."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from ...play.game import Game
from ..games.matches import DealResult, Match, Participant
from ..games.saved import Opening, SavedGame, position_key
from ..history import History
from ..storage.archive import participant_row
from ..storage.tasks import Task
from .help import after_earlier_games
from .in_progress import new_id

ID_LENGTH = 10
"""In hexadecimal digits."""


class Field(NamedTuple):
    """The people in a match."""

    own: Participant
    others: list[Participant]


def join(history: History, match: Match, now: int, *, counts_after: int | None = None) -> Task[Field]:
    """Take part, unless the player does already. Wins since then become results. `now` is in seconds since 1970.

    What was played up to the sequence number `counts_after` was played before the match. By default that is all so far.
    """
    known, _ = yield from history.archive.participants(match)
    # The player may have joined on two devices, and then merged their backups.
    own_copies = [each for each in known.values() if each.is_own]
    if not own_copies:
        if counts_after is None:
            counts_after = history.device.sequence_number + 1
            history.keep_device(history.device.counted_to(counts_after))
        own_copies = [Participant.new(match, new_id()[:ID_LENGTH])._replace(joined=counts_after, updated=now)]
        history.keep_row(*participant_row(own_copies[0]))
    own = reduce(Participant.merge, own_copies)
    for deal in own.open_deals:
        own = yield from _take_result(history, own, deal, now, gives_up=False)
    return Field(own, [each for each in known.values() if not each.is_own])


def give_up(history: History, own: Participant, deal: int, now: int) -> Task[None]:
    """The game stands as the result. It can still be played on, outside the match."""
    if deal in own.open_deals:
        yield from _take_result(history, own, deal, now, gives_up=True)


def add_player(history: History, player: Participant) -> Task[bool]:
    """From a link. Returns whether that was the player's own."""
    known, _ = yield from history.archive.participants(player.match)
    before = known.get((player.match, player.id))
    if news := player.beyond(before):
        history.keep_row(*participant_row(news))
    return before is not None and before.is_own


def key_of_own_result(history: History, own: Participant, deal: int) -> Task[str | None]:
    """Of the position in which the player's result stands, if their game is on this device."""
    result = own.results[deal]
    for game, _ in (yield from history.archive.load_all(f"{own.match.deal_key(deal)}/")):
        for attempt in game.attempts:
            if result and attempt.sequence_number and attempt.begins_with(result.moves):
                return position_key(game, attempt._replace(moves=result.moves))
    return None


def _take_result(history: History, own: Participant, deal: int, now: int, *, gives_up: bool) -> Task[Participant]:
    """The first win since the player joined. Failing that, one who `gives_up` gets the game that was played last."""
    match = own.match
    joined = own.joined or 0
    opening = Opening.of(match.replay(deal))
    on_same_cards = yield from history.archive.games_on_cards_of(opening)
    played = [game for game in on_same_cards if game.opening == opening and max([0, *game.sequence_numbers]) > joined]
    wins = [(game.win.attempt.sequence_number, game) for game in played if game.win]
    wins = [(won_at, game) for won_at, game in wins if won_at > joined]
    if wins:
        _, game = min(wins, key=lambda win: win[0])
    elif gives_up:
        unplayed = SavedGame("", opening, ())
        game = max(played, key=lambda each: max(each.sequence_numbers), default=unplayed)
    else:
        return own
    moves = (game.result if wins else game.attempts[0]).moves if game.attempts else ""
    result = _result_of(match.replay(deal, moves), game, on_same_cards, joined)
    news = own._replace(results=(None,) * len(own.results), updated=now).with_result(deal, result)
    history.keep_row(*participant_row(news))
    history.keep_device(history.device.with_result_in(match, deal))
    return own.merge(news)


def _result_of(play: Game, game: SavedGame, on_same_cards: list[SavedGame], joined: int) -> DealResult:
    begun_at = min(game.sequence_numbers, default=joined + 1)
    earliest = min((number for each in on_same_cards for number in each.sequence_numbers), default=begun_at)
    marks = after_earlier_games(game, on_same_cards).marks_of_result
    return DealResult.of(play, marks, had_met=earliest <= joined or earliest < begun_at)
