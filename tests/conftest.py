import pytest
import structlog
from hypothesis import HealthCheck, settings

from greenroom_common.settings import Settings
from tests.support.runtime_rig import open_rig

pytest_plugins = ["tests.support.browser", "tests.support.fixtures"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# The default renderer draws each logged exception with its locals, which stalls the event loop for seconds.
structlog.configure(processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()])


@pytest.fixture(scope="session")
async def shared_rig(stores):
    async with open_rig(Settings(**stores.settings())) as rig:
        yield rig


@pytest.fixture
async def rig(shared_rig):
    """Two runtimes and a compensator, with every store in reach and no repair pending."""
    await shared_rig.heal()
    return shared_rig
