"""Numbers as people write them: `1,234.50`, `1.234,50 €`, `(300)`, `12%`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

CURRENCY = re.compile(r"(?:US|[ACR])?\$|[€£¥₹₩₽₺₪]|USD|EUR|GBP|CHF|JPY|INR|CAD|AUD|kr\.?|zł")
PLAIN_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})")
PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?")
_SPACE = " "
_MINUS = "-\u2212("


@dataclass(frozen=True)
class NumberStyle:
    """Codes are not numbers: not `00420`, `12E5`, `+4412345678`, nor a 20-digit id."""

    decimal: str

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        point, other = (r"\.", ",") if self.decimal == "." else (",", r"\.")
        grouped = rf"[1-9][0-9]{{0,2}}(?:{other}[0-9]{{3}}){{1,4}}"
        spaced = rf"[1-9][0-9]{{0,2}}(?:(?:{_SPACE}|['\u2019])[0-9]{{3}}){{1,4}}"
        lakhs = r"[1-9][0-9]?(?:,[0-9]{2}){1,4},[0-9]{3}"
        whole = rf"(?:0|[1-9][0-9]{{0,14}}|{grouped}|{spaced}|{lakhs})"
        fraction = rf"{point}[0-9]+"
        digits = (
            rf"(?:{whole}?{fraction}(?:[eE][-+]?[0-9]{{1,3}})?|{whole}(?:[eE][-+][0-9]{{1,3}})?)"
        )
        sign, money = r"(?:[-\u2212]|\+(?![0-9]{7}))", rf"(?:{CURRENCY.pattern})"
        amount = rf"(?:{money}{_SPACE}*{sign}?{digits}|{digits}(?:{_SPACE}*(?:{money}|%))?)"
        bracketed = rf"(?:{money}{_SPACE}*)?\({amount}\)"
        return re.compile(rf"{sign}?{amount}|{bracketed}|{digits}-|-?[Ii]nf(?:inity)?")

    @cached_property
    def _noise(self) -> re.Pattern[str]:
        return re.compile(rf"{CURRENCY.pattern}|(?<![eE])[-+]|[^-+0-9eE{self.decimal}]")

    def read(self, text: str) -> int | float:
        """The value of a text that fits the pattern. A percentage keeps its figure: 12% is 12."""
        if text.endswith(("nf", "nfinity")):
            return float(text)
        digits = self._noise.sub("", text).replace(",", ".")
        value = int(digits) if digits.isdigit() else float(digits)
        is_negative = any(mark in re.sub("[eE]-", "", text) for mark in _MINUS)
        return -value if is_negative else value


POINT, COMMA = NumberStyle("."), NumberStyle(",")
