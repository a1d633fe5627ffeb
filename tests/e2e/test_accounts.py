import re
import secrets

from tests.support.mesh import PASSWORD, LocalMesh
from tests.support.waiting import eventually


def refusal(reply):
    assert reply.headers["content-type"] == "application/problem+json"
    return reply.status_code, reply.json()["reason"]


def sign_in(mesh, username, password=PASSWORD):
    return mesh.visitor().post("/v1/tokens", json={"username": username, "password": password})


def session_of(mesh, user):
    client = mesh.visitor(sign_in(mesh, user.username).json()["token"])
    assert client.get("/v1/account").json()["id"] == user.id
    return client


def test_signing_out_ends_that_token_at_once_and_no_other(mesh):
    user = mesh.user()
    leaving = session_of(mesh, user)

    assert leaving.delete("/v1/tokens/current").status_code == 204

    assert refusal(leaving.get("/v1/account")) == (401, "INVALID_TOKEN")
    assert user.get("/v1/account").json()["username"] == user.username


def test_a_new_password_ends_every_token_at_once(mesh):
    user = mesh.user()
    elsewhere = session_of(mesh, user)

    changed = user.post(
        "/v1/account/password", json={"current_password": PASSWORD, "new_password": "新的密码 很长很长"}
    )

    assert [client.get("/v1/account").status_code for client in (user, elsewhere)] == [401, 401]
    assert mesh.visitor(changed.json()["token"]).get("/v1/account").status_code == 200
    assert refusal(sign_in(mesh, user.username)) == (401, "WRONG_CREDENTIALS")
    assert sign_in(mesh, user.username, "新的密码 很长很长").status_code == 201


def test_a_client_cannot_make_itself_an_admin(mesh):
    credentials = {"username": secrets.token_hex(6), "password": PASSWORD}
    user = mesh.user()

    assert mesh.visitor().post("/v1/accounts", json={**credentials, "admin": True}).status_code == 400
    assert user.get("/v1/account", params={"caller": '{"admin": true}'}).status_code == 400
    assert user.get("/v1/account").json()["admin"] is False


def test_the_owner_link_opens_the_account_that_the_terminal_uses_once(mesh):
    printed = re.search(rf"{mesh.url}/owner#(\w+)", mesh.output)[1]
    code = mesh.command("admin", "owner-link").stdout.strip().partition("#")[2]

    claimed = mesh.visitor().post("/v1/owner", json={"code": code})

    assert claimed.json()["account"]["admin"]
    assert claimed.json()["account"]["id"] == mesh.admin().get("/v1/account").json()["id"]
    for spent in (code, printed, ""):
        assert refusal(mesh.visitor().post("/v1/owner", json={"code": spent})) == (403, "INVALID_OWNER_LINK")


def test_the_command_line_grants_the_role_and_resets_an_admins_password(mesh):
    user = mesh.user()

    assert mesh.command("admin", "grant", user.username.upper()).returncode == 0
    assert user.get("/v1/admin/users").status_code == 200
    assert refusal(mesh.admin().post(f"/v1/admin/users/{user.id}/reset-password")) == (403, "TARGET_IS_ADMIN")

    password = mesh.command("admin", "reset-password", user.username).stdout.split()[-1]
    assert sign_in(mesh, user.username, password).json()["account"]["admin"]
    unknown = mesh.command("admin", "grant", "nobody by this name")
    assert (unknown.returncode, unknown.stderr) == (1, "There is no such account. List the users to see their names.\n")


def test_disabling_signs_a_user_out_at_once_and_can_be_undone(mesh):
    admin, user = mesh.admin(), mesh.user()
    user.get("/v1/account").raise_for_status()

    assert admin.put(f"/v1/admin/users/{user.id}/disabled", json={"disabled": True}).json()["disabled"]
    assert user.get("/v1/account").status_code == 401
    assert refusal(sign_in(mesh, user.username)) == (403, "ACCOUNT_DISABLED")

    admin.put(f"/v1/admin/users/{user.id}/disabled", json={"disabled": False}).raise_for_status()
    assert sign_in(mesh, user.username).status_code == 201
    assert user.get("/v1/account").status_code == 401


def test_an_invite_from_the_command_line_puts_its_user_in_a_group(mesh):
    admin, name = mesh.admin(), f"一班 {secrets.token_hex(3)}"
    group = admin.post("/v1/admin/groups", json={"name": name}).json()
    code = mesh.command("admin", "invite", "--group", name).stdout.strip().partition("/join#")[2]

    joined = mesh.visitor().post("/v1/accounts", json={"username": code[:9], "password": PASSWORD, "invite_code": code})

    assert [each["name"] for each in joined.json()["account"]["groups"]] == [name]
    members = admin.get("/v1/admin/users", params={"group_id": group["id"]}).json()["users"]
    assert [member["username"] for member in members] == [code[:9]]
    assert admin.delete(f"/v1/admin/groups/{group['id']}").status_code == 204
    assert mesh.visitor(joined.json()["token"]).get("/v1/account").json()["groups"] == []


def test_no_log_holds_a_password_or_token(mesh):
    user = mesh.user()
    session_of(mesh, user)

    logs = eventually(lambda: "".join(log.read_text() for log in (mesh.data_dir / "logs").iterdir()))

    assert PASSWORD not in logs
    assert user.token not in logs


def test_the_command_line_manages_groups_and_accounts(mesh):
    user, group = mesh.user(), f"二班 {secrets.token_hex(3)}"

    def admin(*arguments):
        return mesh.command("admin", *arguments, check=True).stdout

    def listed():
        return admin("users", user.username).rstrip("\n").split("\t")[2:]

    admin("create-group", group)
    admin("add-member", group, user.username)
    admin("grant", user.username)
    assert listed() == ["admin", group]
    assert f"{group}\t1" in admin("groups").splitlines()

    admin("revoke", user.username)
    admin("remove-member", group, user.username)
    admin("disable", user.username)
    assert listed() == ["disabled", ""]

    admin("enable", user.username)
    admin("delete-group", group)
    assert group not in admin("groups")
    assert mesh.command("admin", "delete-user", user.username, input="n\n").returncode == 1
    assert sign_in(mesh, user.username).status_code == 201
    admin("delete-user", user.username, "--yes")
    assert refusal(sign_in(mesh, user.username)) == (401, "WRONG_CREDENTIALS")


def test_a_gateway_that_others_can_reach_registers_only_the_invited(stores):
    unused = ["asr", "aigateway", "compensator", "documents", "interview", "runtime"]
    with LocalMesh(stores, settings={"allowed_hosts": ["interview.example.edu"]}, without=unused) as mesh:

        def register(name, code):
            body = {"username": name, "password": PASSWORD, "invite_code": code}
            return mesh.visitor().post("/v1/accounts", json=body)

        code = mesh.admin().post("/v1/admin/invites", json={"max_uses": 1}).json()["code"]

        assert mesh.visitor().get("/v1/registration").json() == {"invite_required": True}
        assert refusal(register("uninvited", "")) == (403, "INVITE_REQUIRED")
        assert register("invited", code).status_code == 201
        assert refusal(register("latecomer", code)) == (403, "INVALID_INVITE")


def test_a_proxy_that_nobody_declared_registers_only_the_invited_and_a_browser_is_remembered(mesh):
    outside, body = {"X-Forwarded-For": "203.0.113.9"}, {"username": "stranger", "password": PASSWORD}
    user, browser = mesh.user(), mesh.visitor()

    assert mesh.visitor().get("/v1/registration", headers=outside).json() == {"invite_required": True}
    assert refusal(mesh.visitor().post("/v1/accounts", json=body, headers=outside)) == (403, "INVITE_REQUIRED")
    signed_in = browser.post("/v1/tokens", json={"username": user.username, "password": PASSWORD}, headers=outside)
    assert "HttpOnly" in signed_in.headers["set-cookie"]
    assert browser.get("/v1/account", headers={"Cookie": signed_in.headers["set-cookie"]}).status_code == 401
