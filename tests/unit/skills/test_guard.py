import shutil

import pytest

LOG = "services/turns/greenroom_turns/log.py"
SEAL = "services/turns/greenroom_turns/seal.lua"
TAPE = "services/speech/tape.ts"
SETTINGS = "services/speech/greenroom_speech/main.py"
TURNS = "skills/turns/SKILL.md"


def blamed(project):
    report = project.report()
    return {(fault["skill"], fault["kind"]) for fault in report["broken_anchors"] + report["other_faults"]}


def test_a_project_in_step_with_its_skills_is_healthy(project):
    assert project.guard("check") == (0, "2 skills, 2 rules, 0 faults.\n")
    assert project.guard("affected") == (0, "The change touches no rule and no index.\n")
    assert project.guard("report")[1].count("None.") == 5


def test_renaming_an_anchored_function_is_caught_and_blamed_on_its_skill(project):
    project.edit(LOG, "def append", "def add")

    status, said = project.guard("check")

    assert status == 1
    assert f"{TURNS}:14: [turns] anchor: {LOG}::Log.append is gone; turns/once rests on it" in said
    assert blamed(project) == {("turns", "anchor")}
    assert [(each["subject"], each["changes"]) for each in project.affected()] == [
        ("turns/once", [f"removed {LOG}::Log.append"])
    ]
    assert project.guard("confirm", "once")[0] == 2


def test_renaming_the_test_that_proves_a_rule_is_caught(project):
    project.edit("tests/test_all.py", "test_speech", "test_hearing")

    assert blamed(project) == {("speech", "anchor")}


def test_removing_an_rpc_is_caught_and_blamed_on_its_skill(project):
    project.edit("protos/turns.proto", "rpc Commit", "// rpc Commit")

    status, said = project.guard("check")

    assert status == 1
    assert "[turns] index: out of date (removed `Turns.Commit`)" in said
    assert blamed(project) == {("turns", "index")}
    assert [(each["skill"], each["changes"]) for each in project.affected()] == [("turns", ["removed `Turns.Commit`"])]


def test_generating_does_not_excuse_a_removed_rpc_that_a_rule_rests_on(project):
    project.edit("protos/speech.proto", "Hear", "Listen")
    project.guard("generate")

    assert blamed(project) == {("speech", "anchor")}


def test_adding_a_setting_is_caught_and_blamed_on_its_skill_until_the_indexes_are_generated(project):
    project.write(SETTINGS, project.read(SETTINGS) + '    voice: str = Field("alto", description="Who speaks.")\n')

    status, said = project.guard("check")

    assert status == 1
    assert "[speech] index: out of date (added `voice`)" in said
    assert blamed(project) == {("speech", "index"), ("", "index")}
    assert project.guard("affected")[0] == 1

    project.guard("generate")

    assert project.guard("check")[0] == project.guard("affected")[0] == 0
    assert '| `voice` | text | `"alto"` | Who speaks. |' in project.read("docs/settings.md")


@pytest.mark.parametrize(
    ("path", "old", "new", "rule"),
    [
        (LOG, "< LIMIT", "<= LIMIT", "turns/once"),
        (LOG, "LIMIT = 3", "LIMIT = 4", "turns/once"),
        (LOG, "turn!r", "turn!s", "turns/once"),
        (SEAL, "a -- b", "a -- c", "turns/once"),
        ("tests/test_all.py", "assert 1", "pass", "turns/once"),
        (TAPE, ">= until", "> until", "speech/whole"),
        (TAPE, '"; "', '";"', "speech/whole"),
    ],
)
def test_changing_an_anchored_body_is_caught_and_blamed_on_its_rule_until_confirmed(project, path, old, new, rule):
    project.edit(path, old, new)

    assert project.guard("affected")[0] == 1
    assert [(each["skill"], each["subject"]) for each in project.affected()] == [(rule.split("/")[0], rule)]
    assert f"**{rule}**: It holds. Changed since" in project.guard("report")[1]
    assert project.guard("check")[0] == 0

    project.commit()
    assert [each["rule"] for each in project.report()["stale_rules"]] == [rule]

    assert project.guard("confirm", rule) == (0, f"Confirmed {rule}\n")
    assert project.report()["stale_rules"] == []


def test_reformatting_and_comments_are_not_caught(project):
    project.edit(LOG, "(self, turn):", '(\n        self,\n        turn,\n    ):\n        """Adds one."""')
    project.edit(LOG, "len(self.turns) < LIMIT:", "(len( self.turns )<LIMIT):  # Bounded.")
    project.edit(LOG, 'f"turn {turn!r:>{LIMIT}}"', "'turn ' f'{turn!r:>{LIMIT}}'")
    project.write(SEAL, '-- Seals.\nif redis.call( "GET",KEYS[1] ) then\n  return "a -- b" --[[ Why. ]]\nend\n')
    project.edit(TAPE, "(held: number[], until: number) {", "(\n  held: number[],\n  until: number,\n) { // Frees.")
    project.edit(TAPE, '.join("; ");', "\n    /* Joined. */ .join('; ')")
    project.edit("protos/speech.proto", "// Listens.\n  rpc Hear(stream A) ", "// Hears.\n  rpc Hear (stream A)\n    ")
    project.edit(SETTINGS, "Field(900, ", "Field(  # Seconds.\n        9_00,\n        ")
    (project.root / LOG).write_bytes(b"\xef\xbb\xbf" + project.read(LOG).replace("\n", "\r\n").encode())

    assert project.affected() == []
    assert project.guard("check") == (0, "2 skills, 2 rules, 0 faults.\n")


def test_changing_the_code_beside_an_anchor_is_not_caught(project):
    project.edit(LOG, "self.turns = []", "self.turns.clear()")
    project.edit(TAPE, "16000", "8000")

    assert project.affected() == []


def test_the_hook_judges_what_is_staged(project):
    project.edit(LOG, "< LIMIT", "<= LIMIT")
    assert project.guard("affected", "--staged")[0] == 0

    project.git("add", LOG)
    hook = "affected", "--staged", "--message", str(project.root / ".git/COMMIT_EDITMSG")
    project.write(".git/COMMIT_EDITMSG", "Allow one more\n\nConfirms: whole\n")
    assert project.guard(*hook)[0] == 1

    project.write(".git/COMMIT_EDITMSG", "Allow one more\n\nConfirms: whole, turns\n")
    assert project.guard(*hook)[0] == 0


def test_a_confirmation_covers_its_commit_and_no_later_one(project):
    project.git("switch", "--create", "work")
    project.edit(LOG, "< LIMIT", "<= LIMIT")
    assert project.guard("confirm", "once")[0] == 2
    project.commit("Allow one more\n\nConfirms: once")
    assert (project.report()["stale_rules"], project.guard("affected", "--base", "main")[0]) == ([], 0)

    project.edit(LOG, "LIMIT = 3", "LIMIT = 4")
    project.commit()
    assert (len(project.report()["stale_rules"]), project.guard("affected", "--base", "main")[0]) == (1, 1)


def test_rewording_a_rule_counts_as_reading_it_and_editing_the_rest_of_its_skill_does_not(project):
    project.edit(LOG, "< LIMIT", "<= LIMIT")
    project.edit(TURNS, "Take care.", "Take more care.")
    project.commit()
    assert len(project.report()["stale_rules"]) == 1

    project.edit(TURNS, "It holds", "It holds up to the limit")
    assert project.report()["stale_rules"] == []
    project.commit()
    assert project.report()["stale_rules"] == []


@pytest.mark.parametrize(("limit", "stale"), [("LIMIT = 3", 0), ("LIMIT = 4", 1)])
def test_moved_code_is_followed_and_dates_its_rule_only_if_it_also_changed(project, limit, stale):
    project.edit(LOG, "LIMIT = 3", limit)
    project.git("mv", LOG, "services/turns/greenroom_turns/turns.py")
    project.git("mv", SEAL, "services/turns/seal.lua")

    project.guard("mend")

    assert project.guard("check")[0] == 0
    assert len(project.affected()) == stale
    project.commit()
    assert len(project.report()["stale_rules"]) == stale


def test_a_symbol_with_two_possible_successors_is_not_guessed(project):
    project.write("services/turns/greenroom_turns/a.py", project.read(LOG))
    project.git("mv", LOG, "services/turns/greenroom_turns/b.py")

    assert project.guard("mend") == (0, "")
    assert project.guard("check")[0] == 1


def test_a_branch_answers_only_for_its_own_changes(project):
    project.git("branch", "work")
    project.edit(TAPE, ">= until", "> until")
    project.commit()
    project.git("switch", "work")
    project.edit(LOG, "< LIMIT", "<= LIMIT")
    project.commit()

    assert [each["subject"] for each in project.affected("--base", "main")] == ["turns/once"]


def test_check_and_the_report_need_no_history_and_pass_over_what_is_built(project):
    project.edit(LOG, "< LIMIT", "<= LIMIT")
    before = project.guard("check"), project.report()

    shutil.rmtree(project.root / ".git")
    for built in (".venv/lib/a.py", "generated/greenroom/a.py", "services/speech/node_modules/a.ts"):
        project.write(built, "not code")

    assert (project.guard("check"), project.report()) == (before[0], before[1] | {"stale_rules": None})
    assert "Unknown: this copy does not have the whole git history." in project.guard("report")[1]


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (TURNS, "name: turns", "name: Turns", "the name must be the folder's"),
        (TURNS, "description:", "summary:", "the description must have"),
        (TURNS, "metadata:", "version: 1\nmetadata:", "no field `version`"),
        (TURNS, "## Steps", "## Stairs", "`Steps` is missing"),
        (TURNS, "### once: ", "### ", "must read `### short-name"),
        (TURNS, "- Test:", "- See:", "needs a `Test:` line"),
        (TURNS, "- Code:", "- See:", "needs a `Code:` line"),
        (TURNS, "protos/turns.proto", "protos/turns.proto old/", "covers old/, which is not there"),
        (TURNS, "[the index](references/index.md)", "nothing", "does not link to skills/turns/references/index.md"),
        (TURNS, "manual.md", "guide.md", "guide.md#first-steps leads nowhere"),
        (TURNS, "#first-steps", "#last-steps", "#last-steps leads nowhere"),
        (TURNS, "Take care.", "See `services/turns/old.py`.", "services/turns/old.py is gone"),
        (TURNS, "Take care.", "Call `GET /v1/old`.", "GET /v1/old is gone"),
        (TURNS, "Take care.", "Set `GREENROOM_MAX_SECONDS` or `GREENROOM_OLD`.", "GREENROOM_OLD is gone"),
        (TURNS, "Take care.", "Take care.\n" * 500, "under 500 lines"),
        ("AGENTS.md", "[Turns](skills/turns/SKILL.md)", "Turns", "AGENTS.md does not link to it"),
        ("skills/turns/agents/openai.yaml", " that is long enough", "", "25 to 64 characters"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_skill_out_of_format_or_pointing_at_nothing_fails_the_check(project, path, old, new, message):
    project.edit(path, old, new)

    status, said = project.guard("check")

    assert status == 1
    assert message in said
    assert "MAX_SECONDS" not in said
    assert {skill for skill, _ in blamed(project)} == {"turns"}


def test_the_report_names_uncovered_source_and_open_questions(project):
    project.write("services/billing/greenroom_billing/main.py", "PRICE = 1\n")
    project.edit(TURNS, "Take care.", "Take care.\n\n## Open questions\n\n- Missing: why three?")

    report, (_, markdown) = project.report(), project.guard("report")

    assert report["uncovered"] == ["services/billing/greenroom_billing/main.py"]
    assert report["skills"][0]["unanchored"] == [SETTINGS]
    assert "- `services/billing/greenroom_billing/main.py`" in markdown
    assert "- turns: Missing: why three?" in markdown


def test_confirming_one_rule_leaves_the_others_waiting(project):
    project.edit(LOG, "< LIMIT", "<= LIMIT")
    project.edit(TAPE, ">= until", "> until")

    project.commit()
    project.guard("confirm", "whole")

    assert [each["rule"] for each in project.report()["stale_rules"]] == ["turns/once"]


def test_a_file_leads_to_its_narrowest_skill_and_a_rule_to_its_tests(project):
    project.edit("skills/speech/SKILL.md", "covers: ", f"covers: services/ {SEAL} ")

    assert project.guard("where", LOG) == (0, f"Read {TURNS}\nturns/once: It holds\n")
    assert project.guard("where", SEAL)[1].startswith("Read skills/speech/")
    assert project.guard("proofs", "once") == (0, "tests/test_all.py::test_turns\n")


@pytest.mark.parametrize(
    ("arguments", "spoiled", "message"),
    [
        (["confirm"], "", "Name the rules"),
        (["confirm", "never"], "", "No skill or rule is called 'never'"),
        (["generate", "never"], "", "No skill is called 'never'"),
        (["where", "never.py"], "", "There is no never.py"),
        (["affected", "--base", "never"], "", "git merge-base"),
        (["check"], LOG, f"{LOG}:1 is not valid Python"),
    ],
)
def test_what_the_guard_cannot_judge_is_named(project, arguments, spoiled, message):
    if spoiled:
        project.write(spoiled, "<<<<<<< HEAD")

    status, said = project.guard(*arguments)

    assert status == 2
    assert message in said
