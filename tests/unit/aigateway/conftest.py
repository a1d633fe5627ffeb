from tests.support.model_gateway import gateways, provider, scripted_providers  # noqa: F401
