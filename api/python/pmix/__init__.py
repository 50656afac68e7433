"""The client's part of PMIx, as the manual pages show it, over pmixsim's library."""

from ._client import PMIxClient as PMIxClient
from ._constants import *  # noqa: F403
from ._encode import PMIxArgumentError as PMIxArgumentError


class _Unsupported:
    def __init__(self) -> None:
        raise NotImplementedError(f"pmixsim's pmix module has PMIxClient, and no {type(self).__name__}")


class PMIxServer(_Unsupported):
    """Not supported."""


class PMIxTool(_Unsupported):
    """Not supported."""
