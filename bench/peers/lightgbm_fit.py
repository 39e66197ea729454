"""Fits LightGBM with its default settings: 100 trees of 31 leaves at rate 0.1.

Usage: lightgbm_fit.py table CSV TARGET OBJECTIVE    the test loss of each of five folds
       lightgbm_fit.py matrix FILE ROWS THREADS      the time to fit, and to predict
"""

import json
import sys
import time

import lightgbm
import numpy as np
import pandas as pd


def log_loss(predicted, actual):
    return float(-np.mean(actual * np.log(predicted) + (1 - actual) * np.log1p(-predicted)))


def table(path, target, objective):
    frame = pd.read_csv(path)
    actual = frame.pop(target).to_numpy()
    for name in frame.select_dtypes(exclude="number"):
        frame[name] = frame[name].astype("category")
    frame.columns = [f"x{at}" for at in range(frame.shape[1])]
    for fold in range(5):
        test = frame.index % 5 == fold
        train = lightgbm.Dataset(frame[~test], actual[~test])
        predicted = lightgbm.train({"objective": objective, "verbose": -1}, train).predict(frame[test])
        mse = float(np.mean((predicted - actual[test]) ** 2))
        print(json.dumps({"loss": log_loss(predicted, actual[test]) if objective == "binary" else mse}))


def matrix(path, rows, threads):
    """The file holds doubles, column after column, with the target last."""
    columns = np.fromfile(path).reshape(-1, int(rows))
    features, actual = columns[:-1].T, columns[-1]
    settings = {"objective": "binary", "num_threads": int(threads), "verbose": -1}
    start = time.perf_counter()
    model = lightgbm.train(settings, lightgbm.Dataset(features, actual))
    fitted = time.perf_counter()
    predicted = model.predict(features)
    times = {"fit": fitted - start, "predict": time.perf_counter() - fitted}
    print(json.dumps({**times, "loss": log_loss(predicted, actual)}))


{"table": table, "matrix": matrix}[sys.argv[1]](*sys.argv[2:])
