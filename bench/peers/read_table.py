"""Usage: read_table.py FILE [ENGINE]. Reads a table with pandas; prints the time without imports."""

import json
import sys
import time

import pandas as pd

path, engine = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else None
start = time.perf_counter()
if path.endswith(".parquet"):
    frame = pd.read_parquet(path)
elif path.endswith(".xlsx"):
    frame = pd.read_excel(path)
elif path.endswith(".jsonl"):
    frame = pd.read_json(path, lines=True)
else:
    frame = pd.read_csv(path, engine=engine)
seconds = time.perf_counter() - start
print(json.dumps({"seconds": seconds, "rows": len(frame), "sum": float(frame.select_dtypes("number").sum().sum())}))
