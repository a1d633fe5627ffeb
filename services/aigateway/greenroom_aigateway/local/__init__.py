"""The models that run on this machine."""

import greenroom_common  # noqa: F401  It turns off ONNX Runtime's usage reports, so it must come first.
