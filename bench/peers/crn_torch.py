"""Usage: crn_torch.py FILE THREADS MODE. Trains the CRN in PyTorch on the weights and batches in FILE."""

import json
import struct
import sys
import time

import numpy as np
import torch
import torch.nn.functional as F

path, threads, mode = sys.argv[1:]
torch.set_num_threads(int(threads))

raw = open(path, "rb").read()
(header_size,) = struct.unpack("<Q", raw[:8])
header = json.loads(raw[8 : 8 + header_size])
config = json.loads(header.pop("__metadata__")["config"])


def array(name, shape):
    start, end = (8 + header_size + offset for offset in header[name]["data_offsets"])
    if header[name]["dtype"] == "I32":
        return torch.tensor(np.frombuffer(raw[start:end], np.int32).reshape(shape), dtype=torch.long)
    return torch.tensor(np.frombuffer(raw[start:end], np.float32).reshape(shape))


w = {item["name"]: array(item["name"], item["shape"]).requires_grad_() for item in config["layout"]}
batches = [
    {name: array(f"{index}.{name}", spec["shape"]) for name, spec in config["inputs"].items() if name != "memory"}
    for index in range(config["batches"])
]
STEPS, N_O, N_A = config["steps"], config["hiddenSize"], config["actionSize"]


def dense(name, x):
    return torch.addmm(w[f"{name}.bias"], x, w[f"{name}.weight"])


def hidden(name, x):
    return torch.relu(dense(name, x))


def embed(table, slots):
    return F.embedding(slots, w[table]).flatten(1)


def forward(b, memory):
    fixed = [embed("features", b["fixedSlots"]), b["fixedNumbers"]]
    action = embed("actions", b["previousAction"])
    observed = [b["answers"], action, embed("features", b["changingSlots"]), b["changingNumbers"]]
    explicit = hidden("explicit.1", torch.cat(fixed + observed, 1))
    initial = torch.tanh(dense("initial", torch.cat(fixed, 1)))
    response = hidden("response", torch.cat(observed, 1))
    by_row = [
        dense("cru.W_za_ra", action),
        torch.cat([dense("cru.W_zo_ro", response), dense("cru.W_i", action)], 1),
        dense("cru.W_a", action),
        dense("cru.W_o", response),
        1 - b["first"],
        initial * b["first"],
    ]
    o, a = memory.split([N_O, N_A], 1)
    os, as_ = [], []
    for a_gates, o_gates, new_a, new_o, continues, start in zip(*(x.chunk(STEPS) for x in by_row)):
        o, a = torch.addcmul(start, o, continues), a * continues
        z_a, r_a = torch.sigmoid(torch.addmm(a_gates, a, w["cru.U_za_ra"])).chunk(2, 1)
        z_o, r_o, r_i = torch.sigmoid(torch.addmm(o_gates, o, w["cru.U_zo_ro_i"])).split([N_O, N_O, N_A], 1)
        a_hat = torch.tanh(torch.addmm(new_a, r_a * a, w["cru.U_a"]))
        o_hat = torch.tanh(torch.addmm(torch.addmm(new_o, r_o * o, w["cru.U_o"]), r_i * a_hat, w["cru.I_o"]))
        o, a = torch.lerp(o, o_hat, z_o), torch.lerp(a, a_hat, z_a)
        os.append(o)
        as_.append(a)
    state = hidden("fusion.1", torch.cat([torch.cat(os), torch.cat(as_), explicit], 1))
    h = hidden("head.1", torch.cat([state, embed("actions", b["action"])], 1))
    h = h + hidden("head.2", h)
    h = h + hidden("head.3", h)
    entropy = F.binary_cross_entropy_with_logits
    loss = entropy(dense("reward", h), b["targets"], b["weights"], reduction="sum")
    loss = loss + entropy(dense("responses", h), b["nextResponses"], b["nextWeights"], reduction="sum")
    return loss, torch.cat([o, a], 1).detach()


if mode == "compiled":
    forward = torch.compile(forward)
groups = [
    {"params": [x for x in w.values() if x.dim() > 1], "weight_decay": config["weightDecay"]},
    {"params": [x for x in w.values() if x.dim() == 1], "weight_decay": 0},
]
optimiser = torch.optim.AdamW(groups, lr=config["learningRate"], fused=True)
memory = torch.zeros(config["inputs"]["memory"]["shape"])
losses, seconds = [], []
for _ in range(config["passes"]):
    start = time.perf_counter()
    for batch in batches:
        optimiser.zero_grad()
        loss, memory = forward(batch, memory)
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
    seconds.append(time.perf_counter() - start)
print(json.dumps({"seconds": min(seconds), "losses": losses}))
