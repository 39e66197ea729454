"""Usage: concepts_peers.py fpgrowth|eclat|odis CONTEXT.dat. Counts concepts; reading is not timed."""

import json
import sys
import time

method, path = sys.argv[1:]
with open(path) as file:
    rows = [line.split() for line in file]

if method == "odis":
    import odis

    context = odis.FormalContext.from_dict({str(i): set(row) for i, row in enumerate(rows)})
    start = time.perf_counter()
    count = len(context.concepts())
else:
    import fim

    rows = [[int(item) for item in row] for row in rows]
    start = time.perf_counter()
    # A spectrum only counts the closed sets, which is much quicker than listing them.
    count = sum(getattr(fim, method)(rows, target="c", supp=-1, zmin=0, report="#").values())

print(json.dumps({"concepts": int(count), "seconds": time.perf_counter() - start}))
