"""The ways in which multitab refuses a request."""


class MultiTabError(Exception):
    """Base of every refusal. The message names the cause and, where there is one, a remedy."""


class SourceError(MultiTabError):
    """A table, file or data set cannot be read."""


class QueryError(MultiTabError):
    """A query is malformed, names something that is absent, or is not read-only."""


class AmbiguityError(MultiTabError):
    """A file or a question can be read in two ways. The message says how to settle it."""


class UnanswerableError(MultiTabError):
    """The tables do not hold what the question asks about."""


class LimitError(MultiTabError):
    """An input or a result is past a stated limit."""


class ModelError(MultiTabError):
    """A model cannot be loaded, or cannot do what was asked."""


class GenerationError(MultiTabError):
    """The model's output is malformed or cut off."""
