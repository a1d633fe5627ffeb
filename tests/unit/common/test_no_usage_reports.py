import os
import subprocess
import sys

import pytest

RUN_A_MODEL = "from faster_whisper.vad import get_vad_model; get_vad_model()"


@pytest.mark.parametrize(
    "module",
    [
        "greenroom_aigateway.local.entailment",
        "greenroom_examiner.engine.network",
        "greenroom_asr.main",
        "greenroom_documents.ingest.parser_child",
    ],
)
def test_onnx_runtime_makes_no_device_id_and_queues_no_report(module, tmp_path):
    """Left alone, it keeps both under the home folder, and uploads the queue."""
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run([sys.executable, "-c", f"import {module}; {RUN_A_MODEL}"], env=environment, check=True)

    assert list(tmp_path.iterdir()) == []
