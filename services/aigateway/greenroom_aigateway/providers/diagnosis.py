"""Reads a provider's error. Codes in the body come first, since one status means different things to each."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

import orjson

from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure

_BY_CODE = {
    "insufficient_quota": Fault.OUT_OF_CREDIT,
    "credit_balance_exhausted": Fault.OUT_OF_CREDIT,
    "organization_spend_limit_exceeded": Fault.OUT_OF_CREDIT,
    "project_spend_limit_exceeded": Fault.OUT_OF_CREDIT,
    "organization_usage_limit_exceeded": Fault.OUT_OF_CREDIT,
    "rate_limit_exceeded": Fault.THROTTLED,
    "slow_down": Fault.THROTTLED,
    "invalid_api_key": Fault.WRONG_KEY,
    "model_not_found": Fault.WRONG_MODEL,
    "DeploymentNotFound": Fault.WRONG_MODEL,
    "unsupported_country_region_territory": Fault.WRONG_REGION,
    "context_length_exceeded": Fault.TOO_LONG,
    "exceed_context_size_error": Fault.TOO_LONG,
    "content_filter": Fault.BLOCKED,
    "content_policy_violation": Fault.BLOCKED,
}
# For errors with no code of their own. Only the opening counts, since the rest may quote a prompt.
_BY_OPENING = {
    Fault.OUT_OF_CREDIT: re.compile(r"Your credit balance is too low|Key limit exceeded"),
    Fault.WRONG_KEY: re.compile(r"API key not valid|Please pass a valid API key"),
    Fault.WRONG_REGION: re.compile(r"User location is not supported|This model is not available in your region"),
    Fault.WRONG_MODEL: re.compile(
        r"model: |Not found the model |No endpoints found for |\S{1,200} is not (a valid model ID|found for API)"
    ),
    Fault.BLOCKED: re.compile(r".{1,200} requires moderation"),
    Fault.REJECTED: re.compile(r"No endpoints found that support"),
}
_BY_STATUS = {
    401: Fault.WRONG_KEY,
    402: Fault.OUT_OF_CREDIT,
    403: Fault.WRONG_KEY,
    405: Fault.WRONG_URL,
    408: Fault.TIMED_OUT,
    409: Fault.OUTAGE,
    413: Fault.TOO_LONG,
    429: Fault.THROTTLED,
    501: Fault.REJECTED,
}
_UNKNOWN_MODEL = re.compile(
    r"\bmodel\b[^,;]{0,120}?\b(not (be )?found|not exist)|(invalid|unknown|no such) model|supported (api )?model names"
    r"|\bmodel \S{1,200} (has been (deprecated|retired|decommissioned)|is no longer available)",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"context (length|size|window)|range of input length|prompt is too long", re.IGNORECASE)
_NO_IMAGES = re.compile(r"image input is not supported", re.IGNORECASE)
NO_SYSTEM_ROLE = re.compile(
    r"system (role|messages?|prompts?) (is |are )?not (supported|allowed)|not support '?system\b"
    r"|developer instruction is not enabled|roles must alternate|roles are supported, got system",
    re.IGNORECASE,
)
_SAID_CHARACTERS = 400


def diagnose(provider: Provider, status: int, body: bytes, headers: Mapping[str, str]) -> ProviderFailure:
    codes, message = _read_error(body)
    fault = _fault_of(provider, status, codes, message)
    # A refusal of a key tends to quote part of it, which replacing the whole would miss.
    said = "" if fault is Fault.WRONG_KEY else message
    if key := provider.api_key.get_secret_value():
        for secret in filter(None, (key, *key.split(":"))):
            said = said.replace(secret, "[key]")
    said = f"HTTP {status} {said[:_SAID_CHARACTERS]}".strip()
    return ProviderFailure(fault, said=said, retry_after_seconds=retry_after_seconds(headers))


def retry_after_seconds(headers: Mapping[str, str]) -> float:
    seconds = 0.0
    with suppress(ValueError, OverflowError):
        seconds = parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time()
    for name, unit in (("retry-after", 1), ("retry-after-ms", 0.001)):
        with suppress(ValueError):
            seconds = float(headers.get(name, "")) * unit
    return max(seconds, 0) if math.isfinite(seconds) else 0


def _read_error(body: bytes) -> tuple[list[str], str]:
    try:
        document = orjson.loads(body)
    except orjson.JSONDecodeError:
        return [], ""  # A web server's page says nothing that its status does not.
    if isinstance(document, list) and document:  # As Gemini sends it.
        document = document[0]
    error = (document.get("error") or document) if isinstance(document, dict) else document
    if not isinstance(error, dict):
        return [], str(error)[:4000]
    codes = [str(error[name]) for name in ("code", "type") if error.get(name) is not None]
    return codes, str(error.get("message") or error.get("detail") or "")[:4000]


def _fault_of(provider: Provider, status: int, codes: list[str], message: str) -> Fault:
    for fault, known in provider.kind.faults.items():
        if any(code in known for code in codes):
            return fault
    for code in codes:
        if code in _BY_CODE:
            return _BY_CODE[code]
    for fault, opening in _BY_OPENING.items():
        if opening.match(message):
            return fault
    if status in _BY_STATUS:
        return _BY_STATUS[status]
    if _UNKNOWN_MODEL.search(message):
        return Fault.WRONG_MODEL
    if _TOO_LONG.search(message):
        return Fault.TOO_LONG
    if status == 404 or 300 <= status < 400:
        return Fault.WRONG_URL
    # llama.cpp gives these two the status 500.
    unsupported = _NO_IMAGES.search(message) or NO_SYSTEM_ROLE.search(message)
    return Fault.REJECTED if 400 <= status < 500 or unsupported else Fault.OUTAGE
