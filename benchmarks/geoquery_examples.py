"""Prints 100 of GeoQuery's train questions with their SQL, as CSV for `multitab-train tune`."""

import csv
import random
import sys

from multitab.evaluation.benchmarks import read_questions
from multitab.evaluation.cases import scorable

cases = random.Random(0).sample(list(scorable(read_questions(sys.argv[1], "train"))), 100)
pairs = [(case.question.text, case.question.sql) for case in cases]
csv.writer(sys.stdout).writerows([("question", "sql"), *pairs])
