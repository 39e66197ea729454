"""Usage: highs_budget.py INPUT_JSON. The linear relaxation of a budget, by HiGHS through SciPy."""

import json
import sys
import time

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

with open(sys.argv[1]) as file:
    given = json.load(file)

costs = np.array(given["costs"])
values = np.array(given["rewards"]).reshape(-1, len(costs)) - costs
clients, actions = values.shape
uses = [np.eye(actions)[action] for action, _ in given["capacities"]] + [costs]

start = time.perf_counter()
result = linprog(
    -values.ravel(),
    A_ub=sparse.kron(np.ones((1, clients)), np.array(uses), format="csr"),
    b_ub=[limit for _, limit in given["capacities"]] + [given["spend"]],
    A_eq=sparse.kron(sparse.eye(clients), np.ones((1, actions)), format="csr"),
    b_eq=np.ones(clients),
    method="highs-ipm",  # Many times faster on this problem than its simplex method.
)
print(json.dumps({"value": -result.fun, "seconds": time.perf_counter() - start}))
