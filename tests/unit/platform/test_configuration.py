import os

import pytest

from greenroom_cli import configuration
from greenroom_cli.failure import CommandError
from greenroom_gateway.settings import Settings as GatewaySettings
from tests.support.mesh import clean_environment


@pytest.fixture
def configured(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", clean_environment())

    def check(content, **options):
        (tmp_path / "greenroom.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return configuration.configure(tmp_path, **options), configuration.check([GatewaySettings])

    return check


def test_an_option_beats_a_variable_which_beats_the_file(configured):
    os.environ |= {"GREENROOM_PORT": "2", "GREENROOM_REPLICAS": "2"}

    settings, _ = configured('port = 1\r\nreplicas = 1\r\nnamespace = "一班"\r\n', port=3, replicas=None)

    assert (settings.port, settings.replicas, settings.namespace) == (3, 2, "一班")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("rate_limit = false", "there is no setting `rate_limit`. Did you mean `rate_limits`?"),
        ("GREENROOM_PORT = 1", "Did you mean `port`?"),
        ("[limits.model]\nper_minute = 1\nburst = 1\nbrust = 2", "there is no setting `limits.model.brust`"),
        ("[limits.modle]\nper_minute = 1\nburst = 1", "There is no class 'modle'"),
        ('port = "eighty"', "greenroom.toml: `port` has a bad value"),
        ('allowed_hosts = ["https://interview.example"]', "no scheme or port"),
        ("host = localhost", "is not valid TOML"),
        ("port = 1".encode("utf-16"), "Save it as UTF-8"),
        ("port = 1".encode("utf-8-sig"), "byte-order mark"),
    ],
)
def test_a_mistake_in_the_file_is_named(configured, content, message):
    with pytest.raises(CommandError) as error:
        configured(content)

    assert message in str(error.value)


def test_a_bad_variable_is_named_but_never_quoted(configured):
    os.environ["GREENROOM_PORT"] = "sk-secret"

    with pytest.raises(CommandError, match=r"^GREENROOM_PORT: ") as error:
        configured("")

    assert "sk-secret" not in str(error.value)


def test_a_misspelt_variable_gets_a_warning(configured):
    os.environ["GREENROOM_MONGO_URL"] = "mongodb://"

    assert configured("")[1] == ["Nothing reads GREENROOM_MONGO_URL. Did you mean `GREENROOM_MONGODB_URL`?"]


def test_a_named_file_must_exist(configured, tmp_path):
    with pytest.raises(CommandError, match="Cannot read the settings file"):
        configured("", config=tmp_path / "absent.toml")
