"""Arithmetic as on paper. Code lines the digits up, and the model adds them two at a time."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import reduce
from typing import NamedTuple

from multitab.chain.asking import Asker
from multitab.chain.operators import chunks
from multitab.errors import GenerationError
from multitab.prompt.step import Step
from multitab.tables.table import Cell, cell_text

_QUOTIENT_DIGITS = 16
_LEADING_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?", re.ASCII)


class Numeral(NamedTuple):
    is_negative: bool
    digits: str
    decimals: int
    is_real: bool

    @classmethod
    def of(cls, cell: Cell) -> Numeral:
        """As SQLite reads it: text counts as the number that it starts with, or as zero."""
        if isinstance(cell, float) and not math.isfinite(cell):
            raise GenerationError("The model cannot compute with infinity. Use execute mode.")
        written = _LEADING_NUMBER.match(text := cell_text(cell))
        plain = f"{Decimal(written[0]) if written else 0:f}"
        whole, _, fraction = plain.lstrip("-").partition(".")
        fraction = fraction.rstrip("0")
        is_real = not text.strip().lstrip("+-").isdigit()
        return cls(plain.startswith("-"), whole + fraction, len(fraction), is_real)

    @property
    def cell(self) -> int | float:
        signed = "-" * self.is_negative + (self.digits.lstrip("0") or "0")
        return float(f"{signed}e{-self.decimals}") if self.is_real else int(signed)

    def negated(self) -> Numeral:
        return self._replace(is_negative=not self.is_negative)

    def padded(self, decimals: int) -> str:
        return self.digits + "0" * (decimals - self.decimals)


class Arithmetic:
    def __init__(self, ask: Asker) -> None:
        self._ask = ask

    def count(self, rows: Sequence[object]) -> int:
        parts = chunks(range(len(rows))) or [[]]
        replies = self._ask([count_step(len(part)) for part in parts])
        return int(reduce(self._added, ("".join(map(str, reply)) for reply in replies)))

    def total(self, numerals: Sequence[Numeral]) -> Numeral:
        decimals = max(numeral.decimals for numeral in numerals)
        sides = (
            [numeral.padded(decimals) for numeral in numerals if numeral.is_negative == side]
            for side in (False, True)
        )
        gains, losses = (reduce(self._added, side or ["0"]) for side in sides)
        surplus = self._subtracted(gains, losses) if losses.strip("0") else gains
        digits = surplus or self._subtracted(losses, gains) or "0"
        return Numeral(not surplus, digits, decimals, any(n.is_real for n in numerals))

    def product(self, left: Numeral, right: Numeral) -> Numeral:
        multiples, digits = ["0"], "0"
        for _ in range(9):
            multiples.append(self._added(multiples[-1], left.digits))
        for digit in right.digits:
            digits = self._added(f"{digits}0", multiples[int(digit)])
        is_negative = left.is_negative != right.is_negative
        decimals = left.decimals + right.decimals
        return Numeral(is_negative, digits, decimals, left.is_real or right.is_real)

    def quotient(self, left: Numeral, right: Numeral) -> Numeral | None:
        """Long division. Whole numbers give a whole number, and dividing by zero gives None."""
        if not right.digits.strip("0"):
            return None
        is_real, decimals = left.is_real or right.is_real, max(left.decimals, right.decimals)
        dividend, divisor = left.padded(decimals), right.padded(decimals)
        digits, rest = "", ""
        while len(digits) < len(dividend) or (
            is_real and rest.strip("0") and len(digits.lstrip("0")) < _QUOTIENT_DIGITS
        ):
            rest += dividend[len(digits) : len(digits) + 1] or "0"
            digit = "0"
            for _ in range(9):
                if not (smaller := self._subtracted(rest, divisor)):
                    break
                rest, digit = smaller, self._added(digit, "1")
            digits += digit[-1]
        is_negative = left.is_negative != right.is_negative
        return Numeral(is_negative, digits, len(digits) - len(dividend), is_real)

    def _added(self, first: str, second: str, carry: int = 0) -> str:
        width, digits = max(len(first), len(second)), ""
        for upper, lower in zip(first.zfill(width)[::-1], second.zfill(width)[::-1], strict=True):
            tens, units = self._sum(int(upper), int(lower))
            more_tens, units = self._sum(units, carry) if carry else (0, units)
            carry, digits = tens or more_tens, f"{units}{digits}"
        return f"{carry}{digits}".lstrip("0") or "0"

    def _subtracted(self, first: str, second: str) -> str | None:
        """By adding the nines' complement. None if the second is the larger."""
        width = max(len(first), len(second))
        complement = "".join(str(self._sum(9, -int(d))[1]) for d in second.zfill(width))
        total = self._added(first, complement, carry=1)
        return total[1:].lstrip("0") or "0" if len(total) > width else None

    def _sum(self, first: int, second: int) -> tuple[int, int]:
        ((tens, units),) = self._ask([digit_step(first, second)])
        return tens, units


def count_step(size: int) -> Step:
    """Counting reads no column, so each row shows only its number, as in the paper's format."""
    return Step("count", tuple(range(1, size + 1)))


def digit_step(first: int, second: int) -> Step:
    """In one order only, which halves what the model has to learn."""
    return Step("add", (max(first, second), min(first, second)))
