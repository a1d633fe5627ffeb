"""A small project with two skills, in a git repository, that each test may spoil."""

import json
import shutil
import subprocess
from textwrap import dedent

import pytest

from skills.guard.__main__ import main

SKILL = """\
---
name: {name}
description: Use it for {name}.
metadata:
  covers: services/{name}/ protos/{name}.proto
---

## When to use it

See [the index](references/index.md) and [the manual](../../docs/manual.md#first-steps).

## Invariants

### {rule}: It holds

- Code: {code}
- Test: `tests/test_all.py::test_{name}`

## Entry points

`services/{name}/`

## Steps

Take care.
"""
INTERFACE = "interface: {display_name: A, short_description: A description that is long enough, default_prompt: B}"
FILES = {
    "AGENTS.md": "[Turns](skills/turns/SKILL.md) and [speech](skills/speech/SKILL.md).\n",
    "docs/manual.md": "# Manual\n\n## First steps\n",
    "skills/turns/SKILL.md": SKILL.format(
        name="turns",
        rule="once",
        code="`services/turns/greenroom_turns/log.py::Log.append`,\n  `services/turns/greenroom_turns/seal.lua`",
    ),
    "skills/speech/SKILL.md": SKILL.format(
        name="speech", rule="whole", code="`protos/speech.proto::Speech.Hear`, `services/speech/tape.ts::release`"
    ),
    "skills/turns/agents/openai.yaml": INTERFACE,
    "skills/speech/agents/openai.yaml": INTERFACE,
    "tests/test_all.py": "def test_turns():\n    assert 1\n\n\ndef test_speech():\n    assert 2\n",
    "protos/turns.proto": "service Turns {\n  rpc Claim(A) returns (B);\n  rpc Commit(A) returns (B);\n}\n",
    "protos/speech.proto": "service Speech {\n  // Listens.\n  rpc Hear(stream A) returns (stream B);\n}\n",
    "services/turns/greenroom_turns/seal.lua": "if redis.call('GET', KEYS[1]) then return 'a -- b' end\n",
    "services/turns/greenroom_turns/log.py": """\
        LIMIT = 3


        class Log:
            def append(self, turn):
                if len(self.turns) < LIMIT:
                    self.turns.append(f"turn {turn!r:>{LIMIT}}")

            def clear(self):
                self.turns = []
        """,
    "services/speech/tape.ts": """\
        export function release(held: number[], until: number) {
          return held.filter((at) => at >= until).join("; ");
        }

        export const RATE = 16000;
        """,
    "services/speech/greenroom_speech/main.py": """\
        class Settings(common.Settings):
            max_seconds: int = Field(900, ge=1, le=900, description="The longest answer.")
        """,
}


class Project:
    def __init__(self, root, capsys=None):
        self.root = root
        self._capsys = capsys

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(dedent(text), encoding="utf-8")

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new))

    def git(self, *arguments):
        subprocess.run(["git", "-C", self.root, *arguments], check=True, capture_output=True)

    def commit(self, message="A change"):
        self.git("add", "--all")
        self.git("commit", "--no-verify", "--message", message)

    def guard(self, *arguments):
        """Returns the exit status and all that was printed."""
        status = main(["--root", str(self.root), *arguments])
        return status, "".join(self._capsys.readouterr()) if self._capsys else ""

    def report(self):
        return json.loads(self.guard("report", "--json")[1])

    def affected(self, *options):
        return json.loads(self.guard("affected", "--json", *options)[1])


@pytest.fixture(scope="session")
def clean_project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("skills"))
    for path, text in FILES.items():
        project.write(path, text)
    project.guard("generate")
    project.git("init", "--initial-branch", "main", "--template", "")
    for name, value in {"user.name": "Test", "user.email": "test@example.invalid", "commit.gpgsign": "false"}.items():
        project.git("config", name, value)
    project.commit()
    return project.root


@pytest.fixture
def project(clean_project, tmp_path, capsys):
    return Project(shutil.copytree(clean_project, tmp_path / "project"), capsys)
