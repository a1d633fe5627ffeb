"""Recognition on this machine, with Whisper."""
