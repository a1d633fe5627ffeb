"""The services that this distribution's entry points name."""

from importlib.metadata import entry_points
from importlib.util import find_spec


def service_modules() -> dict[str, str]:
    """Each service's module, by service name. None of them is imported."""
    points = sorted(entry_points(group="greenroom.services"), key=lambda point: point.name)
    return {point.name: point.module for point in points if find_spec(point.module)}
