import pytest

from greenroom_aigateway.domain.config import Provider, StoredChoices
from greenroom_aigateway.domain.stages import Stage
from greenroom_aigateway.routing.catalog import Catalog
from greenroom_aigateway.settings import Settings

TWO = {"a": {"preset": "deepseek", "model": "deepseek-flash"}, "b": {"preset": "ollama", "model": "qwen3:8b"}}


def routes(**given):
    settings = Settings(**given)
    return Catalog(settings.choices(), StoredChoices(), settings.policies()).routes


@pytest.mark.parametrize(
    ("typed", "preset", "base_url"),
    [
        (" https://api.deepseek.com/\n", "deepseek", "https://api.deepseek.com"),
        ("https://api.openai.com/v1/chat/completions", "openai", "https://api.openai.com/v1"),
        ("https://api.z.ai/api/paas/v4/", "zhipu", "https://api.z.ai/api/paas/v4"),
        ("http://localhost:11434/v1", "ollama", "http://localhost:11434/v1"),
        ("http://gpu-box.example:11434/v1", "ollama", "http://gpu-box.example:11434/v1"),
        ("https://dashscope-us.aliyuncs.com/v1", "dashscope", "https://dashscope-us.aliyuncs.com/v1"),
        ("https://w.us-east-1.maas.aliyuncs.com/v1", "dashscope", "https://w.us-east-1.maas.aliyuncs.com/v1"),
        ("https://w.maas.aliyuncs.com.example/v1", "compatible", "https://w.maas.aliyuncs.com.example/v1"),
        ("https://models.example/v1", "compatible", "https://models.example/v1"),
    ],
)
def test_an_address_as_people_paste_it_finds_its_preset(typed, preset, base_url):
    provider = Provider(base_url=typed, api_key=" sk-1\n")
    assert (provider.preset, provider.base_url, provider.api_key.get_secret_value()) == (preset, base_url, "sk-1")


def test_text_stages_use_every_provider_and_the_others_only_what_is_bound():
    found = routes(providers=TWO, bindings={"report": ["b:other:1b"]})
    models = {stage: [target.model for target in route.targets] for stage, route in found.items()}
    assert models[Stage.EVALUATION] == ["deepseek-flash", "qwen3:8b"]
    assert models[Stage.REPORT] == ["other:1b"]
    assert models[Stage.DEMEANOR] == models[Stage.EMBEDDING] == models[Stage.SPEECH] == []


def test_a_local_preset_lengthens_the_deadlines():
    assert routes(llm_preset="deepseek")[Stage.EVALUATION].deadline_seconds == 30
    assert routes(llm_preset="llamacpp")[Stage.EVALUATION].deadline_seconds == 120


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"llm_api_key": "sk-secret"}, "GREENROOM_LLM_BASE_URL"),
        ({"llm_base_url": "api.example/v1", "llm_api_key": "sk-secret"}, "https://host/v1"),
        ({"llm_base_url": "https://me:sk-secret@models.example/v1"}, "no password"),
        ({"llm_preset": "openai", "llm_api_key": "sk-secret…"}, "plain ASCII"),
        ({"llm_preset": "opnai"}, "one of openai"),
        ({"providers": {"a": {"preset": "openai", "apikey": "sk-secret"}}}, "apikey"),
        ({"providers": TWO, "bindings": {"chat": ["c"]}}, "no provider"),
        ({"providers": TWO, "bindings": {"speech": ["a"]}}, "needs a model name"),
        ({"providers": TWO, "bindings": {"embedding": ["a:one", "b:another"]}}, "one model"),
        ({"providers": {"a": {"preset": "openai"}}}, "never be used"),
        ({"stages": {"chat": {"takeover_seconds": 1}}}, "twice"),
    ],
)
def test_a_wrong_setting_says_what_to_change_and_shows_no_key(given, advice):
    with pytest.raises(ValueError, match=advice) as caught:
        Settings(**given)
    assert "sk-secret" not in str(caught.value)
