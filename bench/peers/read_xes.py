"""Usage: read_xes.py FILE pm4py|rustxes. Reads an event log, and prints its number of events."""

import sys

path, reader = sys.argv[1:3]
if reader == "rustxes":
    import rustxes

    events, _ = rustxes.import_xes(path)
else:
    import pm4py

    events = pm4py.read_xes(path, variant="chunk_regex", show_progress_bar=False)
print(len(events))
