"""What the gateway reads beyond the common settings."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Literal

from pydantic import BaseModel, Field, IPvAnyNetwork, field_validator

from greenroom_common import settings


class Limit(BaseModel, frozen=True):
    per_minute: float = Field(gt=0, description="The lasting rate.")
    burst: int = Field(ge=1, description="How many requests may come at once.")


DEFAULT_LIMITS = {
    # For each user, or for each address where no sign-in is needed.
    "default": Limit(per_minute=1800, burst=300),
    "model": Limit(per_minute=120, burst=120),
    "draft": Limit(per_minute=180, burst=60),
    "upload": Limit(per_minute=120, burst=200),
    "speech": Limit(per_minute=30, burst=30),
    "transfer": Limit(per_minute=0.2, burst=5),
    # For each address, which a whole class may share.
    "register": Limit(per_minute=10, burst=100),
    "wrong_passwords_by_address": Limit(per_minute=20, burst=60),
    # The tight limit is on an account and address together, so that a stranger cannot cheaply lock someone out.
    "wrong_passwords": Limit(per_minute=2, burst=10),
    "wrong_passwords_by_account": Limit(per_minute=10, burst=100),
}


class Settings(settings.Settings):
    port: int = Field(8000, ge=0, le=65535, description="The port for the browser app and the REST API.")
    allowed_hosts: list[str] = Field([], description="The names by which people reach the gateway, beside localhost.")
    trusted_proxies: list[IPvAnyNetwork] = Field([], description="Networks whose X-Forwarded-For is believed.")
    registration: Literal["open", "invite"] | None = Field(
        None, description="By default `open` to this machine while no other can reach the gateway, else `invite`."
    )
    limits: dict[str, Limit] = Field({}, description="Rate limits to change, by class.")

    @field_validator("limits")
    @classmethod
    def _known_classes(cls, limits: dict[str, Limit]) -> dict[str, Limit]:
        if unknown := set(limits) - set(DEFAULT_LIMITS):
            raise ValueError(f"There is no class {min(unknown)!r}; the classes are {', '.join(DEFAULT_LIMITS)}")
        return limits

    @field_validator("allowed_hosts")
    @classmethod
    def _bare_names(cls, hosts: list[str]) -> list[str]:
        if any(mark in host for host in hosts for mark in "/:*"):
            raise ValueError("Give each name whole and alone, such as interview.example.edu, with no scheme or port")
        return [host.encode("idna").decode().lower() for host in hosts]

    @property
    def invite_required(self) -> bool:
        reachable = not is_loopback(self.host) or bool(self.allowed_hosts or self.trusted_proxies)
        return self.registration == "invite" if self.registration else reachable


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
