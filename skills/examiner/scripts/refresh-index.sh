#!/bin/sh
# Rewrites this skill's generated pages, and the shared ones, from the code.
cd "$(dirname "$0")/../../.." && exec uv run python -m skills.guard generate examiner
