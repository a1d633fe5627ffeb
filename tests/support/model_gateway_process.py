"""An AI gateway replica as a process of its own, which can be killed or timed."""

import json
import subprocess
from contextlib import asynccontextmanager

from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom_common.mesh import Mesh
from greenroom_common.settings import Settings
from tests.support.mesh import GREENROOM, clean_environment, free_port
from tests.support.waiting import until


@asynccontextmanager
async def gateway_process(**settings):
    """Yields its stub, with the process as `.process`."""
    port = free_port()
    defaults = {"port": port, "builtin_prefetch": False, "examiner": False, "log_level": "error"}
    variables = {
        f"GREENROOM_{name.upper()}": value if isinstance(value, str) else json.dumps(value)
        for name, value in (defaults | settings).items()
    }
    client = Settings(service_secret=settings["service_secret"], addresses={"aigateway": f"127.0.0.1:{port}"})
    with subprocess.Popen([*GREENROOM, "serve", "aigateway"], env=clean_environment() | variables) as process:
        try:
            async with Mesh(client) as mesh:
                await until(lambda: mesh.is_ready("aigateway"), 120)
                stub = AiGatewayServiceStub(mesh.channel("aigateway"))
                stub.process = process
                yield stub
        finally:
            process.kill()
