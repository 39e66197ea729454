"""Usage: bert_torch.py MODEL JOB MODE. Fine-tunes a BERT with Hugging Face's transformers on the batch in JOB."""

import json
import sys
import time

import torch
from transformers import AutoModel, logging

logging.set_verbosity_error()
logging.disable_progress_bar()

name, path, mode = sys.argv[1:]
job = json.load(open(path))
torch.set_num_threads(job["threads"])

# "usual" is what a tutorial does. The others do the same work as nextbest: no dropout, and no
# training of the word and position tables.
no_dropout = {} if mode == "usual" else {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
bert = AutoModel.from_pretrained(name, add_pooling_layer=False, **no_dropout).train()
if mode != "usual":
    bert.embeddings.word_embeddings.requires_grad_(False)
    bert.embeddings.position_embeddings.requires_grad_(False)
head = torch.nn.Linear(bert.config.hidden_size, 1)
torch.nn.init.zeros_(head.weight)
torch.nn.init.zeros_(head.bias)
trained = [weight for weight in [*bert.parameters(), *head.parameters()] if weight.requires_grad]
optimiser = torch.optim.Adam(trained, lr=job["rate"], fused=True)

ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in job["ids"]], batch_first=True)
mask = ids > 0
targets = torch.tensor(job["targets"], dtype=torch.float32)
losses, seconds = [], []
for _ in range(job["steps"]):
    start = time.perf_counter()
    with torch.autocast("cpu", torch.bfloat16, enabled=mode == "bf16"):
        states = bert(input_ids=ids, attention_mask=None if mask.all() else mask).last_hidden_state
        predicted = head((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)).squeeze(1)
    loss = (predicted.float() - targets).square().mean()
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
    losses.append(loss.item())
    seconds.append(time.perf_counter() - start)
print(json.dumps({"losses": losses, "seconds": seconds}))
