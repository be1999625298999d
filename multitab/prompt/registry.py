"""The encodings, by the names that configs and saved models use."""

from multitab.prompt.cell_prompt import CellPrompt
from multitab.prompt.encoding import Prompt
from multitab.prompt.paper_prompt import PaperPrompt
from multitab.prompt.sql_prompt import SqlPrompt

ENCODINGS: dict[str, type[Prompt]] = {
    "cells": CellPrompt,
    "paper": PaperPrompt,
    "sql": SqlPrompt,
}
