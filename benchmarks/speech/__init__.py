"""Measures spoken answers through the gateway's WebSocket, at the speed of speech.

uv run python -m benchmarks.speech PART FOLDER

FOLDER holds recordings and a `manifest.tsv` with the columns file, language and transcript. English files with
"accented" in their names are scored apart.
"""
