"""The real runtime service, which sends itself a signal the first time that it passes one step of a commit.

python -m tests.support.stopping_runtime STEP SIGNAL
"""

import os
import signal
import sys

from greenroom_runtime.archive import Archive
from greenroom_runtime.hot import Hot
from greenroom_runtime.main import main
from greenroom_runtime.repairs import Repairs

STEPS = {
    "claimed": (Hot, "claim"),
    "sealed": (Hot, "seal"),
    "archived": (Archive, "append"),
    "queued": (Repairs, "send"),
    "applied": (Hot, "apply"),
}


def stop_after(owner, name, number):
    step = getattr(owner, name)

    async def step_then_stop(*args, **options):
        outcome = await step(*args, **options)
        setattr(owner, name, step)
        os.kill(os.getpid(), number)
        return outcome

    setattr(owner, name, step_then_stop)


if __name__ == "__main__":
    stop_after(*STEPS[sys.argv[1]], signal.Signals[sys.argv[2]])
    main()
