"""Usage: obp_estimators.py INPUT_JSON. Open Bandit Pipeline's estimates and intervals for one policy."""

import json
import sys
import time

import numpy as np
from obp.ope import (
    DoublyRobust,
    InverseProbabilityWeighting,
    SelfNormalizedInverseProbabilityWeighting,
)

with open(sys.argv[1]) as file:
    given = {name: np.array(values) for name, values in json.load(file).items()}

rows = len(given["rewards"])
inputs = {
    "reward": given["rewards"].astype(float),
    "action": given["actions"],
    "pscore": given["propensities"],
    "action_dist": given["policy"].reshape(rows, -1, 1).astype(float),
    "estimated_rewards_by_reg_model": given["scores"].reshape(rows, -1, 1),
}
estimators = {
    "ips": InverseProbabilityWeighting(),
    "selfNormalised": SelfNormalizedInverseProbabilityWeighting(),
    "doublyRobust": DoublyRobust(),
}

start = time.perf_counter()
values = {name: one.estimate_policy_value(**inputs) for name, one in estimators.items()}
seconds = time.perf_counter() - start
for one in estimators.values():
    one.estimate_interval(**inputs, random_state=1)
print(json.dumps({"values": values, "seconds": seconds, "withIntervals": time.perf_counter() - start}))
