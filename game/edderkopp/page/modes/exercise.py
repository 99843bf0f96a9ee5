"""A lesson's step, a puzzle or a drill: its goal, the player's try, a hint, and the solution."""

import json
from functools import partial
from itertools import pairwise

from ...play.gestures import Intent
from ...play.timeline import describe_moves
from ...rules.notation import format_items
from ...search.coach import sight
from ...teach import decisions
from ...teach.course import Course, Wanted
from ...teach.exercise import Exercise, gains_in, sandbox_of, search_on
from ...teach.goals import Goal, GoalSearch
from ...teach.lessons import LESSONS
from ..page import Page
from ..panel import Commands
from ..scheduler import Flow, Scope, job, last_of, wait
from ..screen import Counter, Offer, Part, Pointer, close_offer, offer, strip_of
from ..sentences import exercises as told
from ..sentences.coaching import move_words, step_words
from ..sentences.reviewing import marked_cards
from ..words import Words, phrase, sentences
from .mode import LentMode, Message

_STEP_MS = 1_300
_TRY_AGAIN = offer("restart", "practice.again", name="again")
_SOLUTION = offer("showSolution", "practice.solution", name="solution")


def resume(
    page: Page, exercise: Exercise, wanted: Wanted, is_from_progress: bool, moves: str | None, is_helped: bool = False
) -> None:
    """With no `moves`, the solution was being shown."""
    if is_helped:
        page.memory.helped_exercise = exercise["name"]
    if moves is None:
        SolutionMode(page, exercise, wanted, is_from_progress).begin()
    else:
        ExerciseMode(page, exercise, wanted, is_from_progress).begin(moves)


class _Practising(LentMode):
    """What trying an exercise and watching its solution have in common."""

    name = "exercise"

    def __init__(
        self, page: Page, exercise: Exercise, wanted: Wanted | None = None, is_from_progress: bool = False
    ) -> None:
        """`wanted` says which exercises the next one is taken from."""
        super().__init__(page, self._go_back)
        self.exercise = exercise
        self._wanted = wanted or Wanted()
        self._is_from_progress = is_from_progress

    def commands(self) -> Commands:
        return super().commands() | {"restart": self._try_again, "showSolution": self._show_solution}

    def title(self) -> Words:
        return told.title(self.exercise)

    @property
    def _is_helped(self) -> bool:
        """Whether the player has had a hint, or has seen the solution."""
        return self.page.memory.helped_exercise == self.exercise["name"]

    def _next_offer(self) -> Offer:
        exercise = self.exercise
        topic = exercise["topic"]
        onward = partial(offer, name="next", look="focused")
        if exercise["kind"] != "lesson":
            return onward("puzzle", "practice.next", self._wanted, exercise["name"], self._is_from_progress)
        if exercise["level"] < len(LESSONS[topic]):
            return onward("lesson", "practice.next", topic, exercise["level"] + 1)
        next_topic = dict(pairwise(LESSONS)).get(topic)
        return onward("lesson", "lessons.next", next_topic) if next_topic else onward("leave", "lessons.end")

    def _resume_text(self, moves: str | None) -> str:
        kept = {"exercise": self.exercise, "wanted": self._wanted, "is_from_progress": self._is_from_progress}
        return json.dumps({"mode": "exercise", "moves": moves, "is_helped": self._is_helped, **kept})

    def _noting(self, what: str) -> Flow[None]:
        return self.page.history.note_event(self.exercise["name"], what, self.exercise["day"])

    def _note(self, what: str) -> None:
        """It is stored even if the player leaves at once."""
        self.page.start(self._noting(what), self.page.scope)

    def _try_again(self) -> None:
        ExerciseMode(self.page, self.exercise, self._wanted, self._is_from_progress).begin("")

    def _show_solution(self) -> None:
        self._note("shown")
        self.page.memory.last_try = ("", "")
        self.page.memory.helped_exercise = self.exercise["name"]
        SolutionMode(self.page, self.exercise, self._wanted, self._is_from_progress).begin()

    def _go_back(self) -> None:
        exercise = self.exercise
        is_drill = exercise["kind"] == "puzzle" and not exercise["name"].startswith("puzzle/")
        if self._is_from_progress:
            self.page.obey("statistics", [])
        elif exercise["kind"] == "lesson":
            self.page.obey("practice", ["lessons"])
        else:
            self.page.obey("practice", ["drills" if is_drill else "puzzles"])


class ExerciseMode(_Practising):
    def begin(self, moves: str | None = None) -> None:
        """Unless the `moves` are given, a try that was left goes on where it stood."""
        name, left_at = self.page.memory.last_try
        if moves is None:
            moves = left_at if name == self.exercise["name"] else ""
        self._sandbox = sandbox_of(self.exercise, moves)
        self._way: GoalSearch | None = None
        """From the position on the table, once it has been searched for."""
        self._cost: Goal | None = None
        """What the goal lacks, once it is lost."""
        self._outcome: Message | None = None
        """Once it is solved, or a decision has been judged."""
        self._marked: list[int] = []
        self._hints_asked = 0
        """In this position."""
        self.page.close_panel()
        self.page.enter(self)
        self._show(by_move=False)

    def commands(self) -> Commands:
        commands = super().commands() | {"hint": self._hint}
        return commands if self.exercise["kind"] == "lesson" else commands | {"skip": self._skip}

    def move(self, intent: Intent) -> None:
        sandbox = self._sandbox
        logged = len(sandbox.log)
        # A second tap on the stock must not put a refusal in the verdict's place.
        if intent["op"] == "undo" or not sandbox.has_unseen_news:
            sandbox.act(intent)
        # Only going back can mend a goal that is lost, but for a lucky card, which the search will find.
        if intent["op"] == "undo":
            self._cost = None
        if len(sandbox.log) > logged:
            self._show(by_move=True)

    def counters(self) -> list[Counter]:
        """They stand in for the game's own."""
        goal = self.exercise["goal"]
        counters = []
        for kind in (kind for kind in told.GOAL_KINDS if kind in goal):
            gained = self._gains.get(kind, 0)
            # To keep an empty column is shown as having one of one.
            figure = f"{gained}/{goal[kind]}" if goal[kind] else f"{gained + 1}/1"
            look = "goal" if gained < goal[kind] else "goal met"
            counters.append(Counter(name=kind, label=phrase(f"count.{kind}"), figure=figure, look=look))
        return counters

    def status(self) -> Message:
        if self._outcome:
            return self._outcome
        if self._cost:
            return self._wrong_try(told.lost_words(self.exercise, self._cost))
        meanwhile = _SOLUTION if self._is_helped else offer("skip", "puzzles.skip")
        return Message(told.task_words(self.exercise), [meanwhile, close_offer("leave")], has_controls=True)

    def pointer(self) -> Pointer | None:
        if not (self._hints_asked and self._way and self._way.moves):
            return None
        return Pointer(
            move=describe_moves(self._sandbox.position, self._way.moves[:1])[0]["move"], hint=self._hints_asked
        )

    def marked(self) -> list[int]:
        return self._marked

    def resume_text(self) -> str:
        return self._resume_text(format_items(self._sandbox.log))

    def _show(self, *, by_move: bool) -> None:
        sandbox = self._sandbox
        is_over = sandbox.is_solved or sandbox.has_unseen_news
        self.show_sandbox(sandbox, by_move=by_move)
        self.page.memory.last_try = (self.exercise["name"], "" if is_over else format_items(sandbox.log))
        self._gains = gains_in(self.exercise, sandbox)
        self._way = self._outcome = None
        self._marked = []
        self._hints_asked = 0
        if sandbox.is_solved:
            self._note("solved")
        self.page.start(self._judge() if is_over else self._search_on(), self.position)

    def _search_on(self) -> Flow[None]:
        self._way = yield from job(last_of(search_on(self.exercise, self._sandbox)))
        self._cost = self._way.cost if self._way.verdict == "lost" else None
        if self._way.verdict == "lost":
            self._note("missed")
        if self._hints_asked:
            self._tell_way(self._way)

    def _judge(self) -> Flow[None]:
        exercise = self.exercise
        sandbox = self._sandbox
        judged = None
        if sandbox.has_unseen_news:
            solution = sandbox_of(exercise, exercise["solution"]).moves
            rival = sandbox_of(exercise, (exercise["record"] or {}).get("rival", "")).moves
            verdict = yield from job(decisions.verdict(sight(sandbox.opening), sandbox.moves, solution, rival))
            self._note("missed" if verdict.mistake else "solved")
            judged = told.decision_words(verdict)
            if verdict.mistake:
                self._marked = marked_cards(verdict.mistake, sandbox.opening)
                self._outcome = self._wrong_try(judged)
                return
        comes_back = False
        if exercise["kind"] == "mistake":
            yield from self._noting("solved")
            events = (yield from self.page.history.archive.exercise_log()).events
            comes_back = not Course(events).is_solved_at_once(exercise["name"])
        elif exercise["kind"] == "lesson" and exercise["level"] == len(LESSONS[exercise["topic"]]):
            self.page.change_settings(hasHadLesson=True)
        words = sentences(
            told.solved_words(exercise, comes_back=comes_back), judged if exercise["kind"] == "puzzle" else None
        )
        self._outcome = Message(words, [self._next_offer(), close_offer("leave")], has_controls=True)

    def _wrong_try(self, words: Words) -> Message:
        return Message(words, [_TRY_AGAIN | {"look": "focused"}, _SOLUTION, close_offer("leave")], has_controls=True)

    def _hint(self) -> None:
        """If the way is still being searched for, it is told once it has been found."""
        self._hints_asked += 1
        if self._way:
            self._tell_way(self._way)
        elif not self._sandbox.is_solved and not self._sandbox.has_unseen_news:
            self.page.say(phrase("hint.thinking"))

    def _tell_way(self, way: GoalSearch) -> None:
        self.page.memory.helped_exercise = self.exercise["name"]
        if not way.moves:
            self.page.say_briefly(phrase(f"practice.{way.verdict}"))
            return
        (first,) = describe_moves(self._sandbox.position, way.moves[:1])
        self.page.say(phrase("practice.hint", move=move_words(first), n=len(way.moves) - 1))
        self._note("hinted")

    def _skip(self) -> Flow[None]:
        yield from self._noting("skipped")
        self.page.obey("puzzle", self._next_offer()["values"])


class SolutionMode(_Practising):
    """The solution plays by itself until the player steps."""

    def begin(self) -> None:
        solved = sandbox_of(self.exercise, self.exercise["solution"])
        self._moves = describe_moves(solved.opening, solved.moves)
        self._playing = Scope(self.scope)
        self._hints_asked = 0
        self.page.enter(self)
        self._show(0, by_move=False)
        self.page.start(self._play(), self._playing)

    def commands(self) -> Commands:
        return super().commands() | {"goTo": self._go_to, "hint": self._point_again}

    def move(self, intent: Intent) -> None:
        if intent["op"] in ("undo", "redo"):
            self._go_to(self._at + (1 if intent["op"] == "redo" else -1), by_move=True)
        else:
            self._playing.end()
            self.page.say(phrase("board.looking"))

    def status(self) -> Message:
        return Message(
            step_words(self._moves, self._at), [_TRY_AGAIN, self._next_offer() | {"look": "main"}], has_controls=True
        )

    def pointer(self) -> Pointer | None:
        return (
            Pointer(move=self._moves[self._at]["move"], hint=self._hints_asked) if self._at < len(self._moves) else None
        )

    def sheet(self) -> Part:
        return Part(name="solution", data=strip_of(self._moves, self._at))

    def resume_text(self) -> str:
        return self._resume_text(None)

    def _play(self) -> Flow[None]:
        while self._at < len(self._moves):
            yield from wait(_STEP_MS * self.page.surroundings.get("pace", 1))
            self._show(self._at + 1, by_move=True)

    def _go_to(self, at: int, *, by_move: bool = False) -> None:
        self._playing.end()
        self._show(min(max(at, 0), len(self._moves)), by_move=by_move)

    def _show(self, at: int, *, by_move: bool) -> None:
        self._at = at
        self._hints_asked = 0
        sandbox = sandbox_of(self.exercise, self.exercise["solution"])
        sandbox.step_back_to(at)
        self.show_sandbox(sandbox, by_move=by_move)

    def _point_again(self) -> None:
        self._hints_asked += 1
