"""Runs every timing in turn, each on a mesh of its own. The fault drill is run apart.

    uv run python -m benchmarks [--samples FOLDER] [NAME...]

FOLDER holds `resumes/` and `speech/`, as docs/performance.md describes.
Without it, the parts that need them are left out.
"""

import argparse
import subprocess
import sys
from pathlib import Path

SPEECH_PARTS = ("clips", "long", "mixed", "streams", "typed", "relay")


def commands(samples):
    """Each benchmark's module, with the arguments of each of its runs."""
    plain = ("running", "interview", "history", "clients", "answers", "recovery", "coaching", "aigateway")
    found = {name: [[]] for name in (*plain, "fair_shares")}
    found["examiner"] = [[], ["--long"]]
    found["conversation"] = [["provider"], ["examiner"]]
    found["scoring"] = [["lengths"]]
    found["documents"] = [["--resumes", samples / "resumes"] if samples else []]
    found["speech"] = [[part, samples / "speech"] for part in SPEECH_PARTS if samples]
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--samples", type=Path)
    options = parser.parse_args()
    known, failed = commands(options.samples), []
    if unknown := set(options.names) - set(known):
        parser.error(f"choose from {', '.join(known)}, not {', '.join(unknown)}")
    for name in options.names or known:
        print(f"\n== {name}", flush=True)
        runs = [subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments]) for arguments in known[name]]
        if any(run.returncode for run in runs):
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
