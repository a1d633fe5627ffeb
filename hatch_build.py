"""Generates what the wheel carries but the repository does not."""

import runpy
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Any

from grpc_tools import protoc
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Generate(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        generate_stubs(root)
        compile_app = runpy.run_path(str(root / "gateway/web/build.py"))["compile_app"]
        compile_app(root / "gateway/greenroom_gateway/static")


def generate_stubs(root: Path) -> None:
    output = root / "generated"
    package = output / "greenroom"
    shutil.rmtree(output, ignore_errors=True)
    package.mkdir(parents=True)
    failed = protoc.main(
        [
            "protoc",
            f"--proto_path={root / 'protos'}",
            f"--proto_path={files('grpc_tools') / '_proto'}",
            *(f"--{plugin}_out={output}" for plugin in ("python", "grpc_python", "mypy", "mypy_grpc")),
            # The gateway takes OpenAPI's descriptions from the comments kept here.
            f"--descriptor_set_out={package / 'contracts.binpb'}",
            "--include_source_info",
            *map(str, sorted((root / "protos").rglob("*.proto"))),
        ]
    )
    if failed:
        raise RuntimeError("protoc rejected the contracts; its messages are above")
    for folder in [package, *(path for path in package.rglob("*") if path.is_dir())]:
        (folder / "__init__.py").touch()
    (package / "py.typed").touch()
