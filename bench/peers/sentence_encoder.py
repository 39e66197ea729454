"""Usage: sentence_encoder.py TEXTS_JSON. Embeds the texts with sentence-transformers."""

import json
import sys
import time

from sentence_transformers import SentenceTransformer

with open(sys.argv[1], encoding="utf-8") as file:
    texts = json.load(file)
model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
start = time.perf_counter()
vectors = model.encode(texts, normalize_embeddings=True)
print(json.dumps({"seconds": time.perf_counter() - start, "first": vectors[:200].tolist()}))
