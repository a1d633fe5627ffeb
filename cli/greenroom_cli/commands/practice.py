"""Hold a mock interview in the terminal.

Run the same command again to go on with an interview that you left.
"""

import asyncio
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from greenroom_cli.configuration import DataDir
from greenroom_cli.failure import CommandError
from greenroom_cli.practice.api import Api
from greenroom_cli.practice.screen import Screen
from greenroom_cli.practice.sitting import EXPORT_FORMATS, Sitting, Wishes

app = typer.Typer(add_completion=False)


class Language(StrEnum):
    en = "en"
    zh = "zh"


class Level(StrEnum):
    junior = "junior"
    mid = "mid"
    senior = "senior"


class Tone(StrEnum):
    warm = "warm"
    neutral = "neutral"
    tough = "tough"


class Format(StrEnum):
    mixed = "mixed"
    screening = "screening"
    behavioural = "behavioural"
    deep_dive = "deep-dive"
    knowledge = "knowledge"


def _file(help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(exists=True, dir_okay=False, help=help_text)
    return option


@app.command()
def practice(
    resume: Annotated[
        Path | None,
        typer.Argument(exists=True, dir_okay=False, help="Your resume. Without it, your last interview goes on."),
    ] = None,
    job: Annotated[Path | None, _file("The job advert.")] = None,
    question_list: Annotated[Path | None, _file("Ask from this CSV, XLSX or JSON list of questions.")] = None,
    notes: Annotated[list[Path] | None, _file("Ask about these study notes. May be repeated.")] = None,
    questions: Annotated[int | None, typer.Option(min=1, max=30, help="How many questions; 8 by default.")] = None,
    minutes: Annotated[int | None, typer.Option(min=5, max=120, help="About how long, instead of --questions.")] = None,
    follow_ups: Annotated[int | None, typer.Option(min=0, max=5, help="The most per question; 2 by default.")] = None,
    language: Annotated[Language | None, typer.Option(help="By default the resume's.")] = None,
    level: Annotated[Level | None, typer.Option(help="By default judged from the resume and the advert.")] = None,
    tone: Annotated[Tone | None, typer.Option(help="How the interviewer speaks; neutral by default.")] = None,
    format_: Annotated[Format | None, typer.Option("--format", help="Which sorts of question to ask.")] = None,
    repeats: Annotated[bool, typer.Option("--repeats", help="Allow questions from earlier interviews.")] = False,
    exam: Annotated[bool, typer.Option("--exam", help="Hold feedback back until the end.")] = False,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, even if an interview is unfinished.")] = False,
    interview: Annotated[str | None, typer.Option(help="The id of an interview to go on with, or to review.")] = None,
    save: Annotated[Path | None, typer.Option(dir_okay=False, help="Save the report: .md, .html or .json.")] = None,
    url: Annotated[str | None, typer.Option(help="Another Greenroom's address. You will be asked to sign in.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Hold a mock interview in the terminal. Run the same command again to go on with one that you left."""
    if save and (save.suffix.lower() not in EXPORT_FORMATS or not save.parent.is_dir()):
        raise CommandError("Give --save a file that ends in .md, .html or .json, in a folder that exists.")
    if questions and minutes:
        raise CommandError("Give --questions or --minutes, not both.")
    options = {
        "question_count": questions,
        "max_follow_ups": follow_ups,
        "language": language and language.value,
        "level": level and level.value.upper(),
        "tone": tone and tone.value.upper(),
        "format": format_ and format_.name.upper(),
        "allow_repeats": repeats or None,
        "exam_mode": exam or None,
    }
    given = {name: value for name, value in options.items() if value is not None}
    wishes = Wishes(resume, job, question_list, notes or [], given, minutes, new, interview)
    credentials = None
    if url:
        credentials = {"username": typer.prompt("Username"), "password": typer.prompt("Password", hide_input=True)}

    async def sit() -> None:
        screen = Screen()
        address, token = (url, "") if url else await _local_owner(data_dir)
        async with Api(address, token, on_wait=screen.waiting_for) as api:
            if credentials:
                await api.sign_in(credentials)
            await Sitting(api, screen).run(wishes, save)

    asyncio.run(sit())


async def _local_owner(data_dir: Path | None) -> tuple[str, str]:
    from greenroom_cli.installation import connect
    from greenroom_cli.owner import owner_token

    settings = connect(data_dir)
    return settings.gateway_url, await owner_token(settings)
