"""Scores a resume as a document, by what can be counted in it. Each piece of advice names what it counted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from greenroom.interview.v1 import report_pb2
from greenroom_common.text.language import language_of
from greenroom_interview.domain.totals import rounded
from greenroom_interview.planning.brief import RESUME_WEIGHTS, Brief
from greenroom_interview.planning.builtin import advert
from greenroom_interview.planning.builtin import vocabulary as words
from greenroom_interview.planning.builtin.resume import Resume, has_figure, read_resume, word_count
from greenroom_interview.texts import say

# No resume puts a figure on every line; this share earns full marks.
ENOUGH_MEASURED = 0.6
ENOUGH_CLAIMS = 5
LONG_CLAIM_WORDS = 40
LONG_RESUME_WORDS = 1200
# A requirement is rarely met in the advert's own words, so this share of its terms counts as all of it.
ENOUGH_TERMS = 0.5
MOST_ADVICE = 6

Advise = Callable[..., str]


@dataclass
class Finding:
    share: float
    """Of the criterion's marks, from 0 to 1."""
    advice: list[str] = field(default_factory=list)


def review(brief: Brief) -> report_pb2.ResumeReview:
    resume = read_resume(brief.resume)

    def advise(key: str, **values: object) -> str:
        return say(brief.language, f"advice.{key}", **values)

    findings = {
        "results": _results(resume.claims, advise),
        "ownership": _ownership(resume.claims, advise),
        "completeness": _completeness(resume, advise),
        "concision": _concision(resume, advise),
    }
    weights = RESUME_WEIGHTS
    requirements = advert.requirements(brief.advert)
    # Words cannot be matched across languages, and what was not measured gets no mark.
    if requirements and language_of(brief.advert) == language_of(resume.text):
        findings["fit"], weights = _fit(resume, requirements, advise), brief.resume_weights
    earned = {name: rounded(weights[name] * max(0, min(1, finding.share))) for name, finding in findings.items()}
    by_loss = sorted(findings, key=lambda name: earned[name] - weights[name])
    advice = [line for name in by_loss for line in findings[name].advice][:MOST_ADVICE]
    return brief.resume_review(weights, earned, advice or [advise("rehearse")], "builtin")


def _results(claims: Sequence[str], advise: Advise) -> Finding:
    if not claims:
        return Finding(0)
    unmeasured = [claim for claim in claims if not has_figure(claim)]
    vague_gains = [claim for claim in unmeasured if words.CHANGE.search(claim)]
    measured = len(claims) - len(unmeasured)
    finding = Finding((measured + len(vague_gains) / 3) / max(len(claims), ENOUGH_CLAIMS) / ENOUGH_MEASURED)
    if measured < ENOUGH_MEASURED * len(claims):
        example = max(unmeasured, key=_begs_a_figure)
        key = "add_figures" if measured else "no_figures"
        finding.advice.append(advise(key, measured=measured, count=len(claims), line=example))
    return finding


def _begs_a_figure(claim: str) -> tuple[bool, ...]:
    driven = not any(pattern.search(claim) for pattern in (words.BYSTANDING, words.DUTY, words.HONOUR))
    return (
        driven,
        not words.BYSTANDING.search(claim),
        bool(words.CHANGE.search(claim)),
        bool(words.ACTION.search(claim)),
    )


def _ownership(claims: Sequence[str], advise: Advise) -> Finding:
    if not claims:
        return Finding(0)
    bystanding = [claim for claim in claims if words.BYSTANDING.search(claim)]
    rest = [claim for claim in claims if not words.BYSTANDING.search(claim)]
    passive = [claim for claim in rest if words.DUTY.search(claim) or not words.ACTION.search(claim)]
    finding = Finding((len(rest) - len(passive) / 2 + len(bystanding) / 4) / max(len(claims), ENOUGH_CLAIMS))
    if bystanding:
        finding.advice.append(advise("own_part", line=bystanding[0]))
    if duties := [claim for claim in passive if words.DUTY.search(claim)]:
        finding.advice.append(advise("duty", line=duties[0]))
    return finding


def _completeness(resume: Resume, advise: Advise) -> Finding:
    present = {
        "add_claims": len(resume.claims) >= ENOUGH_CLAIMS,
        "add_contact": bool(words.CONTACT.search(resume.text)),
        "add_dates": any(entry.dated for entry in resume.entries),
        "add_education": "education" in resume.sections or bool(words.SCHOOLING.search(resume.text)),
        "add_skills": "skills" in resume.sections or bool(words.SKILLS_LABEL.search(resume.text)),
    }
    return Finding(sum(present.values()) / len(present), [advise(key) for key, there in present.items() if not there])


def _concision(resume: Resume, advise: Advise) -> Finding:
    claims = resume.claims
    phrases = list(dict.fromkeys(found[0].lower() for found in words.STOCK_PHRASE.finditer(resume.text)))
    long_claims = [claim for claim in claims if word_count(claim) > LONG_CLAIM_WORDS]
    too_long = word_count(resume.text) > LONG_RESUME_WORDS
    repeated = len(claims) - len(set(claims))
    lost = 0.1 * min(5, len(phrases)) + (len(long_claims) + repeated) / max(1, len(claims)) + 0.25 * too_long
    # Saying nothing is not being concise.
    finding = Finding((1 - lost) * min(1, (1 + len(claims)) / ENOUGH_CLAIMS))
    if phrases:
        finding.advice.append(
            advise("stock_phrases", phrases=advise("comma").join(f"“{each}”" for each in phrases[:4]))
        )
    if long_claims:
        finding.advice.append(advise("long_line", line=max(long_claims, key=len)))
    if too_long:
        finding.advice.append(advise("long_resume"))
    return finding


def _fit(resume: Resume, requirements: Sequence[str], advise: Advise) -> Finding:
    covered = partial(advert.coverage, known=advert.terms(resume.text))
    shares = {line: min(1, covered(line) / ENOUGH_TERMS) for line in requirements}
    unmet = sorted((line for line, share in shares.items() if share < 0.5), key=shares.__getitem__)
    return Finding(sum(shares.values()) / len(shares), [advise("unmet", line=line) for line in unmet[:2]])
