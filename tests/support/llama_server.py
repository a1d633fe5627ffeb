"""A real llama-server, from conda-forge, with a tiny model that is converted from its makers' weights.

The two take 1.2 GB, so the tests that use them are skipped until `uv run python -m tests.support.llama_server`.
"""

import json
import subprocess
from contextlib import contextmanager, suppress

import httpx2

from greenroom_cli.configuration import Settings
from greenroom_common.models import Recipe
from tests.support import programs
from tests.support.mesh import free_port
from tests.support.waiting import eventually

_TENSORS = {
    "model.embed_tokens": "token_embd",
    "model.norm": "output_norm",
    "model.layers": "blk",
    "post_attention_layernorm": "ffn_norm",
    "input_layernorm": "attn_norm",
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "mlp.gate_proj": "ffn_gate",
    "mlp.up_proj": "ffn_up",
    "mlp.down_proj": "ffn_down",
}


def _to_gguf(source, target):
    import gguf
    import numpy as np
    import safetensors

    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target / "model.gguf", "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)

    heads = {"attn_q": config["num_attention_heads"], "attn_k": config["num_key_value_heads"]}
    for name, tensor in safetensors.deserialize((source / "model.safetensors").read_bytes()):
        for theirs, ours in _TENSORS.items():
            name = name.replace(theirs, ours)
        # numpy has no bfloat16, which is the upper half of a float32.
        weights = (np.frombuffer(tensor["data"], "<u2").astype("<u4") << 16).view("<f4").reshape(tensor["shape"])
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbouring pairs, not halves.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            small = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(name, gguf.quantize(weights, small), raw_dtype=small)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


MODEL = Recipe(
    source="HuggingFaceTB/SmolLM2-135M-Instruct",
    convert=_to_gguf,
    format="gguf-q8-1",
    files=("config.json", "tokenizer.json", "tokenizer_config.json"),
    cache=Settings().cache_dir / "models",
)


def installed():
    return programs.installed("llama-server") and MODEL.ready


@contextmanager
def llama_server(*options):
    """Yields its base URL."""
    port = free_port()
    command = [programs.program("llama-server"), "-m", MODEL.ensure() / "model.gguf", "--host", "127.0.0.1"]
    command += ["--port", str(port), "--threads", "1", "--parallel", "1", "--no-warmup", *options]

    def healthy():
        assert process.poll() is None, "llama-server stopped"
        with suppress(httpx2.TransportError):
            return httpx2.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(healthy, 120, "llama-server")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


if __name__ == "__main__":
    programs.program("llama-server")
    MODEL.ensure()
