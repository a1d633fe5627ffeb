"""Plans five interviews of eight for each of fifteen jobs, skipping every question, and counts what comes again.

uv run python -m benchmarks.repeats [--days-apart N] [--show] [--matching]

The planner runs in this process with no provider. The adverts of the random jobs are made from the table of
occupations, under a title that people in the job reported.
"""

import argparse
import asyncio
import random
import time
from dataclasses import asdict
from datetime import UTC, datetime, timedelta

import numpy as np

from greenroom.aigateway.v1.aigateway_pb2 import CompareResponse
from greenroom.documents.v1 import documents_pb2, structure_pb2
from greenroom.interview.v1.interview_pb2 import CreateInterviewRequest
from greenroom.scoring.v1.scoring_pb2 import QUESTION_KIND_TECHNICAL
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_common.errors import Unavailable
from greenroom_documents.ingest.parsing import structure_of_text
from greenroom_documents.limits import Kind
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.documents import Documents
from greenroom_interview.coaching.progress.attempts import topic_of
from greenroom_interview.coaching.progress.schedule import Attempt
from greenroom_interview.coaching.progress.servicer import history_of
from greenroom_interview.planning.history import History
from greenroom_interview.planning.model_interviewer import ModelInterviewer
from greenroom_interview.planning.occupations.matching import by_meaning
from greenroom_interview.planning.occupations.table import occupations
from greenroom_interview.planning.planner import Planner
from greenroom_interview.prompts import Prompts

INTERVIEWS, RANDOM_JOBS, MOST_REPEATS, LEAST_KNOWLEDGE = 5, 10, 10, 10
CONDITIONS = (
    "Must pass a drug screen and background check",
    "A valid driver's license is required",
    "持有相关资格证书",
)
_ENGLISH = "".join(f"\n- {line}" for line in CONDITIONS[:2])
ADVERTS = {
    "backend": "Backend Engineer\nRequirements:\n- Design REST APIs in Python\n- Tune PostgreSQL and Redis" + _ENGLISH,
    "Java 校招": f"Java 开发工程师（校招）\n任职要求：\n1. 熟悉 Java 和 JVM\n2. 了解 Spring、MySQL\n3. {CONDITIONS[2]}",
    "nursing": "Registered Nurse\nDuties:\n- Assess patients and give medication\n- Mentor students" + _ENGLISH,
    "plumbing": "Plumber\nDuties:\n- Install and repair pipes and fixtures\n- Clear blocked drains" + _ENGLISH,
    "cooking": "Line Cook\nDuties:\n- Prepare dishes to our recipes\n- Keep the station clean" + _ENGLISH,
}
# Model-labelled: how the codes of the occupations that would do begin.
CHINESE_TITLES = {
    "宠物美容师": "39-2", "消防员": "33-2", "图书管理员": ("25-4", "43-4121"), "理发师": "39-501", "摄影师": "27-40",
    "翻译": "27-3091", "保安": "33-9", "测绘工程师": ("17-102", "17-3031"), "兽医": "29-1131", "空乘": "53-2031",
    "健身教练": ("39-9031", "27-2022", "29-9091"), "面包师": "51-3011", "园艺师": ("37-", "17-1012"), "记者": "27-3023",
    "导游": "39-701", "牙医": "29-102", "叉车工": "53-7", "保险理赔员": ("13-103", "43-9041"), "裁缝": "51-60",
    "化学分析员": ("19-2031", "19-4031"),
}  # fmt: skip


class Services:
    """The calls that the planner makes of the other services, answered by their own code."""

    def __init__(self, embed):
        self._embed = embed

    async def ReadStructure(self, request):
        found = structure_of_text(request.text, Kind.JOB)
        level = f"CAREER_LEVEL_{(found.level or 'unstated').upper()}"
        return documents_pb2.ReadStructureResponse(
            structure=structure_pb2.Structure(**asdict(found) | {"level": level})
        )

    async def Generate(self, request, timeout):
        raise Unavailable("NO_MODEL", "No provider is set up.")

    async def Compare(self, request, timeout):
        rows = await asyncio.to_thread(self._embed, list(request.texts))
        return CompareResponse(rows=np.asarray(rows, "<f4").tobytes())


def random_adverts():
    chance = random.Random(0)
    for job in chance.sample([each for each in occupations() if each.tasks and each.other_titles], RANDOM_JOBS):
        duties = "".join(f"\n- {task[0].upper()}{task[1:]}" for task in job.tasks[-3:])
        yield job.title, f"{chance.choice(job.other_titles)}\nDuties:{duties}{_ENGLISH}"


async def sit(services, advert, *, days_apart=0, **order):
    """Each interview's summary and questions, and the seconds that planning it took."""
    attempts, now, sittings = [], datetime.now(UTC), []

    async def history(_):
        return history_of(attempts, now) if attempts else History()

    planner = Planner(Documents(services), ModelInterviewer(Models(services), Prompts()), history)
    for number in map(str, range(INTERVIEWS)):
        began = time.perf_counter()
        summary, materials = await planner.prepare(number, CreateInterviewRequest(job_description=advert, **order))
        sittings.append((summary, list(materials.questions), time.perf_counter() - began))
        attempts += [Attempt(number, each.bank_id or each.text, topic_of(each), now, 0) for each in materials.questions]
        now += timedelta(days=days_apart, minutes=5)
    return sittings


def figures(sittings):
    asked = [question for _, questions, _ in sittings for question in questions]
    knowledge = {each.text: each for each in asked if each.kind == QUESTION_KIND_TECHNICAL}
    return {
        "asked": len(asked),
        "repeats": len(asked) - len({each.text for each in asked}),
        "knowledge": len(knowledge),
        "with a key": sum(bool(each.key_points) for each in knowledge.values()),
        "for any job": sum(not each.bank_id and "O*NET" not in each.source.reason for each in knowledge.values()),
        "eligibility": sum(line in each.text + each.source.quote for each in asked for line in CONDITIONS),
    }


async def measure(services, options):
    missed = []
    for name, advert in [*ADVERTS.items(), *random_adverts()]:
        sittings = await sit(services, advert, days_apart=options.days_apart)
        found = figures(sittings)
        print(f"{name}: {found}, slowest plan {max(seconds for *_, seconds in sittings):.2f} s")
        if found["repeats"] > MOST_REPEATS or found["knowledge"] < LEAST_KNOWLEDGE or found["eligibility"]:
            missed.append(name)
        if options.show:
            print(advert)
            for number, (_, questions, _) in enumerate(sittings, 1):
                print(f"  Interview {number}", *(f"    {each.text}" for each in questions), sep="\n")
    if missed:
        raise SystemExit(f"Missed the target: {', '.join(missed)}")


async def match_chinese(services):
    right = wrong = 0
    for title, codes in CHINESE_TITLES.items():
        found = await by_meaning(Models(services), None, title, [])
        print(title, found and found.title)
        right += bool(found and found.code.startswith(codes))
        wrong += bool(found and not found.code.startswith(codes))
    print(f"Of {len(CHINESE_TITLES)} Chinese titles, {right} were matched rightly and {wrong} wrongly.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days-apart", type=int, default=0, help="by default all five are on one evening")
    parser.add_argument("--show", action="store_true", help="print the adverts and the questions")
    parser.add_argument("--matching", action="store_true", help="match Chinese job titles to occupations instead")
    options, models = parser.parse_args(), BuiltinModels()
    models.embed(["warm"])
    services = Services(models.embed)
    asyncio.run(match_chinese(services) if options.matching else measure(services, options))


if __name__ == "__main__":
    main()
