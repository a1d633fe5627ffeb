"""Scores a resume as a document, by what can be counted in it. Each piece of advice names what it counted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from greenroom.interview.v1 import report_pb2
from greenroom_common.text import careers
from greenroom_common.text.careers import has_figure
from greenroom_common.text.language import language_of
from greenroom_common.text.words import length
from greenroom_interview.domain.totals import rounded
from greenroom_interview.planning.brief import RESUME_WEIGHTS, Brief
from greenroom_interview.planning.builtin import advert
from greenroom_interview.planning.builtin import vocabulary as words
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

    def advise(key: str, **values: object) -> str:
        return say(brief.language, f"advice.{key}", **values)

    findings = {
        "results": _results(brief.claims, advise),
        "ownership": _ownership(brief.claims, advise),
        "completeness": _completeness(brief, advise),
        "concision": _concision(brief, advise),
    }
    weights = RESUME_WEIGHTS
    requirements = brief.role.requirements
    # Words cannot be matched across languages, and what was not measured gets no mark.
    if requirements and language_of(brief.advert) == language_of(brief.resume):
        findings["fit"], weights = _fit(brief, requirements, advise), brief.resume_weights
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
    driven = not any(pattern.search(claim) for pattern in (careers.BYSTANDING, careers.DUTY, words.HONOUR))
    return (
        driven,
        not careers.BYSTANDING.search(claim),
        bool(words.CHANGE.search(claim)),
        bool(careers.ACTION.search(claim)),
    )


def _ownership(claims: Sequence[str], advise: Advise) -> Finding:
    if not claims:
        return Finding(0)
    bystanding = [claim for claim in claims if careers.BYSTANDING.search(claim)]
    rest = [claim for claim in claims if not careers.BYSTANDING.search(claim)]
    passive = [claim for claim in rest if careers.DUTY.search(claim) or not careers.ACTION.search(claim)]
    finding = Finding((len(rest) - len(passive) / 2 + len(bystanding) / 4) / max(len(claims), ENOUGH_CLAIMS))
    if bystanding:
        finding.advice.append(advise("own_part", line=bystanding[0]))
    if duties := [claim for claim in passive if careers.DUTY.search(claim)]:
        finding.advice.append(advise("duty", line=duties[0]))
    return finding


def _completeness(brief: Brief, advise: Advise) -> Finding:
    present = {
        "add_claims": len(brief.claims) >= ENOUGH_CLAIMS,
        "add_contact": bool(careers.CONTACT.search(brief.resume)),
        "add_dates": any(entry.dates for entry in (*brief.career.posts, *brief.career.projects)),
        "add_education": bool(brief.career.education),
        "add_skills": bool(brief.career.skills),
    }
    return Finding(sum(present.values()) / len(present), [advise(key) for key, there in present.items() if not there])


def _concision(brief: Brief, advise: Advise) -> Finding:
    claims = brief.claims
    phrases = list(dict.fromkeys(found[0].lower() for found in words.STOCK_PHRASE.finditer(brief.resume)))
    long_claims = [claim for claim in claims if length(claim) > LONG_CLAIM_WORDS]
    too_long = length(brief.resume) > LONG_RESUME_WORDS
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


def _fit(brief: Brief, requirements: Sequence[str], advise: Advise) -> Finding:
    covered = partial(advert.coverage, known=advert.terms(brief.resume))
    shares = {line: min(1, covered(line) / ENOUGH_TERMS) for line in requirements}
    unmet = sorted((line for line, share in shares.items() if share < 0.5), key=shares.__getitem__)
    return Finding(sum(shares.values()) / len(shares), [advise("unmet", line=line) for line in unmet[:2]])
