"""What the modes that show the game in progress have in common: the clock, and the counters beside the score."""

from functools import partial

from ...history.games.keys import game_key
from ..help import may_undo, refusal
from ..scheduler import Standing
from ..screen import Counter
from ..words import phrase, written
from .mode import Mode


class GameMode(Mode):
    shows_game = True

    @property
    def is_timed(self) -> bool:
        play = self.page.history.current.play
        return play.move_count > 0 and not play.won and not self.page.dead_ends.on_table()

    def standing_tasks(self) -> Standing:
        page = self.page
        current = page.history.current
        tasks: Standing = {}
        if self._shows_chance():
            tasks["chance", current.key] = page.later("hints.work_out_chance")
        if match := page.match_on_table:
            follow = partial(page.later("matches.follow_match"), match)
            tasks["match", match, current.key if current.play.won else current.game.opening.key] = follow
        return tasks

    def counters(self) -> list[Counter]:
        page = self.page
        current = page.history.current
        counters = []
        key, chance = page.memory.chance or (current.key, None)
        if self._shows_chance():
            is_known = chance is not None and game_key(key) == current.game.key
            figure = written("chance", chance) if is_known else "–"
            look = "live" if is_known and key == current.key else "live stale"
            counters.append(Counter(name="chance", label=phrase("chance.label"), figure=figure, look=look))
        match = page.match_on_table
        if match and len(match.numbers) > 1:
            place = f"{match.numbers.index(current.game.opening.number or 0) + 1}/{len(match.numbers)}"
            counters.append(Counter(name="match", label=phrase("match.title"), figure=place, look="live"))
        return counters

    def _shows_chance(self) -> bool:
        if not self.page.setting("showChance") or not may_undo(self.page):
            return False
        from ...teach.chances import is_calibrated  # Most players never need this part.

        play = self.page.history.current.play
        return is_calibrated(play.opening.variant.id) and not refusal(self.page, "chance", play)
