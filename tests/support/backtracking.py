"""Finds text on which a regular expression's work grows faster than the text.

`re` does not say how much work it did, and a clock is too noisy to ask. So the pattern is run here by the same
backtracking, over `re`'s own parse of it, and the steps are counted.
"""

import random
import re
import sys
from functools import cache
from re import _compiler, _parser
from re import _constants as op

SINGLE = (op.LITERAL, op.NOT_LITERAL, op.IN, op.ANY)
REPEATS = (op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT)
COMMON_CHARACTERS = "aA1 \n.,-字!"
ENDINGS = ("", "\x01", "\n\x01", "a", "1d")
# A quick look, and then a longer one, which outlasts a lookbehind or a fixed count.
SCALES = (6, 36)
# A repeat with a modest bound gets only this many optional rounds, so that short texts show it levelling off.
MODEST_BOUND, SPARE_ROUNDS = 500, 3


def slow_input(pattern, method="finditer", tries=80):
    """A (start, repeated part, end) on which the work is more than linear, or None."""
    tree = _parser.parse(pattern.pattern, pattern.flags)
    if not any(kind in REPEATS and value[1] > MODEST_BOUND for kind, value in _nodes(tree)):
        return None
    counter, chance = _StepCounter(tree, method), random.Random(1)
    attacks = dict.fromkeys(_attack(tree, chance) for _ in range(tries))
    usual_depth = sys.getrecursionlimit()
    sys.setrecursionlimit(20_000)
    try:
        return next((each for each in attacks if all(counter.curves_up(*each, scale) for scale in SCALES)), None)
    finally:
        sys.setrecursionlimit(usual_depth)


def _nodes(tree):
    for kind, value in tree:
        yield kind, value
        inner = value[1] if kind is op.BRANCH else value if isinstance(value, tuple) else [value]
        for part in inner:
            if isinstance(part, _parser.SubPattern):
                yield from _nodes(part)


@cache
def _test_of(kind, value, flags):
    """`re` itself judges what takes one step: a character or an anchor."""
    node = (kind, list(value) if kind is op.IN else value)
    return _compiler.compile(_parser.SubPattern(_parser.State(), [node]), flags).match


def _leaf(kind, value, flags):
    return _test_of(kind, tuple(value) if kind is op.IN else value, flags)


def _attack(tree, chance):
    """Takes a walk through the pattern, and picks a stretch of it to repeat: often one round of a loop."""
    walked, loops = [], []

    def walk(part):
        for kind, value in part:
            if kind in SINGLE:
                listed = value if kind is op.IN else [(kind, value)]
                own = [chr(v if k is op.LITERAL else v[0]) for k, v in listed if k in (op.LITERAL, op.RANGE)]
                fitting = [*filter(_leaf(kind, value, tree.state.flags), [*own[:6], *COMMON_CHARACTERS])]
                # What has come before is the likeliest to be matched in two ways.
                again = [*filter(_leaf(kind, value, tree.state.flags), walked)]
                walked.append(chance.choice(again if again and chance.random() < 0.5 else fitting or "?"))
            elif kind is op.BRANCH:
                looping = [each for each in value[1] if each.getwidth()[1] > 1000]
                walk(chance.choice(looping if looping and chance.random() < 0.7 else value[1]))
            elif kind in REPEATS:
                for _ in range(max(value[0], chance.random() < 0.7)):
                    start = len(walked)
                    walk(value[2])
                    loops.extend([(start, len(walked))] * (value[1] > 1))
            elif kind in (op.SUBPATTERN, op.ASSERT):
                walk(value[-1])
            elif kind is op.ATOMIC_GROUP:
                walk(value)

    walk(tree)
    text = "".join(walked)
    start, end = sorted(chance.randint(0, len(text)) for _ in range(2))
    if loops and chance.random() < 0.8:
        start, end = chance.choice(loops)
    start = 0 if chance.random() < 0.35 else start
    repeated = text[start:end] + (chance.choice(COMMON_CHARACTERS) if chance.random() < 0.25 else "")
    return text[:start], repeated or " ", chance.choice(ENDINGS)


class _TooManySteps(Exception):
    pass


class _StepCounter:
    def __init__(self, tree, method):
        self._method, self._flags = method, tree.state.flags
        self._run = self._sequence(tree)

    def curves_up(self, start, repeated, end, scale):
        """Linear work grows as much from n to 2n as from 2n to 3n. Quadratic work grows about n² more."""
        try:
            first = self._count(start + repeated * scale + end, 300_000)
            second, third = (self._count(start + repeated * scale * n + end, 4 * first + 1000) for n in (2, 3))
        except _TooManySteps:
            return True
        return (third - second) - (second - first) > scale * scale / 4

    def _count(self, text, most):
        self._text, self._steps, self._most, self._groups = text, 0, most, {}

        def done(at):
            return at if self._method != "fullmatch" or at == len(text) else None

        at = 0
        while at <= len(text):
            end = self._run(at, done)
            if self._method in ("match", "fullmatch") or (self._method == "search" and end is not None):
                break
            at = max(at + 1, end or 0)
        return self._steps

    def _step(self):
        self._steps += 1
        if self._steps > self._most:
            raise _TooManySteps

    # A matcher takes a position and what to do `then`, and returns where the whole match ends, or None.

    def _sequence(self, tree):
        def chained(first, rest):
            return lambda at, then: first(at, lambda after: rest(after, then))

        *leading, matcher = [self._matcher(*node) for node in tree] or [lambda at, then: then(at)]
        for earlier in reversed(leading):
            matcher = chained(earlier, matcher)
        return matcher

    def _matcher(self, kind, value):
        if kind in (*SINGLE, op.AT):
            return self._single(_leaf(kind, value, self._flags))
        if kind is op.BRANCH:
            return self._branch(value[1])
        if kind is op.SUBPATTERN:
            return self._group(*value)
        if kind is op.POSSESSIVE_REPEAT:
            return _atomic(self._repeat(*value, greedy=True))
        if kind in REPEATS:
            return self._repeat(*value, greedy=kind is op.MAX_REPEAT)
        if kind is op.ATOMIC_GROUP:
            return _atomic(self._sequence(value))
        if kind in (op.ASSERT, op.ASSERT_NOT):
            return self._look(*value, wanted=kind is op.ASSERT)
        if kind is op.GROUPREF:
            return lambda at, then: self._single(re.compile(re.escape(self._groups.get(value, ""))).match)(at, then)
        raise NotImplementedError(kind)

    def _single(self, test):
        def match(at, then):
            self._step()
            return then(found.end()) if (found := test(self._text, at)) else None

        return match

    def _branch(self, choices):
        openings = [_leaf(*each[0], self._flags) if each and each[0][0] in SINGLE else None for each in choices]
        matchers = [*map(self._sequence, choices)]

        @cache
        def possible(character):
            return [matcher for opens, matcher in zip(openings, matchers, strict=True) if not opens or opens(character)]

        def match(at, then):
            self._step()
            for choice in possible(self._text[at : at + 1]):
                if (end := choice(at, then)) is not None:
                    return end
            return None

        return match

    def _group(self, number, added, removed, tree):
        outer, self._flags = self._flags, (self._flags | added) & ~removed
        inner, self._flags = self._sequence(tree), outer

        def match(at, then):
            def captured(end):
                self._groups[number] = self._text[at:end]
                return then(end)

            return inner(at, captured)

        return match

    def _repeat(self, least, most, tree, *, greedy):
        body = self._sequence(tree)
        most = min(most, least + SPARE_ROUNDS) if most <= MODEST_BOUND else most

        def match(at, then, count=0):
            def again():
                if count >= most:
                    return None
                return body(at, lambda end: match(end, then, count + 1) if end > at or count < least else None)

            def stop():
                return then(at) if count >= least else None

            first, second = (again, stop) if greedy else (stop, again)
            return end if (end := first()) is not None else second()

        return match

    def _look(self, direction, tree, *, wanted):
        inner, back = self._sequence(tree), tree.getwidth()[0] if direction < 0 else 0

        def match(at, then):
            return then(at) if (at >= back and inner(at - back, lambda end: end) is not None) == wanted else None

        return match


def _atomic(inner):
    return lambda at, then: None if (end := inner(at, lambda end: end)) is None else then(end)
