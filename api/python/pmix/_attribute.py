"""The type of constants such as PMIX_JOB_SIZE."""


class Attribute(str):
    """A key. The released binding's are bytes, so scripts decode them to compare them with a result's."""

    __slots__ = ()

    def decode(self, encoding: str = "utf-8", errors: str = "strict") -> str:
        return str(self)
