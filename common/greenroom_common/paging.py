"""Page sizes and tokens for lists ordered by time, then id."""

import base64
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import datetime
from typing import Any

from pydantic import AwareDatetime, TypeAdapter

from greenroom_common.errors import InvalidInput

DEFAULT_PAGE_SIZE = 20
MAX_PAGE_SIZE = 100

_position: TypeAdapter[tuple[datetime, str]] = TypeAdapter(tuple[AwareDatetime, str])


def page_size(asked: int, *, default: int = DEFAULT_PAGE_SIZE, most: int = MAX_PAGE_SIZE) -> int:
    if not 0 <= asked <= most:
        raise InvalidInput("INVALID_PAGE_SIZE", f"Ask for a page_size from 1 to {most}.")
    return asked or default


def offset(token: str) -> int:
    """For a list that can only be counted through, whose token is the number of items already seen."""
    if not re.fullmatch(r"[0-9]{0,9}", token):
        raise invalid_token()
    return int(token or 0)


def after(token: str, field: str = "created_at", *, newest_first: bool = True) -> dict[str, Any]:
    """The MongoDB filter for what follows `token`, in a list sorted by `field` and then `_id`."""
    if not token:
        return {}
    try:
        time, last_id = _position.validate_json(base64.urlsafe_b64decode(token))
    except ValueError:
        raise invalid_token() from None
    beyond = "$lt" if newest_first else "$gt"
    return {field: {beyond + "e": time}, "$or": [{field: {beyond: time}}, {"_id": {beyond: last_id}}]}


def split_page(found: list[dict[str, Any]], size: int, field: str = "created_at") -> tuple[list[dict[str, Any]], str]:
    """Takes up to `size + 1` documents and returns the page and the next page's token, empty on the last."""
    if len(found) <= size:
        return found, ""
    last = found[size - 1]
    return found[:size], token_after(last[field], last["_id"])


def token_after(time: datetime, last_id: str) -> str:
    return base64.urlsafe_b64encode(_position.dump_json((time, last_id))).decode()


async def every_page(call: Callable[[Any], Awaitable[Any]], request: Any) -> AsyncIterator[Any]:
    """Each reply of a listing RPC, to the last."""
    request.page_size = MAX_PAGE_SIZE
    yield (page := await call(request))
    while page.next_page_token:
        request.page_token = page.next_page_token
        yield (page := await call(request))


def invalid_token() -> InvalidInput:
    return InvalidInput("INVALID_PAGE_TOKEN", "Pass the previous page's next_page_token unchanged.")
