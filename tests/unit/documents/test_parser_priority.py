import os
import subprocess
import sys

BUSY_PARSER = """
import os, threading, time
from greenroom_documents.ingest import parser_child

parser_child.NICENESS_AFTER = {time.process_time() + 0.1: 19}
(giving_way := threading.Thread(target=parser_child._give_way)).start()
while giving_way.is_alive():
    pass
print(os.getpriority(os.PRIO_PROCESS, 0))
"""


def test_a_parser_that_has_run_long_gives_way_and_its_service_does_not():
    before = os.getpriority(os.PRIO_PROCESS, 0)

    niceness = subprocess.run([sys.executable, "-c", BUSY_PARSER], capture_output=True, check=True).stdout

    assert (int(niceness), os.getpriority(os.PRIO_PROCESS, 0)) == (19, before)
