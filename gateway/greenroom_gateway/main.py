"""The REST and WebSocket edge."""

from contextlib import suppress

from greenroom_common.telemetry import start_telemetry
from greenroom_gateway.settings import Settings

__all__ = ["Settings", "main"]

# libuv accepts one connection from each listening descriptor on each pass of the loop. A busy loop makes few passes,
# so with one descriptor newcomers would wait in the kernel, where they are neither served nor refused.
ACCEPTS_AT_ONCE = 32


def main() -> None:
    # Imported here so that the supervisor can read `Settings` without building the app.
    import uvicorn

    from greenroom_gateway.app import create_app

    settings = Settings()
    start_telemetry("gateway", settings)
    config = uvicorn.Config(
        create_app(settings),
        host=settings.host,
        port=settings.port,
        loop="uvloop",
        http="httptools",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        # A pong would queue behind audio under back-pressure; a speech stream has its own idle timeout.
        ws_ping_timeout=None,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=round(settings.drain_seconds),
    )
    listener = config.bind_socket()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener, *(listener.dup() for _ in range(ACCEPTS_AT_ONCE - 1))])
