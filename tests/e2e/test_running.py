"""`greenroom up` with stores of its own. The tests share one installation; retention, which empties it, is last."""

import json
import signal
import stat
import zipfile
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
import pytest
from pymongo import MongoClient
from pymongo.errors import OperationFailure
from redis import AuthenticationError, Redis

from greenroom_cli.local.folder import started_at
from greenroom_cli.services import service_modules
from tests.support.candidate import answer, begin_interview, make_belongings, ok
from tests.support.mesh import PASSWORD, LocalMesh, free_port
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def own():
    with LocalMesh(model=True, without=["asr"], config="[limits.wrong_passwords]\nper_minute = 0.1\nburst = 2") as mesh:
        yield mesh


def family(mesh):
    return psutil.Process(mesh.process.pid).children(recursive=True)


def retried(send):
    """As a client should: again, for as long as the reply says to."""
    return eventually(lambda: (reply := send()).status_code != 503 and reply, 120)


def sign_in(mesh, username, password=PASSWORD):
    return mesh.visitor().post("/v1/tokens", json={"username": username, "password": password})


def test_status_gives_each_servers_own_pid_and_address(own):
    listed = json.loads(own.command("status", "--json").stdout)

    assert {each["name"] for each in listed} == {"redis", "mongodb", "rabbitmq", *service_modules()} - {
        "asr",
        "examiner",
    }
    for each in listed:
        sockets = psutil.Process(each["pid"]).net_connections()
        assert int(each["address"].split(":")[1]) in {s.laddr.port for s in sockets if s.status == "LISTEN"}


def test_other_machines_and_other_local_accounts_are_kept_out(own):
    urls = [urlsplit(own.settings.require(name)) for name in ("redis_url", "mongodb_url", "amqp_url")]
    secrets = [own.settings.require("service_secret"), *(url.password for url in urls)]
    processes = [process for process in family(own) if started_at(process.pid)]

    listening = {s.laddr.ip for process in processes for s in process.net_connections() if s.status == "LISTEN"}
    assert listening <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    assert not any(secret in " ".join(process.cmdline()) for process in processes for secret in secrets)
    shared = [path.name for path in own.data_dir.iterdir() if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]
    assert set(shared) <= {"greenroom.toml"}
    with pytest.raises(AuthenticationError), Redis("127.0.0.1", urls[0].port, retry=None) as redis:
        redis.get("anything")
    with pytest.raises(OperationFailure, match="auth"), MongoClient("127.0.0.1", urls[1].port) as mongo:
        mongo.greenroom.accounts_users.find_one()


def test_a_second_up_is_told_what_to_do(own, tmp_path):
    same_folder = own.command("up", "--port", free_port())
    same_port = own.command("up", "--port", own.port, "--data-dir", tmp_path)

    assert (same_folder.returncode, same_port.returncode) == (1, 1)
    assert same_folder.stderr.startswith(f"Greenroom is already running from {own.data_dir}, at {own.url}.")
    assert same_port.stderr.startswith(f"Port {own.port} is in use.")
    own.wait_until_ready()


def test_doctor_checks_the_stores_and_names_a_wrong_key(own):
    own.model.cue(status=401)
    examined = own.command("doctor")
    own.model.reset()

    verdicts = {line[6:28].strip(): line[:4].strip() for line in examined.stdout.splitlines()[:-2]}
    assert examined.returncode == 1
    assert [subject for subject, verdict in verdicts.items() if verdict == "FAIL" and subject != "disk"] == [
        "default: key"
    ]
    assert {"redis", "mongodb", "rabbitmq", "runtime", "gateway"} <= set(verdicts)


@pytest.mark.parametrize("store", ["mongodb", "redis"])
def test_a_token_that_the_gateway_has_never_seen_works_while_a_store_is_frozen(own, store):
    user = own.user()
    interview_id = begin_interview(user)
    unseen = own.visitor(ok(sign_in(own, user.username))["token"])

    with own.frozen(store):
        reply = retried(lambda: answer(unseen, interview_id, "1", "I measured first."))

    assert ok(reply)["interview"]["question"]["number"] == "2"
    assert retried(lambda: sign_in(own, user.username)).status_code == 201
    eventually(lambda: 'greenroom_store_up{store="Redis"} 1' in own.metrics("gateway"))


def test_wrong_passwords_are_limited(own):
    replies = [retried(lambda: sign_in(own, "nobody", "a guess")) for _ in range(3)]

    assert [reply.status_code for reply in replies] == [401, 401, 429]
    assert int(replies[-1].headers["Retry-After"]) > 0


def test_a_restarted_redis_keeps_its_port_and_its_old_image_revives_no_token(own):
    user, address = own.user(), own.processes("redis")[0].address
    with Redis.from_url(own.settings.require("redis_url")) as redis:
        redis.save()
    assert user.delete("/v1/tokens/current").status_code == 204

    own.kill("redis")

    assert own.processes("redis")[0].address == address
    assert (own.data_dir / "redis/dump.rdb").exists()
    assert user.get("/v1/account").status_code == 401


@pytest.mark.timeout(900)  # It starts the installation twice and its stores twice more.
def test_a_backup_and_a_crash_lose_nothing_and_nothing_is_left_running(own, tmp_path):
    early, backup = own.user(), tmp_path / "backup.zip"
    things = make_belongings(early)
    turns_path = f"/v1/interviews/{things.interview_id}/turns"
    turns = ok(early.get(turns_path))
    assert own.command("backup", backup).returncode == 0
    assert "is running" in own.command("restore", backup, "--replace").stderr
    late = own.user()
    ok(retried(lambda: answer(early, things.interview_id, "2", "This came after the backup.")))

    children = family(own)
    with own.frozen("runtime"):
        own.stop(signal.SIGKILL)
        eventually(lambda: not any(started_at(child.pid) for child in children))
    assert own.command("status").returncode == 1
    own.start()
    assert len(ok(retried(lambda: early.get(turns_path)))["turns"]) == 2

    children = family(own)
    with own.frozen("mongodb"), own.frozen("interview"):
        own.stop(signal.SIGINT)
        assert own.process.returncode == 0
        eventually(lambda: not any(started_at(child.pid) for child in children), 5)

    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-50])
    assert "Nothing was changed" in own.command("restore", tmp_path / "cut.zip", "--replace").stderr
    assert "--replace" in own.command("restore", backup).stderr
    assert own.command("restore", backup, "--replace").returncode == 0
    assert not (own.data_dir / "rabbitmq").exists()
    own.start()
    assert ok(retried(lambda: early.get(turns_path))) == turns
    assert early.get(f"/v1/documents/{things.document_id}/original").content == things.resume
    assert late.get("/v1/account").status_code == 401
    assert (
        ok(answer(early, things.interview_id, "2", "And this after the restore."))["interview"]["state"] == "FINISHED"
    )


def files_holding(folder, text):
    return [path.name for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


def test_a_backup_holds_the_answers_that_were_only_in_the_queue(own, tmp_path):
    user, backup = own.user(), tmp_path / "backup.zip"
    interview_id = begin_interview(user, [{"text": f"Question {number}?"} for number in range(4)])
    ok(retried(lambda: answer(user, interview_id, "1", "Answer 1.")))
    children = family(own)
    with own.frozen("mongodb"):
        for number in "23":
            ok(retried(lambda number=number: answer(user, interview_id, number, f"Answer {number}.")))
        for process in (own.process, *children):
            process.kill()
        own.process.wait()
    eventually(lambda: not any(started_at(child.pid) for child in children))

    assert own.command("backup", backup).returncode == 0
    assert own.command("restore", backup, "--replace").returncode == 0
    own.start()

    turns = ok(retried(lambda: user.get(f"/v1/interviews/{interview_id}/turns")))["turns"]
    assert [turn["answer"] for turn in turns] == ["Answer 1.", "Answer 2.", "Answer 3."]


def test_a_backup_holds_no_provider_key_and_a_restore_without_the_encryption_key_names_them(own, tmp_path):
    backup, config = tmp_path / "backup.zip", own.data_dir / "greenroom.toml"
    before, body = config.read_text(), {"provider": {"base_url": own.model.base_url}, "api_key": "sk-stored"}
    ok(retried(lambda: own.admin().put("/v1/admin/providers/mine", json=body)))
    config.write_text(settings := f'# sk-former\niflytek_api_key = "sk-written"\n{before}')
    assert own.command("backup", backup).returncode == 0
    config.write_text(before)
    assert own.command("rekey").returncode == 0

    without = own.command("restore", backup, "--data-dir", tmp_path / "without")
    with_key = own.command("restore", backup, "--data-dir", tmp_path / "with", "--key", own.data_dir / "encryption.key")

    with zipfile.ZipFile(backup) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert not any(key in content for key in (b"sk-stored", b"sk-written", b"sk-former"))
    assert without.stdout.splitlines()[-2:] == ['  the key of the provider "mine"', "  the setting iflytek_api_key"]
    assert "burst = 2" in (tmp_path / "without/greenroom.toml").read_text()
    assert (with_key.returncode, "again:" in with_key.stdout) == (0, False)
    assert (tmp_path / "with/greenroom.toml").read_text() == settings
    assert ok(own.admin().get("/v1/admin/providers"))["providers"][-1]["has_key"]


def test_deleted_text_leaves_the_databases_files_and_everything_else_stays(own):
    user, neighbour, config = own.user(), own.user(), own.data_dir / "greenroom.toml"
    things, neighbours, before = make_belongings(user), make_belongings(neighbour), config.read_text()
    indexes = indexes_of(own)
    config.write_text(f"rewrite_within_hours = 0.001\n{before}")
    own.stop()
    assert files_holding(own.data_dir / "mongodb", things.mark)
    own.start()
    config.write_text(before)

    ok(retried(lambda: user.post("/v1/account/delete", json={"password": PASSWORD})))

    def is_gone():
        with suppress(FileNotFoundError):  # The files are being replaced.
            return not files_holding(own.data_dir / "mongodb", things.mark)

    eventually(is_gone, 120)

    assert (
        retried(lambda: neighbour.get(f"/v1/documents/{neighbours.document_id}/original")).content == neighbours.resume
    )
    own.stop()
    assert [folder.name for folder in own.data_dir.glob("mongodb*")] == ["mongodb"]
    assert files_holding(own.data_dir / "mongodb", things.mark) == []
    assert files_holding(own.data_dir / "mongodb", neighbours.mark)
    own.start()
    assert indexes.items() <= indexes_of(own).items()


def indexes_of(mesh):
    with MongoClient(mesh.settings.require("mongodb_url")) as client:
        database = client[mesh.settings.mongodb_database]
        names = set(database.list_collection_names()) - {"erasures"}
        return {name: database[name].index_information() for name in names}


def test_retention_deletes_old_content_but_not_the_account(own):
    user, config = own.user(), own.data_dir / "greenroom.toml"
    make_belongings(user)
    before = config.read_text()

    config.write_text(f"retention_days = 0.000001\nretention_interval_seconds = 0.2\n{before}")
    own.kill("accounts")

    for kind in ("documents", "interviews", "conversations"):
        eventually(lambda kind=kind: not ok(retried(lambda: user.get(f"/v1/{kind}")))[kind])
    assert ok(user.get("/v1/account"))["username"] == user.username
