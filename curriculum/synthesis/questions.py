"""English questions with their SQL, over generated tables, as analysts ask them."""

from __future__ import annotations

from collections.abc import Callable

from curriculum.synthesis import phrases
from curriculum.synthesis.clauses import UnsuitableError
from curriculum.synthesis.phrases import GROUPS, LABELS, MEASURES, one_of, sql
from curriculum.synthesis.question_parts import COUNT, QuestionParts
from multitab.sql.assembly import assemble
from multitab.sql.pieces import Keyword, Piece, Value
from multitab.tables.words import plural

_ADDITIVE = ("s", "amount", "revenue", "spend", "cost", "quantity", "output", "sold", "volume")
_SUPERLATIVES = {
    ("price", "cost", "fee", "charge", "rate", "postage"): ("most expensive|priciest", "cheapest"),
    ("salary", "pay", "wage", "income"): ("best paid|highest paid", "lowest paid"),
    ("age",): ("oldest", "youngest"),
    ("weight", "mass"): ("heaviest", "lightest"),
    ("height",): ("tallest", "shortest"),
    ("duration", "pages", "distance", "nights", "length"): ("longest", "shortest"),
    ("rating", "score", "stars"): ("best rated|top rated", "worst rated"),
    ("amount", "capacity", "area", "size", "budget"): ("largest|biggest", "smallest"),
    ("temperature",): ("hottest|warmest", "coldest"),
}
_SHOW = "Show|List|Give me|Find|Get|Show me|Display|What are|"
Asked = tuple[str, list[Piece]]


class QuestionMaker(QuestionParts):
    """Makes one question, in one of ten shapes."""

    def make(self) -> tuple[str, str]:
        shapes: dict[Callable[[], Asked], float] = {
            self._listing: 4,
            self._counting: 3,
            self._total: 4,
            self._breakdown: 5,
            self._top_rows: 3,
            self._top_groups: 4,
            self._threshold: 1,
            self._percentage: 1.2,
            self._distinct: 1.2,
            self._lookup: 1.5,
        }
        rng = self._rng
        text, pieces = rng.choices(list(shapes), list(shapes.values()))[0]()
        text = " ".join(text.split())
        if rng.random() < 0.6:
            is_question = text.lower().startswith(("wh", "how"))
            text = text[0].upper() + text[1:] + ("?" if is_question else rng.choice((".", "")))
        else:
            text = text[0].lower() + text[1:]
        return text, assemble(pieces, self._database.schema)

    def _listing(self) -> Asked:
        rng = self._rng
        shown, items = self._shown()
        if not shown and rng.random() < 0.5:
            (condition,) = self._conditions(1)[:1]
            self._where = sql("where", condition.pieces)
            return f"Which {self._nouns} {condition.predicate}", self._select(self._starred(items))
        text = f"{one_of(rng, _SHOW)} {shown or one_of(rng, 'the|all|')} {self._subject(0.85)}"
        if self._where and rng.random() < 0.8:
            return text, self._select(self._starred(items))
        key = self._pick((*MEASURES, "date"), own=True)
        rising = (
            "|ascending|, oldest first"
            if key.meaning.kind == "date"
            else "|ascending|, lowest first"
        )
        falling = (
            ", newest first" if key.meaning.kind == "date" else ", highest first|from high to low"
        )
        way, words = rng.choice(
            (("", rising), ("desc", f"descending|in descending order|{falling}"))
        )
        text += f" {one_of(rng, 'sorted|ordered')} by {key.said} {one_of(rng, words)}"
        return text.replace(" ,", ","), self._select(
            self._starred(items), "order_by", key.piece, way
        )

    def _counting(self) -> Asked:
        rng = self._rng
        if rng.random() < 0.45:
            said = " and ".join(condition.predicate for condition in self._conditions(1))
            return f"How many {self._nouns} {said}", self._select([COUNT])
        form = one_of(rng, "How many {}|How many {} are there|Number of {}|Count the {}|Count {}")
        noun = (
            one_of(rng, "rows|records|entries")
            if len(self._database.tables) == 1 and rng.random() < 0.2
            else ""
        )
        return form.format(self._subject(0.85, noun)), self._select([COUNT])

    def _total(self) -> Asked:
        rng = self._rng
        said, item = self._measure(may_count=False)
        items, draw = [item], rng.random()
        if draw < 0.12:
            more, other = self._measure(may_count=True)
            said, items = f"{said} and {more}", [item, other]
        elif draw < 0.17:
            first, second = item[2], self._pick(MEASURES, own=True)
            sign, word = rng.choice(
                (("*", "times"), ("*", "multiplied by"), ("-", "minus"), ("+", "plus"))
            )
            said, items = (
                f"{said} {word} {second.said}",
                [sql(item[:2], first, sign, second.piece, ")")],
            )
        elif draw < 0.35 and item[0] == Keyword("sum"):
            name = said.split()[-1]
            opening = f"How many {name}" if name.endswith("s") else f"How much {name}"
            ending = self._restriction(0.9) or one_of(rng, "in total|altogether|overall")
            return (
                f"{opening} {one_of(rng, '|was there|did we have|was recorded')} {ending}",
                self._select(items),
            )
        opening = one_of(rng, "What is the|What was the|What's the|Find the|||")
        return f"{opening} {said} {self._restriction(0.75)}", self._select(items)

    def _breakdown(self) -> Asked:
        rng = self._rng
        (said, item), (group, key) = self._measure(may_count=True), self._group()
        keys, order = [key], []
        if rng.random() < 0.08:
            other, second = self._group()
            group, keys = f"{group} and {other}", [key, second]
        by = one_of(rng, "by|by|per|per|for each|in each|by each|broken down by|for every")
        if item == COUNT and rng.random() < 0.5:
            text = one_of(
                rng,
                "How many {0} {1} {2}|How many {0} are there {1} {2}|"
                "How many {0} does each {2} have|{0} per {2}",
            )
            text = text.format(self._nouns, by, group)
        elif group in ("month", "year") and rng.random() < 0.3:
            text = f"{group}ly {said}"
        else:
            is_implied = (
                item[0] == Keyword("sum") and said.endswith(_ADDITIVE) and rng.random() < 0.5
            )
            said = said.removeprefix("total ") if is_implied else said
            text = f"{one_of(rng, 'What is the|Show the|Show|||')} {said} {by} {group}"
        text += f" {self._restriction(0.25)}"
        if rng.random() < 0.1:
            text = text.rstrip() + one_of(
                rng, ", highest first|, largest first| in descending order"
            )
            order = sql("order_by", item, "desc")
        grouped = [piece for key in keys for piece in sql(",", key)][1:]
        return text, self._select([*keys, item], "group_by", grouped, order)

    def _how_many(self) -> tuple[int, str]:
        count = self._rng.choice((1, 1, 1, 1, 2, 3, 3, 5, 5, 10))
        words = {2: "two", 3: "three", 5: "five", 10: "ten"}
        return count, self._rng.choice((str(count), str(count), words.get(count, "")))

    def _top_rows(self) -> Asked:
        rng = self._rng
        (shown, items), key = self._shown(), self._pick((*MEASURES, "date"), own=True)
        (count, number), way = self._how_many(), rng.choice(("desc", "desc", ""))
        noun, number = (self._noun, "") if count == 1 else (self._nouns, number)
        best = one_of(rng, "highest|largest|greatest|most" if way else "lowest|smallest|least")
        if key.meaning.kind == "date":
            best = one_of(rng, "latest|most recent|newest|last" if way else "earliest|first|oldest")
        opening = one_of(rng, _SHOW).replace("are", "is" if count == 1 else "are")
        is_implied = key.meaning.kind == "date" and rng.random() < 0.7
        for names, superlatives in _SUPERLATIVES.items():
            if (
                key.meaning.names[0].split()[-1] in names
                and key.meaning.kind != "percent"
                and rng.random() < 0.6
            ):
                best, is_implied = one_of(rng, superlatives[not way]), True
        if is_implied:
            text = f"{opening} {shown or 'the'} {number} {best} {self._subject(0.2, noun)}"
        elif count > 1 and rng.random() < 0.5:
            end = "top" if way else "bottom"
            text = f"{opening} {shown} {end} {number} {self._subject(0.2)} by {key.said}"
            if not shown and items != [sql("*")]:
                items.append([key.piece])
        elif not shown and rng.random() < 0.7:
            verb = one_of(rng, "has|had" if count == 1 else "have|had")
            text = f"Which {number} {self._subject(0.25, noun)} {verb} the {best} {key.said}"
        else:
            subject = self._subject(0.1, noun)
            text = f"{opening} {shown or 'the'} {number} {subject} with the {best} {key.said}"
        return text, self._select(
            self._starred(items), "order_by", key.piece, way, "limit", Value(count)
        )

    def _top_groups(self) -> Asked:
        rng = self._rng
        (said, item), (group, key) = self._measure(may_count=True), self._group()
        (count, number), way = self._how_many(), rng.choice(("desc", "desc", "desc", ""))
        if item[0] in (Keyword("min"), Keyword("max")):
            raise UnsuitableError
        groups = plural(group)
        best, items = one_of(rng, "highest|largest|biggest" if way else "lowest|smallest"), [key]
        if item == COUNT and rng.random() < 0.8:
            best, said = "most" if way else one_of(rng, "fewest|least"), self._nouns
        elif said.startswith("total ") and item != COUNT and rng.random() < 0.5:
            best, said = "most" if way else "least", said.removeprefix("total ")
        if count > 1 and rng.random() < 0.65:
            opening = one_of(rng, "Show the|What are the||")
            text = f"{opening} {'top' if way else 'bottom'} {number} {groups} by {said}"
            items.append(item)
        elif item == COUNT and count == 1 and rng.random() < 0.25:
            text = (
                f"What is the {'most' if way else 'least'} {one_of(rng, 'common|frequent')} {group}"
            )
        else:
            verb = one_of(rng, "has|had|had|generated|recorded|accounts for")
            subject = group if count == 1 else f"{number} {groups}"
            subject = f"{one_of(rng, 'Which|Which|What')} {subject}"
            is_person = any(a.piece in key and a.meaning.kind == "person" for a in self._own)
            subject = "Who" if is_person and count == 1 and rng.random() < 0.5 else subject
            text = f"{subject} {verb} the {best} {said}"
        text += f" {self._restriction(0.25)}"
        return text, self._select(
            items, "group_by", key, "order_by", item, way, "limit", Value(count)
        )

    def _threshold(self) -> Asked:
        rng = self._rng
        (said, item), (group, key) = self._measure(may_count=True), self._group()
        sign, words = rng.choice(
            ((">", "more than"), (">", "over"), (">=", "at least"), ("<", "less than"))
        )
        bound = rng.randint(1, 5) if item == COUNT else rng.choice((10, 50, 100, 500, 1000, 20000))
        test = f"{words} {bound} {self._nouns}" if item == COUNT else f"a {said} of {words} {bound}"
        text = one_of(rng, "Which {} have {}|List the {} with {}|{} with {}").format(
            plural(group), test
        )
        return text, self._select([key], "group_by", key, "having", item, sign, Value(bound))

    def _percentage(self) -> Asked:
        rng = self._rng
        condition = phrases.condition(rng, self._pick(own=True))
        share = sql(Value(100.0), "* sum (", condition.pieces, ") /", COUNT)
        opening = one_of(
            rng, "What percentage of|What percent of|What share of|What % of|Percentage of"
        )
        text = f"{opening} {self._nouns} {condition.predicate}"
        if rng.random() < 0.2:
            group, key = self._group()
            return f"{text}, {one_of(rng, 'by|for each|per')} {group}", self._select(
                [key, share], "group_by", key
            )
        return text, self._select([share])

    def _distinct(self) -> Asked:
        rng = self._rng
        key, word = (
            self._pick((*GROUPS, *LABELS), own=True),
            one_of(rng, "different|distinct|unique"),
        )
        if rng.random() < 0.55:
            word = "" if self._noun not in key.said and rng.random() < 0.35 else word
            opening = one_of(rng, "How many|Number of|Count the")
            text = f"{opening} {word} {plural(key.said)} {self._restriction(0.3)}"
            return text, self._select([sql("count ( distinct", key.piece, ")")])
        text = f"{one_of(rng, _SHOW)} the {word} {plural(key.said)} {self._restriction(0.3)}"
        return text, self._select([sql("distinct", key.piece)])

    def _lookup(self) -> Asked:
        rng = self._rng
        (label,) = self._label()
        named = next((attribute for attribute in self._own if attribute.piece == label), None)
        if not named or not named.known:
            raise UnsuitableError
        value, wanted = str(rng.choice(named.known)), self._pick()
        self._where = sql("where", label, "=", Value(value))
        forms = (
            "What is the {0} of {1}|What is {1}'s {0}|{0} of {1}|{0} for {1}|What {0} does {1} have"
        )
        return one_of(rng, forms).format(wanted.said, value), self._select([[wanted.piece]])
