"""The analysis board: any position of a game, the lines that the player tries from there, and the coach's line."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypedDict, TypeVar

from ...history.history import GamePosition
from ...play.board import Board
from ...play.gestures import Intent, intent_of
from ...play.timeline import MoveDescription, describe_line
from ...rules.moves import Move
from ...search.coach import sight
from ...search.coach.advice import best_plan
from ...search.coach.plans import Plan
from ...teach.chances import chance, is_calibrated
from ...teach.hints import outline
from ...teach.mistakes import compare, mistake_of
from ...teach.review import Point
from ..flows import sharing
from ..flows.game_review import GameReview
from ..flows.overview import Hindsight, OverviewPanel
from ..help import ask_for_help, may_undo, refusal
from ..page import Page
from ..panel import Commands
from ..scheduler import Flow, Standing, job
from ..screen import ListedMove, Offer, Part, Pointer, Strip, offer, strip_of
from ..sentences import reviewing
from ..sentences.coaching import ToldPlan, move_words, plan_step_words
from ..sentences.watching import of_another
from ..words import Words, phrase, sentences
from .mode import LentMode, Message

WhoseLine = Literal["game", "coach", "own"]
_T = TypeVar("_T")


class CoachLine(NamedTuple):
    plan: ToldPlan
    start: int
    """How many moves of the game's line come before it."""
    before: list[Move]
    """The player's own moves from there, up to the plan."""

    @property
    def side_line(self) -> list[Move]:
        return [*self.before, *self.plan.outline.moves]


class BoardSheet(TypedDict):
    strip: Strip
    line: WhoseLine
    points: list[Point] | None
    """The chart. None without a review."""
    badges: list[tuple[int, str]]
    """Where the mistakes and the best find are, and which each is. The worst comes first."""
    isWorking: bool
    hasChance: bool
    chance: float | None
    """None while it is being worked out."""


def _listed_by_deal(moves: list[MoveDescription]) -> list[list[ListedMove]]:
    by_deal: list[list[ListedMove]] = []
    for index, move in enumerate(moves):
        if index == 0 or not moves[index - 1]["card"]:
            by_deal.append([])
        by_deal[-1].append(ListedMove(index=index, words=move_words(move), brings=move["brings"]))
    return by_deal


def _verdict_words(review: GameReview) -> Words:
    return sentences(review.accuracy is not None and phrase("accuracy.result", n=review.accuracy), review.verdict)


class AnalysisMode(LentMode):
    name = "analysis"

    def __init__(
        self,
        page: Page,
        game: GamePosition,
        on_leave: Callable[[], None] | None,
        *,
        is_stuck: bool = False,
        watched: Words | None = None,
    ) -> None:
        """A game that is only `watched` is somebody else's, and those words say whose."""
        super().__init__(page, on_leave)
        self.game = game
        self.moves = describe_line(game.play.positions, game.play.line)
        self.move_list = _listed_by_deal(self.moves)
        self.review: GameReview | None = None
        self.hindsight = Hindsight(self)
        self.board = Board(game.play, len(self.moves))
        self._is_stuck = is_stuck
        self._watched = watched
        self._coach_line: CoachLine | None = None
        """The one that was last asked for."""
        self._hinted: ToldPlan | None = None
        self._goes_to_worst = False
        """A review goes to the worst mistake, unless the player has begun to look around."""
        self._comparison: Words | None = None
        self._marked: list[int] = []
        """The cards that the comparison is about."""
        self._chance: float | None = None

    def begin(self, index: int | None = None, hinted: ToldPlan | None = None) -> None:
        """After `index` moves, or else where a review gives its verdict. A `hinted` plan goes on from the end."""
        self.page.enter(self)
        self._hinted = hinted
        if hinted:
            self._take_line(CoachLine(hinted, len(self.moves), []))
        else:
            self.go_to(self._verdict_index if index is None else index)

    @property
    def _verdict_index(self) -> int:
        """The end of the game. A won game ends with no card to see, so there it is the opening."""
        return 0 if self.game.play.won else len(self.moves)

    def commands(self) -> Commands:
        page = self.page
        commands = super().commands() | sharing.commands(page, lambda: self.game, lambda: self.board.start)
        commands |= {"goTo": self.go_to, "overview": self.open_overview, **self.hindsight.commands()}
        may_review = not refusal(page, "review", self.game.play, is_stuck=self._is_stuck)
        if may_review and not self.review:
            commands["review"] = self.ask_for_review
        if may_review or (self._hinted and may_undo(page)):
            commands["hint"] = self._ask_for_coach_line
        if self._may_play_on():
            commands["playOn"] = self._play_on
        # From a side line, the mistake that it starts at is the nearest one back.
        here = self.board.start + (0.5 if self.board.side_line else 0)
        indexes = [mistake.index for mistake in self.review.mistakes] if self.review else []
        if earlier := [index for index in indexes if index < here]:
            commands["previousMistake"] = partial(self.go_to, max(earlier))
        if later := [index for index in indexes if index > here]:
            commands["nextMistake"] = partial(self.go_to, min(later))
        return commands

    # Where the board stands

    @property
    def whose_line(self) -> WhoseLine:
        line = self._coach_line
        board = self.board
        if (
            line
            and (board.start, board.side_line) == (line.start, line.side_line)
            and len(board.moves) >= len(line.before)
        ):
            return "coach"
        return "own" if board.moves else "game"

    def go_to(self, index: int) -> None:
        self._show(Board(self.game.play, min(max(index, 0), len(self.moves))), by_move=False)

    def move(self, intent: Intent) -> None:
        board = self.board
        copy = Board(self.game.play, board.start, board.side_line, len(board.moves))
        self._show(copy.after(intent), by_move=True)

    def _show(self, board: Board, *, by_move: bool) -> None:
        self.board = board
        self._goes_to_worst = False
        self._comparison = self._chance = None
        self._marked = []
        self.show_sandbox(board, by_move=by_move)

    def _may_play_on(self) -> bool:
        """A hint's plan is not played for the player, since each of its steps counts as a hint."""
        is_on_table = self.game.key == self.page.history.current.key
        is_elsewhere = self.board.start < len(self.moves) or self.whose_line == "own"
        return is_on_table and is_elsewhere and may_undo(self.page)

    def play_on_offer(self) -> Offer:
        return offer("playOn", phrase("board.playOn", n=len(self.moves) - self.board.start), name="play-on")

    def _play_on(self) -> None:
        """The game goes back to where the side line began, and then the tried moves are made in it."""
        history = self.page.history
        self.page.return_to_game()
        history.rewind(self.board.start)
        for move in self.board.moves:
            history.play(intent_of(history.current.play.position, move))

    # The review

    def open_overview(self) -> None:
        self.page.open_panel(OverviewPanel(self))

    def ask_for_review(self, wanted: int | None = None, *, goes_to_worst: bool = True) -> Flow[None]:
        yield from ask_for_help(self.page, "review", self.game)
        self.start_review(wanted, goes_to_worst=goes_to_worst and not self.board.moves)

    def start_review(self, wanted: int | None = None, *, goes_to_worst: bool = True) -> None:
        """A mistake at the index that is `wanted` is named, even where the game has worse ones."""
        if self.review:
            return
        self._goes_to_worst = goes_to_worst
        self.page.start(self._work_out_review(wanted), self.scope)

    def _work_out_review(self, wanted: int | None) -> Flow[None]:
        last = self.page.memory.last_review
        if last and last.game.key == self.game.key and (wanted is None or last.mistake_at(wanted)):
            self.review = last
        else:
            self.review = GameReview(self.game, is_watched=self._watched is not None)
            try:
                yield from self.review.work_out(self.page, wanted)
            except Exception:
                self.review = None
                raise
            self.page.memory.last_review = self.review
        # A panel such as Share is about the position that is shown, and would close.
        if self._goes_to_worst and self.review.mistakes and not self.page.panel:
            self.go_to(self.review.mistakes[0].index)

    def standing_tasks(self) -> Standing:
        tasks: Standing = {}
        if self.review and self.whose_line == "own":
            tasks["compare", self, self.position_key] = self._compare
        elif self._has_chance() and self.whose_line == "game":
            tasks["chance", self, self.position_key] = self._work_out_chance
        return tasks

    def _has_chance(self) -> bool:
        return self.review is not None and is_calibrated(self.game.play.opening.variant.id)

    def _work_out_chance(self) -> Flow[None]:
        known = {point.index: point.chance for point in self.review.points} if self.review else {}
        if self.board.start in known:
            self._chance = known[self.board.start]
        elif self.board.position.awaited is None:
            self._chance = yield from job(chance(sight(self.board.position)), "shown")

    # The coach's line

    def _known_plan(self) -> ToldPlan | None:
        """The one that the hint or a mistake has named for the position where the side line begins."""
        index = self.board.start
        if self._hinted and index == len(self.moves):
            return self._hinted
        mistake = self.review.mistake_at(index) if self.review else None
        return mistake and ToldPlan.at(self.game.play.positions[index], mistake.better)

    def _plan_since_news(self) -> Flow[Plan | None]:
        """The coach's, from the latest news that the side line has been played on from."""
        board = self.board
        seen = sight(board.positions[board.last_stretch_start])
        known = self._known_plan()
        if known and board.last_stretch_start == board.start:
            return Plan(seen, known.outline.moves)
        return (yield from job(best_plan([seen])))

    def _compare(self) -> Flow[None]:
        moves = self.board.line[self.board.last_stretch_start :]
        plan = yield from self._plan_since_news()
        if not plan:
            self._comparison = phrase("try.unknown")
            return
        found = yield from job(compare(plan, moves))
        mistake = yield from job(mistake_of(found))
        self._comparison = reviewing.comparison_words(found, mistake)
        if mistake:
            self._marked = reviewing.marked_cards(mistake, self.board.positions[self.board.last_stretch_start])

    def _ask_for_coach_line(self) -> None:
        self._goes_to_worst = False
        known = self._known_plan()
        if known and not (self.game.play.won and self.board.moves):
            self._take_line(CoachLine(known, self.board.start, []))
        elif self.whose_line != "coach":
            self.page.search(self._find_coach_line())

    def _find_coach_line(self) -> Flow[None]:
        if not self.review:
            yield from self.ask_for_review(goes_to_worst=False)
        self.page.say_if_slow("hint.thinking")
        board = self.board
        plan = yield from self._plan_since_news()
        if not plan:
            self.page.say(phrase("board.won" if board.won else "hint.none"))
            return
        start = board.last_stretch_start
        self._take_line(
            CoachLine(ToldPlan.at(board.positions[start], outline(plan)), board.start, board.line[board.start : start])
        )

    def _take_line(self, line: CoachLine) -> None:
        """It is shown at its start, or as far as the player has followed it."""
        made = self.board.moves
        steps = len(made) if made == line.side_line[: len(made)] else len(line.before)
        self._coach_line = line
        self._show(Board(self.game.play, line.start, line.side_line, steps), by_move=False)

    # The screen

    def title(self) -> Words | None:
        return self._watched

    def worded(self, shown: _T) -> _T:
        """What the review says of the game's own moves, as it fits whoever made them."""
        return of_another(shown) if self._watched else shown

    def status(self) -> Message:
        line = self._coach_line
        if line and self.whose_line == "coach":
            return Message(plan_step_words(line.plan, len(self.board.moves) - len(line.before)))
        # Once there is a review its words need the room, and only the overview offers to play on.
        offers = [] if self.review else [offer("review", "review.confirm"), self.play_on_offer()]
        if self.whose_line == "game":
            return Message(self.worded(self._game_words()), offers, has_controls=True)
        if not self.review:
            return Message(phrase("board.ownLine"), offers, has_controls=True)
        return Message(self._comparison or phrase("board.comparing"))

    def _game_words(self) -> Words:
        index = self.board.start
        review = self.review
        if index == len(self.moves):
            return _verdict_words(review) if review else phrase("board.end", n=index)
        for moment in review.moments if review else []:
            if moment["index"] == index:
                return phrase("board.moment", title=moment["title"], words=moment["words"])
        if review and index == self._verdict_index:
            return _verdict_words(review)
        move = phrase("board.move", at=index + 1, n=len(self.moves), move=move_words(self.moves[index]))
        return sentences(move, review is not None and index in review.aided.not_own and phrase("board.notOwn"))

    def pointer(self) -> Pointer | None:
        board = self.board
        if self._coach_line and self.whose_line == "coach":
            plan = self._coach_line.plan
            coming = plan.moves[len(board.moves) - len(self._coach_line.before) :]
            return Pointer(move=coming[0]["move"], hint=1, goal=plan.goal) if coming else None
        is_on_game_line = not board.side_line and board.start < len(self.moves)
        return Pointer(move=self.moves[board.start]["move"], hint=0) if is_on_game_line else None

    def marked(self) -> list[int]:
        mistake = self.review.mistake_at(self.board.start) if self.review else None
        if mistake and self.whose_line != "own":
            return reviewing.marked_cards(mistake, self.game.play.positions[mistake.index])
        return self._marked

    def sheet(self) -> Part:
        review = self.review
        sheet = BoardSheet(
            strip=strip_of(self.moves, self.board.start),
            line=self.whose_line,
            points=review.points if review else None,
            badges=[(moment["index"], moment["kind"]) for moment in review.moments] if review else [],
            isWorking=review is not None and review.summary is None,
            hasChance=self._has_chance(),
            chance=self._chance,
        )
        return Part(name="board", data=sheet)
