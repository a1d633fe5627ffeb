import base64
import json
import uuid
from datetime import UTC, datetime
from urllib.parse import parse_qsl, urlsplit

import pytest

from greenroom_asr.assembler import Assembler, Segment
from greenroom_asr.iflytek.protocols import Account, Ast, Iat, ProviderError, Rtasr
from greenroom_asr.settings import Settings
from greenroom_asr.text import Language

ACCOUNT = Account("testapp1", "test-key", "test-secret")


def query(kind, account, now):
    return dict(parse_qsl(urlsplit(kind(account, Language.CHINESE).signed_url(now)).query))


def test_iat_signs_as_in_the_vendors_example():
    account = Account("", "keyxxxxxxxx8ee279348519exxxxxxxx", "secretxxxxxxxx2df7900c09xxxxxxxx")

    signed = query(Iat, account, datetime(2019, 7, 10, 7, 35, 43, tzinfo=UTC))

    assert base64.b64decode(signed["authorization"]).endswith(b'"Hp3Ty4ZkSBmL8jKyOLpQiv9Sr5nvmeYEH7WsL/ZO2Jg="')


def test_rtasr_signature():
    signed = query(Rtasr, Account("595f23df", "test-key", ""), datetime.fromtimestamp(1512041814, UTC))

    assert signed["signa"] == "OHvV8vLh9V/zSWQWkM2DhiBMT3o="


def test_ast_signature(monkeypatch):
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=1))

    assert (
        query(Ast, ACCOUNT, datetime(2025, 9, 4, 7, 38, 7, tzinfo=UTC))["signature"] == "b4LZndrnhfEItHdi44uFCKxTDoY="
    )


def test_the_vendors_correction_sequence_gives_its_sentence():
    packets = [
        (1, None, "给"),
        (2, [1, 1], "给 1385"),
        (3, [1, 2], "给 13856"),
        (4, [1, 3], "给 138569"),
        (21, [1, 20], "给 13856901234 充 100 元 话费"),
        (22, None, "。"),
    ]
    dialogue, assembler = Iat(ACCOUNT, Language.CHINESE), Assembler()

    for sn, rg, words in packets:
        result = {"sn": sn, "pgs": "rpl" if rg else "apd", "rg": rg, "ws": [{"cw": [{"w": w}]} for w in words.split()]}
        assembler.apply(dialogue.read(json.dumps({"code": 0, "data": {"status": 1, "result": result}})).segment)

    assert assembler.transcript.snapshot == "给13856901234充100元话费。"


@pytest.mark.parametrize("number", [int, str])
@pytest.mark.parametrize("encode", [dict, json.dumps])
@pytest.mark.parametrize("envelope", [{"action": "result", "code": "0"}, {"msg_type": "result", "res_type": "asr"}])
def test_ast_reads_either_envelope(envelope, encode, number):
    words = [{"cw": [{"w": word}]} for word in ("用", "Spring", " Boot")]
    data = {
        "seg_id": number(3),
        "cn": {"st": {"bg": number(10), "ed": number(900), "type": number(0), "rt": [{"ws": words}]}},
    }

    reply = Ast(ACCOUNT, Language.CHINESE).read(json.dumps({**envelope, "data": encode(data)}))

    assert reply.segment == Segment(3, "用Spring Boot", True, bg=10, ed=900)


@pytest.mark.parametrize(
    ("kind", "message", "lasting"),
    [
        (Ast, '{"msg_type":"result","res_type":"frc","data":{"normal":false}}', False),
        (Ast, '{"msg_type":"action","data":{"action":"end","code":"35002"}}', True),
        (Ast, '{"action":"error","code":"37002","data":""}', False),
        (Rtasr, '{"action":"error","code":"10110","data":""}', True),
        (Rtasr, '{"action":"result","data":"{}"}', False),
        (Iat, '{"code":11202}', False),
        (Iat, "[]", False),
    ],
)
def test_failures_say_whether_a_retry_can_help(kind, message, lasting):
    with pytest.raises(ProviderError) as failure:
        kind(ACCOUNT, Language.ENGLISH).read(message)

    assert failure.value.lasting is lasting


def test_missing_credentials_are_named_at_start_up():
    with pytest.raises(ValueError, match="GREENROOM_IFLYTEK_API_SECRET"):
        Settings(asr_provider="iflytek", iflytek_app_id="a", iflytek_api_key="k")
