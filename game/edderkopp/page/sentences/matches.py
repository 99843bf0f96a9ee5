"""Sentences about a match: what it is, and how a deal of it went."""

from ...history.figures.standings import flaws
from ...history.games.matches import DealResult, Match, Participant
from ..flows.games import marks_words, match_name
from ..words import Words, phrase, sentences, written


def rule_words(match: Match) -> Words:
    return phrase("match.strict" if match.is_strict else "match.free")


def brief_words(match: Match, result: DealResult | None) -> Words:
    """For a row of several results."""
    if not result:
        return phrase("result.none")
    runs = phrase("result.runs", n=result.runs)
    brief = phrase("result.briefWin", score=result.score) if result.won else phrase("result.briefLoss", runs=runs)
    return phrase("result.briefLast", result=brief) if flaws(match, result) else brief


def result_words(result: DealResult) -> Words:
    if result.won:
        return phrase("result.won", score=result.score)
    return phrase("result.lost", runs=phrase("result.runs", n=result.runs), n=result.turned)


def how_words(match: Match, result: DealResult) -> Words:
    """What it has used, and why it ranks last if it does."""
    found = flaws(match, result)
    return sentences(
        marks_words(result.marks),
        *(phrase(f"result.{flaw}") for flaw in found if flaw != "helped"),
        bool(found) and phrase("result.last"),
    )


def sent_words(player: Participant, today: str) -> Words:
    """What goes with the player's own link."""
    match = player.match
    name = match_name(match, today)
    if not any(player.results):
        return sentences(phrase("match.sendInvitation", name=name), match.is_strict and rule_words(match))
    return sentences(phrase("match.sendResults", name=name), _all_results(player), phrase("match.sendChallenge"))


def received_words(player: Participant, *, is_own: bool) -> Words:
    """Who has sent a link, and with what."""
    if is_own:
        return phrase("match.ownLink")
    if not any(player.results):
        return phrase("match.invitedBy", name=player.name)
    return sentences(phrase("match.resultsFrom", name=player.name), _all_results(player))


def _all_results(player: Participant) -> Words:
    match = player.match
    if len(player.results) == 1 and player.results[0]:
        return sentences(result_words(player.results[0]), how_words(match, player.results[0]))
    briefs = [
        phrase("result.onDeal", n=deal + 1, result=brief_words(match, result))
        for deal, result in enumerate(player.results)
        if result
    ]
    return written("sentences", briefs)
