"""Marks answers with small fitted heads on the hidden states of the examiner, a language model on this machine."""
