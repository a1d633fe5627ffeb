"""The ways in which a provider fails, and what follows from each."""

from collections.abc import Sequence
from enum import StrEnum, auto

from greenroom_common.errors import Conflict, GreenroomError, InvalidInput, Unavailable


class Fault(StrEnum):
    UNREACHABLE = auto()
    OUTAGE = auto()
    TIMED_OUT = auto()
    THROTTLED = auto()
    QUEUE_FULL = auto()
    WRONG_URL = auto()
    WRONG_KEY = auto()
    WRONG_MODEL = auto()
    OUT_OF_CREDIT = auto()
    WRONG_REGION = auto()
    REJECTED = auto()
    BLOCKED = auto()
    TOO_LONG = auto()
    CUT_OFF = auto()
    BAD_REPLY = auto()


WORTH_RETRYING = frozenset({Fault.UNREACHABLE, Fault.OUTAGE, Fault.TIMED_OUT, Fault.THROTTLED, Fault.BAD_REPLY})
# A fault of one request, model or path must not shut a whole provider off for everyone.
TRIPS_BREAKER = frozenset(
    {Fault.UNREACHABLE, Fault.OUTAGE, Fault.TIMED_OUT, Fault.THROTTLED, Fault.WRONG_KEY, Fault.OUT_OF_CREDIT}
)
FINAL_REASONS = frozenset({"MODEL_REFUSED", "MODEL_CUT_OFF"})
"""The same request would fail the same way, so these are replayed to duplicates."""

_UNAVAILABLE = Unavailable, "MODEL_UNAVAILABLE"
_MISCONFIGURED = Conflict, "MODEL_MISCONFIGURED"
# From the most hopeful to the least: a caller hears of the provider that is likeliest to work next time.
_OUTCOMES: dict[Fault, tuple[type[GreenroomError], str, str]] = {
    Fault.QUEUE_FULL: (*_UNAVAILABLE, "has more calls waiting than it can answer in time. Try again shortly."),
    Fault.THROTTLED: (*_UNAVAILABLE, "asked for fewer calls. Try again shortly, or set its requests_per_second."),
    Fault.OUTAGE: (*_UNAVAILABLE, "is failing. Try again shortly."),
    Fault.TIMED_OUT: (*_UNAVAILABLE, "did not answer in time. Try again, or raise its deadline_scale."),
    Fault.UNREACHABLE: (*_UNAVAILABLE, "cannot be reached at its URL. Check the base URL and that the server runs."),
    Fault.BAD_REPLY: (Unavailable, "MODEL_BAD_REPLY", "gave a blank or unusable reply. Try again, or another model."),
    Fault.WRONG_URL: (*_MISCONFIGURED, "has a wrong URL: no such API is there. Check the base URL; most end in /v1."),
    Fault.WRONG_KEY: (*_MISCONFIGURED, "refused the API key. Set a valid key."),
    Fault.WRONG_MODEL: (
        *_MISCONFIGURED,
        "does not know the model name{model}. It is misspelt or has been retired: choose a model that it serves.",
    ),
    Fault.OUT_OF_CREDIT: (*_MISCONFIGURED, "is out of credit. Top the account up."),
    Fault.WRONG_REGION: (*_MISCONFIGURED, "does not serve this country or region. Choose another provider or model."),
    Fault.REJECTED: (*_MISCONFIGURED, "rejected the request. Run `greenroom doctor` to see why."),
    Fault.CUT_OFF: (Conflict, "MODEL_CUT_OFF", "ran out of tokens mid-reply. Turn thinking off or use another model."),
    Fault.TOO_LONG: (InvalidInput, "MODEL_REFUSED", "cannot read so long a text. Shorten it or enlarge the context."),
    Fault.BLOCKED: (InvalidInput, "MODEL_REFUSED", "blocked the content. Reword it."),
}


class ProviderFailure(Exception):
    """`said` holds the provider's own words, which may quote a prompt: only a connection test shows them."""

    def __init__(self, fault: Fault, *, said: str = "", retry_after_seconds: float = 0) -> None:
        super().__init__(fault)
        self.fault = fault
        self.said = said
        self.model = ""
        self.retry_after_seconds = retry_after_seconds


def describe(provider: str, fault: Fault, model: str = "") -> str:
    what = _OUTCOMES[fault][2].format(model=f' "{model}"' if model else "")
    return f'The model provider "{provider}" {what}'


def error_for(failures: Sequence[tuple[str, ProviderFailure]]) -> GreenroomError:
    """One error for a caller, from each provider's last failure."""
    order = list(_OUTCOMES)
    best = min((failure for _, failure in failures), key=lambda f: (order.index(f.fault), f.retry_after_seconds))
    kind, reason, _ = _OUTCOMES[best.fault]
    detail = " ".join(describe(provider, failure.fault, failure.model) for provider, failure in failures)
    return kind(reason, detail, retry_after_seconds=best.retry_after_seconds if kind is Unavailable else 0)


def interrupted() -> Unavailable:
    return Unavailable("MODEL_INTERRUPTED", "The model's reply broke off. Ask again.")
