import pytest

from tests.support.scripted_model import ScriptedModel
from tests.support.waiting import eventually

KEY = "sk-only-the-provider-sees-this"
QUESTIONS = [{"text": f"Why add an index ({n})?", "key_points": ["An index makes reads faster"]} for n in range(3)]


@pytest.fixture
def model(builtin_mesh):
    with ScriptedModel() as running:
        yield running
        builtin_mesh.admin().delete("/v1/admin/providers/mine").raise_for_status()


def test_an_admin_adds_a_model_and_an_interview_outlives_its_outage(builtin_mesh, model):
    admin, user = builtin_mesh.admin(), builtin_mesh.user()
    setup = {"provider": {"base_url": model.base_url, "model": "scripted", "prompt_price": 1000}, "api_key": KEY}
    assert user.put("/v1/admin/providers/mine", json=setup).status_code == 403
    assert admin.post("/v1/admin/provider-checks", json=setup).json()["ok"]
    assert admin.put("/v1/admin/providers/mine", json=setup).json()["has_key"]
    stages = {each["stage"]: each for each in user.get("/v1/models").json()["stages"]}
    assert [each["model"] for each in stages["EVALUATION"]["providers"]] == ["scripted"]

    path = (
        "/v1/interviews/" + user.post("/v1/interviews", json={"questions": QUESTIONS, "max_follow_ups": 0}).json()["id"]
    )
    eventually(lambda: user.get(path).json()["question"])

    def answer(number):
        body = {"question_number": number, "text": "An index makes reads faster."}
        reply = eventually(lambda: (sent := user.post(f"{path}/answers", json=body)).status_code != 503 and [sent], 300)
        evaluation = reply[0].json()["turn"]["evaluation"]
        return evaluation["evaluator"], evaluation["provisional"]

    def evaluators():
        return [turn["evaluation"]["evaluator"] for turn in user.get(f"{path}/turns").json()["turns"]]

    assert answer("1") == ("mine/scripted", False)
    model.cue(status=503)
    assert answer("2") == ("builtin", True)
    assert "is failing" in admin.get("/v1/admin/breakers").json()["breakers"][0]["last_error"]
    model.reset()
    assert admin.post("/v1/admin/breakers/mine/reset").status_code == 204
    eventually(lambda: evaluators() == ["mine/scripted"] * 2, 120, "the re-score")

    [row] = admin.get("/v1/admin/usage", params={"user_id": user.id}).json()["rows"]
    assert (row["stage"], row["calls"], round(row["cost"], 6)) == ("evaluation", 2, 0.2)
    assert KEY not in admin.get("/v1/admin/providers").text + builtin_mesh.log("aigateway") + builtin_mesh.log(
        "gateway"
    )


def test_bindings_and_budgets_are_edited_over_rest(builtin_mesh, model):
    admin = builtin_mesh.admin()
    admin.put("/v1/admin/providers/mine", json={"provider": {"base_url": model.base_url}}).raise_for_status()
    targets = [{"provider": "mine", "model": "tts"}]
    assert admin.put("/v1/admin/bindings/SPEECH", json={"targets": targets}).json()["targets"] == targets
    assert admin.delete("/v1/admin/bindings/SPEECH").json() == {"stage": "SPEECH", "targets": [], "customised": False}
    assert admin.put("/v1/admin/bindings/NOTHING", json={}).is_client_error
    budgets = admin.get("/v1/admin/budgets").json()
    assert admin.put("/v1/admin/budgets", json={"budgets": budgets}).json() == budgets
    assert "deepseek" in [preset["name"] for preset in admin.get("/v1/admin/presets").json()["presets"]]
