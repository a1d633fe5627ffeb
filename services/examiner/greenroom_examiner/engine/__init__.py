"""Runs the converted model on ONNX Runtime."""
