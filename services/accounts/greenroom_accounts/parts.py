"""What the three servicers work with."""

from dataclasses import dataclass

from greenroom_accounts.erasure import Erasure
from greenroom_accounts.groups import Groups
from greenroom_accounts.invites import Invites
from greenroom_accounts.mirror import Mirror
from greenroom_accounts.passwords import Passwords
from greenroom_accounts.sessions import Sessions
from greenroom_accounts.users import Users


@dataclass(frozen=True)
class Parts:
    users: Users
    groups: Groups
    invites: Invites
    mirror: Mirror
    sessions: Sessions
    passwords: Passwords
    erasure: Erasure
