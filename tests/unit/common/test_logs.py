import subprocess
import sys

FAILING = """
import logging, structlog
from greenroom_common.settings import Settings
from greenroom_common.telemetry import start_telemetry

start_telemetry("test", Settings())
try:
    int("my private " + "answer")
except ValueError as error:
    structlog.get_logger().error("ours", exc_info=error)
    logging.getLogger("library").exception("theirs")
"""


def test_an_exception_is_logged_by_type_and_stack_without_its_message():
    logged = subprocess.run([sys.executable, "-c", FAILING], capture_output=True, text=True, check=True).stderr

    assert logged.count('"type": "ValueError"') == 2
    assert "private answer" not in logged
