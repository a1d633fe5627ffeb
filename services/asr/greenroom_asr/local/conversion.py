"""Maps the weights that Whisper's makers publish onto CTranslate2's model."""

from pathlib import Path
from typing import Any

from greenroom_common.models import Recipe

_TIMESTAMP_STEP_SECONDS = 0.02


def whisper_recipe(source: str, cache_dir: Path) -> Recipe:
    files = ("config.json", "tokenizer.json", "generation_config.json")
    return Recipe(source=source, convert=_convert, format="whisper-int8-1", files=files, cache=cache_dir / "models")


def _convert(source: Path, target: Path) -> None:
    from ctranslate2.specs.whisper_spec import WhisperSpec

    from greenroom_common.models.weights import Checkpoint

    weights = Checkpoint(source)
    config, generation = weights.config, weights.read_json("generation_config.json")
    if "lang_to_id" not in generation:
        raise ValueError("it is not a multilingual Whisper")
    spec = WhisperSpec(
        *(config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )

    weights.fill_linear(spec.encoder.conv1, "model.encoder.conv1")
    weights.fill_linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]
    for stack, name in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        weights.fill_layer_norm(stack.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(stack.layer):
            # CTranslate2 fuses the projections that read the same input.
            attentions: list[tuple[Any, str, tuple[str, ...]]] = [(layer.self_attention, "self_attn", ("q k v", "out"))]
            if stack is spec.decoder:
                attentions.append((layer.attention, "encoder_attn", ("q", "k v", "out")))
            prefix = f"{name}.layers.{index}"
            for attention, kind, groups in attentions:
                weights.fill_layer_norm(attention.layer_norm, f"{prefix}.{kind}_layer_norm")
                for linear, group in zip(attention.linear, groups, strict=True):
                    weights.fill_linear(linear, *(f"{prefix}.{kind}.{part}_proj" for part in group.split()))
            weights.fill_layer_norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            weights.fill_linear(layer.ffn.linear_0, f"{prefix}.fc1")
            weights.fill_linear(layer.ffn.linear_1, f"{prefix}.fc2")

    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    vocabulary = weights.vocabulary()
    missing = range(config["vocab_size"] - len(vocabulary))
    spec.register_vocabulary(vocabulary + [f"<|{step * _TIMESTAMP_STEP_SECONDS:.2f}|>" for step in missing])
    weights.save_int8(spec, target)
