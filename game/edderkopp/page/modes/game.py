"""What the modes that show the game in progress have in common: the clock, and the counters beside the score."""

from ...history.games.days import day_of
from ...history.games.keys import game_key
from ..help import refusal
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
        if self.is_a_days_deal():
            tasks["par", current.game.opening.key] = page.later("daily.work_out_par")
        return tasks

    def is_a_days_deal(self) -> bool:
        day = day_of(self.page.history.current.game.opening.number)
        return day is not None and day <= self.page.today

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
        deal = current.game.opening.key
        target = page.history.device.to_beat.get(deal) or page.memory.pars.get(deal)
        if target:
            score = str(target["score"])
            counters.append(Counter(name="target", label=phrase("target.label"), figure=score, look="scoring live"))
        return counters

    def _shows_chance(self) -> bool:
        if not self.page.setting("showChance") or self.page.setting("strict"):
            return False
        from ...teach.chances import is_calibrated  # Most players never need this part.

        play = self.page.history.current.play
        return is_calibrated(play.opening.variant.id) and not refusal(self.page, "chance", play)
