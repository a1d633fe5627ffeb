"""Times one feature at a usual size and at ten times that."""

import statistics
import time


def seconds(call):
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def worded(taken):
    return f"{1000 * taken:.1f} ms" if taken < 0.1 else f"{taken:.2f} s"


def show(feature, taken):
    """`taken` maps the name of the usual size, and then of the large one, to its seconds."""
    (usual, small), (large, big) = taken.items()
    print(f"{feature:<44}{usual:>20}: {worded(small):>8}{large:>22}: {worded(big):>8}{big / small:7.2f}x", flush=True)


def compare(feature, sizes, call, rounds, before=lambda value: None):
    """Times `call(value)` for each of `sizes`, a name to a value. They alternate, so that drift hits both."""
    taken = {name: [] for name in sizes}
    for number in range(rounds):
        for name, value in sorted(sizes.items(), key=lambda size: size[0], reverse=bool(number % 2)):
            before(value)
            taken[name].append(seconds(lambda value=value: call(value)))
    show(feature, {name: statistics.median(each) for name, each in taken.items()})
