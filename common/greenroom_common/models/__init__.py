"""Local models: fetched by name, converted once without torch, and cached.

`greenroom_common.models.weights` helps to write a converter. It imports numpy, so it is not imported here.
"""

from greenroom_common.models.cache import ModelUnavailable, Progress, Recipe

__all__ = ["ModelUnavailable", "Progress", "Recipe"]
