"""How a result lies in Redis: a byte that names its form, the SHA-256 of its content, then the content."""

import zlib
from hashlib import sha256

import orjson
from grpc import StatusCode

from greenroom_common.errors import ERROR_BY_CODE, GreenroomError

COMPRESS_FROM_BYTES = 4096
_PLAIN, _DEFLATED = b"p", b"z"


def seal(content: bytes) -> bytes:
    checksum = sha256(content).digest()
    if len(content) >= COMPRESS_FROM_BYTES:
        return _DEFLATED + checksum + zlib.compress(content, 1)
    return _PLAIN + checksum + content


def unseal(sealed: bytes) -> bytes | None:
    """None if it is damaged."""
    form, checksum, body = sealed[:1], sealed[1:33], sealed[33:]
    try:
        content = zlib.decompress(body) if form == _DEFLATED else body
    except zlib.error:
        return None
    return content if sha256(content).digest() == checksum else None


def encode_error(error: GreenroomError) -> bytes:
    return orjson.dumps([error.code.name, error.reason, error.detail])


def decode_error(content: bytes) -> GreenroomError:
    code, reason, detail = orjson.loads(content)
    return ERROR_BY_CODE[StatusCode[code]](reason, detail)
