"""The REST and WebSocket edge."""

from greenroom_common.telemetry import start_telemetry
from greenroom_gateway.settings import Settings

__all__ = ["Settings", "main"]


def main() -> None:
    # Imported here so that the supervisor can read `Settings` without building the app.
    import uvicorn

    from greenroom_gateway.app import create_app

    settings = Settings()
    start_telemetry("gateway", settings)
    uvicorn.run(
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
