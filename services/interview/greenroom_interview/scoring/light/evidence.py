"""Finds the passages that may address each statement, and measures each such pair."""

import re
from dataclasses import dataclass

import numpy as np

from greenroom_interview.scoring.light import conflicts, words
from greenroom_interview.scoring.light.passages import Passage, clauses, part_of
from greenroom_interview.scoring.light.reader import Inference, Matrix, Reader

_CANDIDATES = 3
# Entailment is nearly all of the cost. Every statement gets its best passage; the next best share what is left.
BUDGET_WORDS = 520
_UNRELATED_BELOW = 0.1
# An answer need not repeat a statement's example.
_EXAMPLE = re.compile(r"(?<=\w{2})(?:,? \(?(?:e\.g|for example|for instance)\b|[，（](?:例如|比如)).*", re.DOTALL)


@dataclass(frozen=True)
class Evidence:
    """What is measured about one passage and one statement."""

    statement: int
    passage: Passage
    aboutness: dict[str, float]
    """Signs that the passage is about the statement."""
    agreement: dict[str, float]
    """Signs that it agrees or disagrees."""
    state: Matrix


def gather(
    reader: Reader, question: str, statements: list[str], passages: list[Passage], budget: int = BUDGET_WORDS
) -> list[Evidence]:
    asked, claims = Passage(question), [Passage(_EXAMPLE.sub("", statement)) for statement in statements]
    compared = conflicts.subjects(asked.text, [claim.text for claim in claims])
    passages = [part for passage in passages for part in _by_subject(passage, compared)]
    if not passages:
        return []
    vectors = reader.embed([item.text for item in (asked, *claims, *passages)])
    claim_vectors, passage_vectors = vectors[1 : 1 + len(claims)], vectors[1 + len(claims) :]
    similarity = claim_vectors @ passage_vectors.T
    to_question = passage_vectors @ vectors[0]
    new_terms = np.array([[words.share(c.terms - asked.terms, p.terms) for p in passages] for c in claims])
    # A passage that merely sounds like the question is close to every statement.
    fit = similarity + 0.4 * new_terms - 0.25 * to_question
    pairs = _within_budget(fit, similarity, claims, passages, budget)
    inferences = reader.entail([(passages[column].text, claims[row].text) for row, column in pairs])
    every_term = frozenset().union(*(claim.terms for claim in claims))
    found = []
    for (row, column), inference in zip(pairs, inferences, strict=True):
        claim, passage = claims[row], passages[column]
        aboutness = _entailment_signs(inference) | {
            "similarity": float(similarity[row, column]),
            "similarity_to_question": float(to_question[column]),
            "statement_like_question": float(claim_vectors[row] @ vectors[0]),
            "fits_another_statement": float(fit[:, column].max() - fit[row, column]),
            "lags_best_passage": float(fit[row].max() - fit[row, column]),
            "only_statement": float(len(claims) == 1),
            "shared_terms": words.share(claim.terms, passage.terms),
            "shared_new_terms": float(new_terms[row, column]),
            "substance": min(1.0, len(passage.terms - asked.terms) / max(1, len(claim.terms - asked.terms))),
        }
        agreement = _entailment_signs(inference) | _conflict_signs(claim, passage, inference, compared, every_term)
        found.append(Evidence(row, passage, aboutness, agreement, inference.state))
    return found


def _entailment_signs(inference: Inference) -> dict[str, float]:
    total = np.logaddexp.reduce([inference.entailment, inference.neutrality, inference.contradiction])
    return {
        "entailment": float(np.exp(inference.entailment - total)),
        "contradiction": float(np.exp(inference.contradiction - total)),
        "entailment_odds": (inference.entailment - inference.neutrality) / 5,
        "contradiction_odds": (inference.contradiction - inference.neutrality) / 5,
    }


def _conflict_signs(
    claim: Passage, passage: Passage, inference: Inference, compared: frozenset[str], every_term: frozenset[str]
) -> dict[str, float]:
    """The more words the two share, the more a difference between them means."""
    shared = words.share(claim.terms, passage.terms)
    swapped = conflicts.swapped(claim.text, passage.text, compared)
    wrong_number = conflicts.wrong_number(claim.text, passage.text)
    mixed_up = words.share(passage.terms - claim.terms, every_term) if shared < 1 else 0.0
    return {
        "close_entailment": shared * (inference.entailment - inference.contradiction) / 5,
        "negation": conflicts.negation(claim.text, passage.text),
        "opposite": shared * conflicts.opposite(claim.text, passage.text),
        "swapped": float(swapped),
        "close_swapped": shared * swapped,
        "wrong_number": float(wrong_number),
        "close_wrong_number": shared * wrong_number,
        "mixed_up": shared * mixed_up,
    }


def _by_subject(passage: Passage, compared: frozenset[str]) -> list[Passage]:
    """Cuts "A does this, whereas B does that" in two, since the model loses track of who does what."""
    runs: list[list[Passage]] = []
    current = None
    for clause in clauses(passage) if len(compared) > 1 else [passage]:
        subject = conflicts.opens_with(clause.text, compared)
        if not runs or (subject and current and subject != current and min(clause.length, runs[-1][0].length) >= 3):
            runs.append([])
        runs[-1].append(clause)
        current = subject or current
    return [part_of(passage, run) for run in runs]


def _within_budget(
    fit: Matrix, similarity: Matrix, claims: list[Passage], passages: list[Passage], budget: int
) -> list[tuple[int, int]]:
    ranking = np.argsort(-fit, axis=1, kind="stable")[:, :_CANDIDATES]
    pairs, spent = [], 0.0
    for rank, columns in enumerate(ranking.T.tolist()):
        for row, column in enumerate(columns):
            cost = claims[row].length + passages[column].length
            if similarity[row, column] >= _UNRELATED_BELOW and (rank == 0 or spent + cost <= budget):
                pairs.append((row, column))
                spent += cost
    return pairs
