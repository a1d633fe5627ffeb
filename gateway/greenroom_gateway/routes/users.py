"""Administration of users, groups and invites. No route grants the admin role."""

from functools import partial
from typing import Any

from starlette.requests import Request

from greenroom.accounts.v1 import accounts_pb2
from greenroom_gateway.edge import edge_of
from greenroom_gateway.routes.accounts import Send
from greenroom_gateway.transcoding import ADMIN, Routes

routes = Routes("users", peer="accounts", service=accounts_pb2.DESCRIPTOR.services_by_name["AdminService"])


async def _at_once(request: Request, message: Any, send: Send) -> Any:
    """Drops this gateway's token checks for the account concerned or, for a whole group, for everyone."""
    try:
        return await send()
    finally:
        edge_of(request).access.forget(getattr(message, "user_id", None))


admin = partial(routes.rpc, policy=ADMIN)
admin("GET /v1/admin/users", "ListUsers")
admin("PUT /v1/admin/users/{user_id}/disabled", "SetDisabled", reply="account", around=_at_once)
admin("POST /v1/admin/users/{user_id}/reset-password", "ResetPassword", around=_at_once)
admin("DELETE /v1/admin/users/{user_id}", "DeleteUser", deadline_seconds=20, around=_at_once)
admin("GET /v1/admin/groups", "ListGroups")
admin("POST /v1/admin/groups", "CreateGroup", reply="group", status=201)
admin("DELETE /v1/admin/groups/{group_id}", "DeleteGroup", status=204, deadline_seconds=40, around=_at_once)
admin("PUT /v1/admin/groups/{group_id}/members/{user_id}", "AddMember", status=204, around=_at_once)
admin("DELETE /v1/admin/groups/{group_id}/members/{user_id}", "RemoveMember", status=204, around=_at_once)
admin("GET /v1/admin/invites", "ListInvites")
admin("POST /v1/admin/invites", "CreateInvite", status=201)
admin("DELETE /v1/admin/invites/{invite_id}", "DeleteInvite", status=204)
