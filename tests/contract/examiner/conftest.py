import pytest
from huggingface_hub import constants

from tests.support.examiner import Hub, make_model


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    return make_model(tmp_path_factory.mktemp("published") / "made-up")


@pytest.fixture
async def hub(published, monkeypatch):
    hub = Hub(published)
    async with hub.server as server:
        address = str(server.make_url("")).rstrip("/")
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        yield hub
