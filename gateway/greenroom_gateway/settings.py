"""What the gateway reads beyond the common settings."""

from pydantic import Field

from greenroom_common import settings


class Settings(settings.Settings):
    port: int = Field(8000, ge=0, le=65535, description="The port for the browser app and the REST API.")
