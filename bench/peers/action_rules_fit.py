"""Usage: action_rules_fit.py JOB_JSON. Times `fit` of the action-rules package on one job."""

import json
import sys
import time

import pandas as pd
from action_rules import ActionRules

job = json.loads(sys.argv[1])
columns = [*job["stable"], *job["flexible"], job["target"]]
table = pd.read_csv(job["file"], sep=job.get("separator", ","), dtype=str, usecols=columns)
miner = ActionRules(
    min_stable_attributes=job["minStable"],
    min_flexible_attributes=1,
    min_undesired_support=job["minSupport"][0],
    min_undesired_confidence=job["minConfidence"][0],
    min_desired_support=job["minSupport"][1],
    min_desired_confidence=job["minConfidence"][1],
)
start = time.perf_counter()
miner.fit(table, job["stable"], job["flexible"], job["target"], job["from"], job["to"])
seconds = time.perf_counter() - start
print(json.dumps({"rules": len(miner.get_rules().action_rules), "seconds": seconds}))
