"""What the speech service reads beyond the common settings."""

import os
from typing import Literal, Self

from pydantic import Field, SecretStr, model_validator

from greenroom_common import settings


class Settings(settings.Settings):
    asr_provider: Literal["local", "iflytek"] = Field("local", description="Who recognises speech.")
    asr_max_seconds: int = Field(900, ge=1, le=900, description="The longest spoken answer.")
    asr_idle_seconds: float = Field(30, gt=0, description="A stream that sends no audio for this long is ended.")
    asr_max_streams: int = Field(256, ge=1, description="Open streams per replica, whoever recognises them.")
    asr_max_streams_per_user: int = Field(4, ge=1, description="Open streams per user and replica.")
    asr_niceness: int = Field(10, ge=0, le=19, description="How far Whisper yields the CPU to other services.")

    asr_live_model: str = Field(
        "openai/whisper-base", description="The multilingual Whisper for live text: a Hugging Face name or a folder."
    )
    asr_final_model: str = Field("openai/whisper-small", description="The same for committed text.")
    asr_update_seconds: float = Field(0.7, ge=0.2, description="Speech between two updates of the live text.")
    asr_workers: int = Field(
        default_factory=lambda: min(os.cpu_count() or 1, 4),
        ge=1,
        description="Threads that run Whisper; by default one per core, up to 4.",
    )
    asr_streams_per_worker: int = Field(6, ge=1, description="Locally recognised streams admitted for each worker.")

    iflytek_protocol: Literal["ast", "rtasr", "iat"] = Field("ast", description="The product that the app may use.")
    iflytek_app_id: str = Field("", description="The console's APPID.")
    iflytek_api_key: SecretStr = Field(SecretStr(""), description="The console's APIKey.")
    iflytek_api_secret: SecretStr = Field(SecretStr(""), description="The console's APISecret; RTASR has none.")
    iflytek_url: str = Field("", pattern=r"^(wss?://[^?#]+)?$", description="Replaces the protocol's usual address.")
    iflytek_renew_seconds: float = Field(
        50, ge=1, le=55, description="A session is renewed before it holds this much unconfirmed audio."
    )

    @model_validator(mode="after")
    def _has_credentials(self) -> Self:
        needed = {
            "APP_ID": self.iflytek_app_id,
            "API_KEY": self.iflytek_api_key,
            "API_SECRET": self.iflytek_api_secret or self.iflytek_protocol == "rtasr",
        }
        missing = [f"GREENROOM_IFLYTEK_{name}" for name, value in needed.items() if not value]
        if self.asr_provider == "iflytek" and missing:
            raise ValueError(f"Recognition by iFlytek needs {' and '.join(missing)}.")
        return self
