"""iFlytek's three real-time protocols: how each signs, frames audio and reports. No I/O happens here."""

import base64
import hashlib
import hmac
import json
import uuid
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone
from email.utils import format_datetime
from typing import Any, ClassVar
from urllib.parse import quote, urlencode, urlsplit

from greenroom_asr.assembler import Segment
from greenroom_asr.text import Language, join


@dataclass(frozen=True)
class Account:
    app_id: str
    api_key: str = field(repr=False)
    api_secret: str = field(repr=False)
    url: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    """A segment is numbered from 0 and timed from the start of its session."""

    segment: Segment | None = None
    started: bool = False
    finished: bool = False


class ProviderError(Exception):
    """`code` is safe to log. A `lasting` failure, such as a wrong key or a spent allowance, is not worth a retry."""

    def __init__(self, code: str, *, lasting: bool = False) -> None:
        super().__init__(code)
        self.code = code
        self.lasting = lasting


class Dialogue(ABC):
    """What is said in one session."""

    usual_url: ClassVar[str]
    lasting_errors: ClassVar[frozenset[str]]
    greets: ClassVar[bool] = True
    """Audio has to wait for a `started` reply."""
    finishes_by_closing: ClassVar[bool] = False
    is_dictation: ClassVar[bool] = False
    """The server ends the session by itself after a minute, or after 10 s of silence."""

    def __init__(self, account: Account, language: Language) -> None:
        self._account = account
        self._language = language
        self._url = account.url or self.usual_url

    def signed_url(self, now: datetime) -> str:
        """Holds a signature, so it must never be logged."""
        return f"{self._url}?{_query(self._parameters(now))}"

    def read(self, message: str | bytes) -> Reply:
        try:
            return self._read(json.loads(message))
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise ProviderError("malformed reply") from error

    def audio(self, pcm: bytes) -> str | bytes:
        return pcm

    @abstractmethod
    def end(self) -> str | bytes: ...

    @abstractmethod
    def _parameters(self, now: datetime) -> dict[str, str]: ...

    @abstractmethod
    def _read(self, message: dict[str, Any]) -> Reply: ...

    def _error(self, code: object) -> ProviderError:
        return ProviderError(str(code)[:20], lasting=str(code) in self.lasting_errors)


class Iat(Dialogue):
    usual_url = "wss://iat-api.xfyun.cn/v2/iat"
    lasting_errors = frozenset({"10005", "10313", "10163", "11200", "11201", "11203"})
    greets = False
    is_dictation = True
    _opened = False

    def _parameters(self, now: datetime) -> dict[str, str]:
        url, date = urlsplit(self._url), format_datetime(now.astimezone(UTC), usegmt=True)
        signature = _sign(
            self._account.api_secret, f"host: {url.netloc}\ndate: {date}\nGET {url.path} HTTP/1.1", "sha256"
        )
        authorization = (
            f'api_key="{self._account.api_key}", algorithm="hmac-sha256", '
            f'headers="host date request-line", signature="{signature}"'
        )
        return {"authorization": _base64(authorization.encode()), "date": date, "host": url.netloc}

    def audio(self, pcm: bytes) -> str:
        data = {"status": int(self._opened), "format": "audio/L16;rate=16000", "encoding": "raw", "audio": _base64(pcm)}
        if self._opened:
            return json.dumps({"data": data})
        self._opened = True
        # Only Mandarin has corrections.
        spoken = {"language": "zh_cn", "dwa": "wpgs"} if self._language is Language.CHINESE else {"language": "en_us"}
        business = {"domain": "iat", "accent": "mandarin", "eos": 10_000, **spoken}
        return json.dumps({"common": {"app_id": self._account.app_id}, "business": business, "data": data})

    def end(self) -> str:
        return json.dumps({"data": {"status": 2}})

    def _read(self, message: dict[str, Any]) -> Reply:
        if message["code"]:
            raise self._error(message["code"])
        data = message.get("data") or {}
        finished = data.get("status") == 2
        if not (result := data.get("result")):
            return Reply(finished=finished)
        # Any packet may be replaced until the session ends, so none is final. The result's own times are reserved.
        segment = Segment(
            int(result["sn"]) - 1,
            _text(result["ws"]),
            pgs=result.get("pgs"),
            rg=_range(result, first_number=1),
            bg=10 * int(result["ws"][0].get("bg", 0)) if result["ws"] else None,
        )
        return Reply(segment, finished=finished)


class Rtasr(Dialogue):
    usual_url = "wss://rtasr.xfyun.cn/v1/ws"
    lasting_errors = frozenset({"10105", "10106", "10107", "10110"})
    finishes_by_closing = True

    def _parameters(self, now: datetime) -> dict[str, str]:
        app_id, seconds = self._account.app_id, str(int(now.timestamp()))
        digest = hashlib.md5(f"{app_id}{seconds}".encode(), usedforsecurity=False).hexdigest()
        language = "cn" if self._language is Language.CHINESE else "en"
        return {"appid": app_id, "ts": seconds, "signa": _sign(self._account.api_key, digest, "sha1"), "lang": language}

    def end(self) -> str | bytes:
        return b'{"end": true}'

    def _read(self, message: dict[str, Any]) -> Reply:
        if message["action"] == "error":
            raise self._error(message.get("code"))
        if message["action"] == "result":
            return Reply(_sentence(_data(message)))
        return Reply(started=message["action"] == "started")


class Ast(Dialogue):
    usual_url = "wss://office-api-ast-dx.iflyaisol.com/ast/communicate/v1"
    lasting_errors = frozenset(
        {"35001", "35002", "35004", "35005", "35010", "35014", "35017", "35020", "35031", "100002", "100012", "100019"}
    )
    _CHINA = timezone(timedelta(hours=8))
    _session_id = ""

    def _parameters(self, now: datetime) -> dict[str, str]:
        parameters = {
            "accessKeyId": self._account.api_key,
            "appId": self._account.app_id,
            "audio_encode": "pcm_s16le",
            "lang": "autodialect",
            "samplerate": "16000",
            "utc": now.astimezone(self._CHINA).strftime("%Y-%m-%dT%H:%M:%S%z"),
            "uuid": uuid.uuid4().hex,
        }
        return {**parameters, "signature": _sign(self._account.api_secret, _query(parameters), "sha1")}

    def end(self) -> str:
        return json.dumps({"end": True, "sessionId": self._session_id})

    def _read(self, message: dict[str, Any]) -> Reply:
        data = _data(message)
        # The vendor documents two envelopes: one has these fields inside `data`, the other beside it.
        envelope = message | data
        action, code = envelope.get("action"), str(envelope.get("code") or 0)
        if action == "error" or (action == "end" and code != "0"):
            raise self._error(code)
        if message.get("res_type") == "frc" and not data.get("normal"):
            raise ProviderError("frc")
        if action == "started":
            self._session_id = envelope.get("sessionId") or envelope.get("sid", "")
        return Reply(
            _sentence(data) if "cn" in data else None,
            started=action == "started",
            finished=action == "end" or data.get("ls") in (True, "true"),
        )


DIALOGUES: dict[str, type[Dialogue]] = {"ast": Ast, "rtasr": Rtasr, "iat": Iat}


def _data(message: dict[str, Any]) -> dict[str, Any]:
    data = message.get("data") or {}
    return dict(json.loads(data) if isinstance(data, str) else data)


def _sentence(data: dict[str, Any]) -> Segment:
    """`seg_id` counts messages, not sentences, and an interim's `ed` is 0."""
    sentence = data["cn"]["st"]
    correction = data | sentence
    return Segment(
        int(data["seg_id"]),
        _text([word for reading in sentence.get("rt", ()) for word in reading["ws"]]),
        final={"0": True, "1": False}.get(str(sentence.get("type"))),
        pgs=correction.get("pgs"),
        rg=_range(correction, first_number=0),
        bg=int(sentence["bg"]) if "bg" in sentence else None,
        ed=int(sentence.get("ed", 0)) or None,
    )


def _text(words: list[dict[str, Any]]) -> str:
    """Each word's first candidate is the one that was heard."""
    return join(word["cw"][0]["w"] for word in words if word["cw"])


def _range(result: dict[str, Any], *, first_number: int) -> tuple[int, int] | None:
    match result.get("rg"):
        case [first, last] if 0 <= int(first) <= int(last) >= first_number:
            return max(0, int(first) - first_number), int(last) - first_number
        case _:
            return None


def _query(parameters: dict[str, str]) -> str:
    return urlencode(sorted(parameters.items()), quote_via=quote)


def _sign(key: str, text: str, digest: str) -> str:
    return _base64(hmac.digest(key.encode(), text.encode(), digest))


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
