"""Writes the published model cut short at the examiner's layer. vLLM gives only a model's last state, and refuses
weights for layers that its configuration lacks."""

import json
from pathlib import Path

from greenroom_common.models import Progress
from greenroom_examiner.model.files import Contents
from greenroom_examiner.model.source import Source

_LISTED_BY_LAYER = ("layer_types", "no_rope_layers")


def write_cut_model(source: Source, layers: int, target: Path, progress: Progress) -> None:
    revision = source.latest_revision()
    tensors = Contents(revision=revision, tensors=source.tensors(revision)).below(layers)
    header, total = {}, 0
    for name, tensor in tensors.items():
        header[name] = {"dtype": tensor.dtype, "shape": tensor.shape, "data_offsets": [total, total + tensor.size]}
        total += tensor.size
    described = json.dumps({"__metadata__": {"format": "pt"}, **header}).encode()
    described += b" " * (-len(described) % 8)
    target.mkdir(parents=True, exist_ok=True)
    with (target / "model.safetensors").open("wb") as file:
        start = file.write(len(described).to_bytes(8, "little") + described)
        for tensor in tensors.values():
            for piece in source.pieces(tensor.file, revision, range(tensor.start, tensor.start + tensor.size)):
                file.write(piece)
                progress((file.tell() - start) / total)
    for name in ("tokenizer.json", "tokenizer_config.json"):
        (target / name).write_bytes(source.whole(name, revision))
    config = json.loads(source.whole("config.json", revision))
    config |= {key: config[key][:layers] for key in _LISTED_BY_LAYER if key in config} | {"num_hidden_layers": layers}
    (target / "config.json").write_text(json.dumps(config, indent=2))
