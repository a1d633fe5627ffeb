"""Writes a report as Markdown or as a printable page. Whatever a user or a model wrote stays text in both."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import jinja2

from greenroom.asr.v1 import delivery_pb2
from greenroom.interview.v1 import report_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import InvalidInput
from greenroom_interview.reports.report import criterion_label
from greenroom_interview.reports.turns import captioned
from greenroom_interview.texts import say

TEMPLATES = {"markdown": "report.md.j2", "html": "report.html.j2"}
VERDICT_NAMES = {
    scoring_pb2.VERDICT_COVERED: "covered",
    scoring_pb2.VERDICT_MISSED: "missed",
    scoring_pb2.VERDICT_CONTRADICTED: "contradicted",
}
RADAR_RADIUS = 100

# What is markup anywhere, then what is markup only at the start of a line or as a list's number.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]|^[-+=]|(?:(?<=^\d)|(?<=^\d\d)|(?<=\d{3}))[.)](?=\s|$)", re.MULTILINE)


class Spoke(NamedTuple):
    axis: report_pb2.RadarAxis
    x: float
    y: float


def export(report: report_pb2.Report, format_name: str) -> str:
    if format_name not in TEMPLATES:
        raise InvalidInput("UNKNOWN_FORMAT", 'Set `format` to "markdown" or "html".')
    template, language = _environment().get_template(TEMPLATES[format_name]), report.language
    return template.render(
        report=report,
        say=lambda key, **values: say(language, f"export.{key}", **values),
        captioned=partial(captioned, language),
        label=partial(criterion_label, language),
        delivery=partial(_delivery, language),
    )


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=jinja2.select_autoescape(["html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"line": _markdown_line, "quoted": _markdown_quote, "verdict": VERDICT_NAMES.get}
    environment.globals |= {"spokes": _spokes, "highlighted": _highlighted}
    return environment


def _markdown_line(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _markdown_quote(text: str) -> str:
    return "\n".join(f"> {_markdown_line(line)}  " if line.strip() else ">" for line in text.strip().splitlines())


def _delivery(language: str, delivery: delivery_pb2.Delivery) -> str:
    unit = "characters" if delivery.pace_unit == delivery_pb2.PACE_UNIT_CHARACTERS else "words"
    return say(
        language,
        "export.delivery_figures",
        seconds=round(delivery.duration_seconds),
        pace=round(delivery.pace_per_minute),
        unit=say(language, f"export.{unit}"),
        pauses=delivery.long_pause_count,
        fillers=delivery.filler_count,
    )


def _spokes(axes: Sequence[report_pb2.RadarAxis]) -> list[Spoke]:
    angles = (2 * math.pi * index / len(axes) for index in range(len(axes)))
    return [
        Spoke(axis, RADAR_RADIUS * math.sin(angle), -RADAR_RADIUS * math.cos(angle))
        for axis, angle in zip(axes, angles, strict=True)
    ]


def _highlighted(turn: turn_pb2.Turn) -> Iterator[tuple[str, str]]:
    """The whole answer in pieces, each with the verdict that it is evidence for, or with ""."""
    answer, done = turn.answer, 0
    quoted = [point for point in turn.evaluation.points if point.quote and point.quote in answer]
    for point in sorted(quoted, key=lambda each: answer.index(each.quote)):
        start = answer.index(point.quote)
        start, end = max(done, start), max(done, start + len(point.quote))
        yield answer[done:start], ""
        yield answer[start:end], VERDICT_NAMES[point.verdict]
        done = end
    yield answer[done:], ""
