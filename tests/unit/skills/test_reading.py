"""What the guard reads from source, held against what the running code says."""

from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

import pytest
from skills_ref import validate

from greenroom_gateway.app import create_app
from greenroom_gateway.settings import Settings
from skills.guard import indexes
from skills.guard.anchors import fingerprint
from skills.guard.tree import Tree, on_disk

ROOT = Path(__file__).parents[3]


def tree_of(files):
    return Tree(files, lambda path: files[path].encode())


def rows(files, kind):
    return {(entry.name, *entry.cells) for entry in indexes.entries(tree_of(files)) if entry.kind == kind}


@pytest.fixture(scope="module")
def listed():
    entries = indexes.entries(on_disk(ROOT))
    return lambda kind: {entry.name: entry.cells for entry in entries if entry.kind == kind}


@pytest.mark.parametrize("page", sorted(ROOT.glob("skills/*/SKILL.md")), ids=lambda page: page.parent.name)
def test_the_formats_reference_validator_accepts_each_skill(page):
    assert validate(page.parent) == []


def test_the_reference_explains_every_setting_that_a_service_reads(listed):
    modules = [entry.value for entry in entry_points(group="greenroom.services")] + ["greenroom_cli.configuration"]
    read = {name for module in modules for name in import_module(module).Settings.model_fields}

    assert {name for name in listed("Settings") if "." not in name} == read
    assert all(listed("Settings")[name][-1] for name in read)


def test_the_index_has_every_route_of_the_api_with_who_may_call_it(listed):
    paths = create_app(Settings()).openapi()["paths"]
    served = {f"{verb.upper()} {path}": each["x-access"] for path in paths for verb, each in paths[path].items()}

    assert {route: listed("Routes")[route][1] for route in served} == served


def test_the_index_has_every_rpc_of_the_compiled_protos(listed):
    protos = [path.relative_to(ROOT / "protos").with_suffix("") for path in ROOT.glob("protos/**/*.proto")]
    files = [import_module(".".join(path.parts) + "_pb2").DESCRIPTOR for path in protos]
    services = [service for file in files for service in file.services_by_name.values()]

    assert set(listed("RPCs")) == {f"{each.name}.{rpc.name}" for each in services for rpc in each.methods}


def test_settings_are_worded_for_someone_who_writes_toml():
    files = {
        "a/greenroom_a/models.py": "MODEL = 'tiny'\nclass Limit(BaseModel):\n burst: PositiveInt = 5",
        "a/greenroom_a/main.py": """
from greenroom_a.models import MODEL, Limit
class Settings(Base):
    model: str = Field(MODEL, description="Which.")
    key: SecretStr = Field(SecretStr(""))
    mode: Literal["on", "off"] | None = None
    workers: int = Field(default_factory=lambda: os.cpu_count(), ge=1, le=1000)
    limits: dict[str, Limit] = Field({})
""",
    }

    assert rows(files, "Settings") == {
        ("model", "text", '`"tiny"`', "Which."),
        ("key", "secret", "", ""),
        ("mode", "`on` or `off`", "", ""),
        ("workers", "whole number from 1 to 1,000", "by the number of cores", ""),
        ("limits", "table", "", ""),
        ("limits.NAME.burst", "whole number above 0", "`5`", ""),
    }


def test_error_reasons_are_found_through_subclasses_helpers_and_tables():
    source = """
class Failure(Exception):
    http_status = 500
    def __init__(self, reason, detail): ...
class Gone(Failure):
    http_status = 404
class Buried(Gone):
    def __init__(self):
        super().__init__("BURIED", "It was deleted.")
def require(found, reason):
    raise Gone(reason, "Look again.")
TABLE = {1: (Gone, "IN_A_TABLE")}
require(None, "NO_FILE")
Failure("BROKEN", "Sorry.")
os.environ.get("NOT_A_REASON", "Nor this.")
"""

    assert rows({"a/greenroom_a/errors.py": source}, "Error reasons") == {
        ("BURIED", "404"),
        ("IN_A_TABLE", "404"),
        ("NO_FILE", "404"),
        ("BROKEN", "500"),
    }


def test_keys_and_collections_are_spelt_out_as_far_as_the_source_does():
    source = """
NAMES = {"text": "texts", "chunk": "chunks"}
opened = [mongo.collection(name) for name in NAMES.values()]
def keys(user_id, *others):
    return [redis.key("a", f"user-{user_id}", name) for name in ("state", *others)]
keys(someone, "lock")
"""
    files = {"a/greenroom_a/stores.py": source}

    assert rows(files, "Collections") == {("a_texts",), ("a_chunks",)}
    assert rows(files, "Redis keys") == {("a:{user-USER_ID}:state",), ("a:{user-USER_ID}:lock",)}


def test_fingerprints_are_the_same_on_every_python():
    # Python 3.12 changed how f-strings are parsed and gave definitions a new field; 3.13 changed `ast.dump`.
    source = """
class Clock:
    async def show(self, at=0, *, width: int | None = None):
        match at:
            case {"zone": None, **rest} if rest:
                return f"{at!r:>{width}} 点" f"{at:{width}}{at=}" "\\U0001fae8"[:0], b"", 1e3, ...
"""
    tree = tree_of({"clock.py": source})

    assert fingerprint(tree, "clock.py::Clock") == "4ca3f435851f"


@pytest.mark.parametrize(
    ("path", "text", "found", "missing"),
    [
        ("a.proto", "message A { int32 size = 1; }\nmessage B { int32 age = 1; }", "A.size", "A.age"),
        ("a.toml", "[tool.a]\nb = 1", "tool.a.b", "tool.b"),
        ("a.lua", "local function keep() end\nreturn drop()", "keep", "drop"),
        ("a.tsx", "export function Page() { return <Pager />; }", "Page", "Pager"),
        ("a.py", "class A:\n    def b(self): ...\ndef c(): ...", "A.b", "A.c"),
    ],
)
def test_an_anchor_names_a_definition_in_its_own_scope(path, text, found, missing):
    tree = tree_of({path: text})

    assert fingerprint(tree, f"{path}::{found}")
    assert fingerprint(tree, f"{path}::{missing}") is None


@pytest.mark.parametrize(
    ("path", "text", "reformatted", "changed"),
    [
        ("a.yaml", "a: [1]\n---\nb: x", "# Why.\na:\n  - 1\n---\nb: 'x'", "a: [1]\n---\nb: z"),
        ("a.toml", "a.b = 1", "[a]  # Why.\nb=1", "a.b = 2"),
        ("a.json", '{"a":[1]}', '{\n "a": [ 1 ]\n}', '{"a":[2]}'),
    ],
)
def test_a_data_file_is_judged_by_its_values(path, text, reformatted, changed):
    first, second, third = (fingerprint(tree_of({path: each}), path) for each in (text, reformatted, changed))

    assert first == second != third
