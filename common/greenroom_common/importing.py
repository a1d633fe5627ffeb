"""The lock to hold while a thread imports a heavy library on first use.

Threads that enter one package by different modules can each be handed it half made, and a C extension that fails
to load this way cannot be loaded again until the process restarts.
"""

import threading

IMPORTING = threading.RLock()
