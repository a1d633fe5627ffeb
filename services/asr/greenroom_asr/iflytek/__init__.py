"""Recognition by iFlytek, over any of its three real-time protocols."""
