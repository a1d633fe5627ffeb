"""One sitting at the terminal: finding or starting an interview, answering, and reading the report."""

import asyncio
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from greenroom_cli.failure import CommandError
from greenroom_cli.practice.api import Api, Json, Refused
from greenroom_cli.practice.conversation import Conversation
from greenroom_cli.practice.screen import Screen

EXPORT_FORMATS = {".md": "markdown", ".html": "html", ".json": "json"}
UNFINISHED = ("PREPARING", "READY", "IN_PROGRESS")
POLL_SECONDS = 0.25
COMMENTARY_PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Wishes:
    resume: Path | None
    job: Path | None
    question_list: Path | None
    notes: list[Path]
    options: Json
    """Fields that a request and an interview have in common."""
    minutes: int | None
    new: bool
    interview_id: str | None


class Sitting:
    def __init__(self, api: Api, screen: Screen) -> None:
        self._api = api
        self._screen = screen

    async def run(self, wishes: Wishes, save: Path | None) -> None:
        screen = self._screen
        screen.language = wishes.options.get("language", "en")
        stages = (await self._api.get("/v1/models"))["stages"]
        self._name_recipients(stages)
        path = _path(wishes.interview_id or await self._find_or_start(wishes))
        transcript = await self._opened(path)
        interview = transcript["interview"]
        screen.language = interview["language"]
        if interview["question"]:
            interview = await Conversation(self._api, screen, path, transcript).hold()
        if interview["question"]:
            screen.say("left")
        else:
            remarks = any(stage["stage"] == "REPORT" and stage["available"] for stage in stages)
            screen.report(await self._report(interview, remarks=remarks), with_feedback=interview["exam_mode"])
        if save:
            await self._save(interview, save)
        elif not interview["question"]:
            screen.say("more", url=self._api.url, id=interview["id"])

    def _name_recipients(self, stages: list[Json]) -> None:
        used = (stage for stage in stages if stage["stage"] in ("EXTRACTION", "EVALUATION", "FOLLOW_UP", "REPORT"))
        outside = {
            f"{each['label']} ({each['host']})" for stage in used for each in stage["providers"] if each["outside"]
        }
        if outside:
            self._screen.say("recipients", names=", ".join(sorted(outside)))

    async def _find_or_start(self, wishes: Wishes) -> str:
        order = dict(wishes.options)
        if wishes.resume or wishes.job:
            order["resume_id"] = await self._upload("resume", wishes.resume)
            order["job_id"] = await self._upload("job", wishes.job)
        if not (wishes.new or wishes.question_list or wishes.notes):
            for earlier in (await self._api.get("/v1/interviews", page_size=100))["interviews"]:
                if earlier["state"] in UNFINISHED and order.items() <= earlier.items():
                    self._screen.language = earlier["language"]
                    self._screen.say("going_on")
                    return str(earlier["id"])
            if not (wishes.resume or wishes.job):
                raise CommandError("No interview is unfinished. Start one with `greenroom practice RESUME`.")
        order["minutes"] = wishes.minutes
        order["question_list_id"] = await self._upload("questions", wishes.question_list)
        order["library_document_ids"] = [await self._upload("notes", file) for file in wishes.notes]
        with self._screen.busy("preparing"):
            return str((await self._api.post("/v1/interviews", order | {"request_id": uuid.uuid4().hex}))["id"])

    async def _upload(self, kind: str, file: Path | None) -> str:
        if file is None:
            return ""
        with self._screen.busy("reading", name=file.name):
            return str((await self._api.upload(kind, file))["id"])

    async def _opened(self, path: str) -> Json:
        """The transcript, as soon as there is a first question."""
        with self._screen.busy("preparing"):
            while True:
                transcript = await self._api.get(f"{path}/transcript")
                interview = transcript["interview"]
                if interview["state"] == "FAILED":
                    raise CommandError(interview["error"])
                if interview["state"] != "PREPARING" or interview["question"]:
                    return transcript
                await asyncio.sleep(POLL_SECONDS)

    async def _report(self, interview: Json, *, remarks: bool) -> Json:
        path = f"{_path(interview['id'])}/report"
        report = await self._api.get(path)
        # They are written once, so they wait for the last marks.
        marked = not any(turn["evaluation"]["waiting"] for each in report["questions"] for turn in each["turns"])
        if remarks and marked:
            with self._screen.busy("remarking"), suppress(Refused, TimeoutError):
                return await asyncio.wait_for(self._api.post(f"{path}/commentary"), COMMENTARY_PATIENCE_SECONDS)
        return report

    async def _save(self, interview: Json, file: Path) -> None:
        path = f"{_path(interview['id'])}/report/export"
        content = await self._api.download(path, format=EXPORT_FORMATS[file.suffix.lower()])
        try:
            await asyncio.to_thread(file.write_bytes, content)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self._screen.say("saved", file=file)


def _path(interview_id: str) -> str:
    return f"/v1/interviews/{quote(interview_id, safe='')}"
