"""Usage: scenario_regression.py CASES.json. Out-of-fold logistic regression on each case's tokens."""

import json
import sys

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline

with open(sys.argv[1]) as file:
    cases = json.load(file)
labels = np.array([case["label"] for case in cases])
tokens = [case["tokens"] for case in cases]
folds = PredefinedSplit([case["fold"] for case in cases])


def out_of_fold(vectorizer):
    model = make_pipeline(vectorizer, LogisticRegression(max_iter=1000))
    return cross_val_predict(model, tokens, labels, cv=folds, method="predict_proba")[:, 1]


# The baseline gets the better of two encodings, judged on the very folds that it is scored on.
encodings = [CountVectorizer(analyzer=list), TfidfVectorizer(analyzer=list, sublinear_tf=True)]
chances = max(map(out_of_fold, encodings), key=lambda own: roc_auc_score(labels, own))
surest_first = np.argsort(-np.abs(chances - 0.5), kind="stable")
right = ((chances > 0.5) == labels)[surest_first]
print(json.dumps({"auc": roc_auc_score(labels, chances), "rightSurestFirst": right.tolist()}))
