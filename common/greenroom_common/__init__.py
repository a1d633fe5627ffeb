"""What every service shares."""

import os

# Unless told not to before they load, ONNX Runtime reports usage to Microsoft and the hub's client to Hugging Face.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
