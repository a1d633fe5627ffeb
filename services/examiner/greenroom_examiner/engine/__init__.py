"""Runs the converted model on ONNX Runtime."""

import greenroom_common  # noqa: F401  It turns off ONNX Runtime's usage reports, so it must come first.
