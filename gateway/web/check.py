"""Types the client from the gateway's OpenAPI document, then runs tsc and the linter."""

import json
import subprocess
import sys

from build import WEB, npm

from greenroom_gateway.app import create_app
from greenroom_gateway.settings import Settings


def main() -> None:
    generated = WEB / "generated"
    generated.mkdir(exist_ok=True)
    (generated / "openapi.json").write_text(json.dumps(create_app(Settings.model_construct()).openapi()))
    try:
        npm("ci", "--prefer-offline")
        npm("run", "check")
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)


if __name__ == "__main__":
    main()
