"""Draws questions, feedback and the report. What users and models wrote is never read as markup or escape codes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.status import Status
from rich.table import Table
from rich.text import Text

from greenroom_cli.practice.api import Json
from greenroom_common.text.catalogue import Catalogue
from greenroom_common.text.controls import printable

WIDEST = 100
BAR_CELLS = 20
SIGNS = {"COVERED": ("✓", "green"), "MISSED": ("○", "yellow"), "CONTRADICTED": ("✗", "red")}
_WORDS = Catalogue("greenroom_cli.practice")


def plain(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)


class Screen:
    def __init__(self, console: Console | None = None) -> None:
        self.language = "en"
        self._console = console or Console()
        self._console.width = min(self._console.width, WIDEST)
        self._status: Status | None = None
        self._waiting_for = ""

    def word(self, key: str, **values: object) -> str:
        return _WORDS.say(self.language, key, **values)

    def say(self, key: str, **values: object) -> None:
        self._console.print(plain(self.word(key, **values), "dim"), soft_wrap=True)

    def warn(self, text: str) -> None:
        self._console.print(plain(text, "yellow"))

    @contextmanager
    def busy(self, key: str, **values: object) -> Iterator[None]:
        with self._console.status(plain(self.word(key, **values))) as self._status:
            yield
        self._status, self._waiting_for = None, ""

    def waiting_for(self, cause: str) -> None:
        if self._status and self._console.is_terminal:
            self._status.update(plain(cause, "yellow"))
        elif cause != self._waiting_for:
            self.warn(cause)
        self._waiting_for = cause

    def heading(self, interview: Json) -> None:
        self._console.rule(plain(interview["title"], "bold"), style="green")
        if interview["notice"]:
            self.warn(interview["notice"])
        self._console.print(plain(self.word("hint"), "dim"))

    def question(self, interview: Json, said: str) -> None:
        """`said` is all the words with which the open question was put."""
        question, count = interview["question"], interview["question_count"]
        number, _, nth = question["number"].partition("-F")
        title = self.word("question" if count else "place", number=number, count=count)
        lead_in = said.removesuffix(question["text"]).strip()
        body: list[RenderableType] = [plain(lead_in)] if lead_in else []
        body.append(plain(question["text"], "bold"))
        if nth:
            title += " · " + self.word("follow_up", nth=nth)
        elif (source := question["source"])["reason"]:
            quote = f" “{source['quote']}”" if source["quote"] not in question["text"] else ""
            body.append(plain(source["reason"] + quote, "dim"))
        self._console.print()
        self._console.print(Panel(Group(*body), title=plain(title), title_align="left", border_style="green"))

    def reply(self, text: str) -> None:
        self._console.print()
        self._console.print(Panel(plain(text), border_style="green"))

    def reminder(self, question: Json) -> None:
        self._console.print(plain(f"\n{question['text']}", "bold"))

    def marks(self, turn: Json, most_after_hints: int | None) -> None:
        hinted = " · " + self.word("hinted", most=most_after_hints) if most_after_hints else ""
        self._console.print(plain("\n" + self.word("marks", place=self._place_of(turn)) + hinted, "bold"))
        self._feedback(turn)

    def _place_of(self, turn: Json) -> str:
        number, _, nth = turn["question_number"].partition("-F")
        return self.word("follow_up_place" if nth else "place", number=number, nth=nth)

    def _feedback(self, turn: Json) -> None:
        evaluation = turn["evaluation"]
        if not (turn["skipped"] or evaluation["waiting"]):
            notes = [self.word("judged_by", name=evaluation["evaluator"])]
            notes += [self.word(flag) for flag in ("provisional", "rough") if evaluation[flag]]
            self._console.print(_bar(evaluation["score"]), plain("· " + " · ".join(notes), "dim"))
        feedback = self.word("withheld") if turn["withheld"] else evaluation["feedback"]
        self._console.print(plain(feedback), plain(evaluation["cause"], "dim"))
        self._list(
            (plain("!", "bold red"), plain(f"“{each['quote']}” {each['explanation']}"))
            for each in evaluation["concerns"]
        )
        self._list((plain(*SIGNS[point["verdict"]]), _evidence(point)) for point in evaluation["points"])

    def report(self, report: Json, *, with_feedback: bool) -> None:
        print_ = self._console.print
        if with_feedback:
            for turn in (turn for question in report["questions"] for turn in question["turns"]):
                print_(plain(f"\n{self._place_of(turn)} · {turn['question']}", "bold"))
                self._feedback(turn)
        print_()
        self._console.rule(plain(report["headline"], "bold"), style="green")
        if report["commentary"]:
            print_(plain(report["commentary"]), end="\n\n")
        self._list((plain(each["number"]), plain(each["text"]), self._outcome(each)) for each in report["questions"])
        if report["radar"]:
            print_()
            self._list((plain(axis["label"]), _bar(axis["score"])) for axis in report["radar"])
        if resume := report["resume"]:
            print_(plain("\n" + self.word("resume", score=resume["score"]), "bold"))
            self._list((plain("•"), plain(advice)) for advice in resume["advice"])
        print_(plain("\n" + self.word("next_steps"), "bold"))
        self._list((plain(f"{number}."), plain(step)) for number, step in enumerate(report["next_steps"], 1))
        print_()

    def _outcome(self, question: Json) -> Text:
        if question["skipped"] or question["waiting"]:
            return plain(self.word("skipped" if question["skipped"] else "waiting"), "dim")
        outcome = _bar(question["score"])
        if question["earned_back"]:
            outcome.append("\n" + self.word("earned_back", points=question["earned_back"]), "dim")
        if question["hint_count"]:
            outcome.append("\n" + self.word("hinted", most=question["most_score"]), "dim")
        return outcome

    def _list(self, rows: Iterable[tuple[Text, ...]]) -> None:
        table = Table.grid(padding=(0, 1))
        for row in rows:
            table.add_row(*row)
        for place, column in enumerate(table.columns):
            column.no_wrap, column.overflow = place != 1, "fold"
        if table.row_count:
            self._console.print(table)


def _bar(score: int) -> Text:
    filled = round(score * BAR_CELLS / 100)
    colour = "green" if score >= 70 else "yellow" if score >= 50 else "red"
    return Text.assemble(("━" * filled, colour), ("╌" * (BAR_CELLS - filled), "dim"), (f" {score:>3} / 100", "bold"))


def _evidence(point: Json) -> Text:
    return plain(point["point"]) + plain(f"\n“{point['quote']}”" if point["quote"] else "", "dim")
