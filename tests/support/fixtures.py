"""Stores and meshes that the whole test run shares. Each starts when a test first asks for it."""

import pytest

from tests.support.mesh import LocalMesh
from tests.support.stores import Stores


@pytest.fixture(scope="session")
def stores():
    with Stores() as running:
        yield running


@pytest.fixture(scope="session")
def shared_mesh(stores):
    with LocalMesh(stores, model=True, settings={"rate_limits": False}) as running:
        yield running


@pytest.fixture
def mesh(shared_mesh):
    """Every service, with the scripted model's cues and counts cleared. Its stores are shared: never break them."""
    shared_mesh.model.reset()
    yield shared_mesh
    shared_mesh.model.reset()


@pytest.fixture(scope="session")
def builtin_mesh(stores):
    """Every service, with no model configured."""
    with LocalMesh(stores, settings={"rate_limits": False}) as running:
        yield running
