"""The evaluator and the embeddings that need no API key."""

from greenroom_aigateway.builtin.models import BuiltinModels

__all__ = ["BuiltinModels"]
