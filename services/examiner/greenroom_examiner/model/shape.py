"""What a Llama-like model's `config.json` says of its shape."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

EMBEDDINGS = "model.embed_tokens"
FINAL_NORM = "model.norm"


class Shape(BaseModel, frozen=True):
    model_type: Literal["smollm3", "llama"]
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    vocab_size: int
    max_position_embeddings: int
    rms_norm_eps: float
    rope_theta: float
    rope_scaling: None = None
    tie_word_embeddings: Literal[True]
    no_rope_layers: tuple[int, ...] = ()
    """Despite its name, 1 marks a layer that does use positions."""

    @classmethod
    def of(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / "config.json").read_bytes())

    @property
    def head_size(self) -> int:
        return self.hidden_size // self.num_attention_heads

    def weights(self, layers: int) -> int:
        """How many the first `layers` hold."""
        attention = 2 * (self.hidden_size + self.num_key_value_heads * self.head_size)
        return layers * self.hidden_size * (attention + 3 * self.intermediate_size)

    @property
    def embedding_weights(self) -> int:
        return self.vocab_size * self.hidden_size

    def bytes_per_token(self, layers: int) -> int:
        """What remembering one token costs: its keys and values in each layer, and its state."""
        return 4 * (layers * 2 * self.num_key_value_heads * self.head_size + self.hidden_size)

    def uses_positions(self, layer: int) -> bool:
        return not self.no_rope_layers or bool(self.no_rope_layers[layer])


DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
DEFAULT_SHAPE = Shape(
    model_type="smollm3",
    hidden_size=2048,
    intermediate_size=11008,
    num_hidden_layers=36,
    num_attention_heads=16,
    num_key_value_heads=4,
    vocab_size=128256,
    max_position_embeddings=65536,
    rms_norm_eps=1e-6,
    rope_theta=5e6,
    tie_word_embeddings=True,
)
"""Only to tell whether it fits this machine before anything is downloaded."""
