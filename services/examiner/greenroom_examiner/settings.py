"""What the examiner reads beyond the common settings."""

import psutil
from pydantic import Field, SecretStr

from greenroom_common import settings
from greenroom_examiner.model.shape import DEFAULT_MODEL

_URL = r"^(https?://[^?#@\s]+)?$"


class Settings(settings.Settings):
    examiner_model: str = Field(DEFAULT_MODEL, description="A copy of the default: a hub name or a folder.")
    examiner_layer: int = Field(22, ge=1, description="The layer whose state is read. The marks are fitted to one.")
    examiner_threads: int = Field(
        default_factory=lambda: min(psutil.cpu_count(logical=False) or 1, 8),
        ge=1,
        description="Threads that run it; by default one per core, up to 8.",
    )
    examiner_niceness: int = Field(10, ge=0, le=19, description="How far it yields the CPU to other services.")
    examiner_reserve_gb: float = Field(
        3.5, ge=0, description="Memory that it leaves for the other services; 0 in a container of its own."
    )
    examiner_drafts_gb: float = Field(0.7, ge=0.01, description="Memory for what it has read ahead.")
    examiner_vllm_url: str = Field("", pattern=_URL, description="A vLLM pooling server that reads in its place.")
    examiner_vllm_text_url: str = Field("", pattern=_URL, description="With that, a vLLM server that writes.")
    examiner_vllm_api_key: SecretStr = Field(SecretStr(""), description="Their key, if they need one.")

    @property
    def local_layers(self) -> int:
        return 0 if self.examiner_vllm_url else self.examiner_layer
