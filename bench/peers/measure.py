"""Usage: measure.py STDOUT_FILE PROGRAM [ARG...]. Prints the program's time and peak memory."""

import json
import resource
import subprocess
import sys
import time

with open(sys.argv[1], "wb") as stdout:
    start = time.perf_counter()
    status = subprocess.run(sys.argv[2:], stdout=stdout).returncode
    seconds = time.perf_counter() - start

# macOS counts bytes, and Linux kilobytes.
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps({"seconds": seconds, "peakMb": peak / (2**20 if sys.platform == "darwin" else 2**10)}))
sys.exit(status)
