"""The rules for usernames, passwords and tokens."""

import hashlib
import re
import secrets
import unicodedata
from datetime import timedelta

from greenroom_common.errors import InvalidInput, Unauthenticated

MAX_NAME_LENGTH = 64
PASSWORD_LENGTHS = range(8, 1025)
TOKEN_LIFETIME = timedelta(days=30)
# A token in use is extended no more often than this, so that checking one is nearly always a read.
RENEWAL_INTERVAL = timedelta(days=1)
MAX_TOKENS = 100

_TOKEN = re.compile(r"([0-9a-f]{32})\.[\w-]{43}", re.ASCII)


def new_id() -> str:
    return secrets.token_hex(16)


def checked_username(username: str) -> str:
    username = " ".join(unicodedata.normalize("NFKC", username[: 4 * MAX_NAME_LENGTH]).split())
    allowed = all(unicodedata.category(each)[0] in "LMN" or each in "._-+@·' " for each in username)
    if not allowed or len(username) > MAX_NAME_LENGTH or not any(map(str.isalnum, username)):
        raise InvalidInput(
            "INVALID_USERNAME",
            f"Choose a username of 1 to {MAX_NAME_LENGTH} letters or digits; . _ - + @ are fine too.",
        )
    return username


def checked_group_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise InvalidInput("INVALID_GROUP_NAME", f"Give the group a name of 1 to {MAX_NAME_LENGTH} characters.")
    return name


def checked_password(password: str) -> str:
    if len(password) not in PASSWORD_LENGTHS:
        raise InvalidInput(
            "INVALID_PASSWORD", f"Choose a password of {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]:,} characters."
        )
    return password


def new_code() -> str:
    """For an invite, an owner link or a reset password: 100 bits that survive being read aloud or double-clicked."""
    return "".join(secrets.choice("0123456789abcdefghjkmnpqrstvwxyz") for _ in range(20))


def new_token(user_id: str) -> str:
    """Begins with the account's id, so that one read finds everything a check needs."""
    return f"{user_id}.{secrets.token_urlsafe(32)}"


def holder_of(token: str) -> str:
    if match := _TOKEN.fullmatch(token):
        return match[1]
    raise invalid_token()


def digest(secret: str) -> str:
    """What is stored in place of a token or code. They are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def invalid_token() -> Unauthenticated:
    return Unauthenticated("INVALID_TOKEN", "This token has expired or was revoked. Sign in again.")
