"""Reads the bank's data files, where each text is written as `English | 中文`."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from greenroom_common.text.language import LANGUAGES
from greenroom_interview.planning.bank.model import Area, Bank, BankQuestion, FollowUp, KeyPoint, Kind, Topic

FOLDER = Path(__file__).parent
_loading = threading.Lock()


@cache
def topic_ids() -> frozenset[str]:
    """Reads no file, so the event loop may call it."""
    return frozenset(path.stem for path in (FOLDER / "topics").glob("*.yaml"))


def load_bank(language: str) -> Bank:
    """Reads the files on first use only. That takes a moment, so call it off the event loop."""
    with _loading:  # A class that starts together would otherwise read them once each.
        return _bank(language)


@cache
def _bank(language: str) -> Bank:
    areas = {
        area_id: Area(
            area_id,
            in_language(language, entry["name"]),
            entry["profession"],
            tuple(entry["titles"]),
            tuple(entry.get("occupations", ())),
        )
        for area_id, entry in _read(FOLDER / "areas.yaml")["areas"].items()
    }
    topics = {path.stem: _topic(path, areas, language) for path in sorted((FOLDER / "topics").glob("*.yaml"))}
    return Bank(areas, topics, {question.id: question for topic in topics.values() for question in topic.questions})


@cache
def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


def in_language(language: str, both: str) -> str:
    return dict(zip(LANGUAGES, both.split(" | "), strict=True))[language or "en"]


def _topic(path: Path, areas: dict[str, Area], language: str) -> Topic:
    entry = _read(path)
    kind = entry.get("kind", "technical")
    return Topic(
        id=path.stem,
        name=in_language(language, entry["name"]),
        areas=tuple(areas[area_id] for area_id in entry["areas"]),
        terms=tuple(entry.get("terms", ())),
        needs_mention=entry.get("needs_mention", False),
        questions=tuple(_question(question, path.stem, kind, language) for question in entry["questions"]),
    )


def _question(entry: dict[str, Any], topic: str, kind: Kind, language: str) -> BankQuestion:
    points = [*entry["essential"], *entry["further"]]
    return BankQuestion(
        id=entry["id"],
        topic=topic,
        level=entry["level"],
        kind=kind,
        text=in_language(language, entry["text"]),
        key_points=tuple(
            KeyPoint(in_language(language, point), essential=number <= len(entry["essential"]))
            for number, point in enumerate(points, 1)
        ),
        misconceptions=tuple(in_language(language, mistake) for _, mistake in sorted(entry["misconceptions"].items())),
        scope=in_language(language, entry["scope"]),
        hints=tuple(in_language(language, hint) for hint in entry["hints"]),
        model_answer=in_language(language, entry["answer"]),
        follow_ups=tuple(
            FollowUp(in_language(language, text), (number - 1,)) for number, text in entry["follow_ups"].items()
        ),
    )
