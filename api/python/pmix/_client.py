"""The client, and its initialisation."""

from __future__ import annotations

from . import _constants as k
from . import _decode as decode
from ._events import Events
from ._hardware import Hardware
from ._management import Management
from ._names import Names
from ._packing import Packing
from ._processes import Processes
from ._request import Record, Records, Request
from ._sharing import Sharing


class PMIxClient(Sharing, Processes, Events, Management, Hardware, Packing, Names):
    """A method returns the C function's status, and after it any results."""

    def init(self, directives: Records = None) -> tuple[int, Record]:
        request = Request("PMIx_Init")
        proc = request.arena.item(k.PMIX_PROC, {"nspace": "", "rank": k.PMIX_RANK_UNDEF}, "")
        status = request.raw(proc).infos(directives).run()
        self._name = decode.item(k.PMIX_PROC, proc)
        return status, decode.item(k.PMIX_PROC, proc)

    def initialized(self) -> int:
        return Request("PMIx_Initialized").run()

    def finalize(self, directives: Records = None) -> int:
        return Request("PMIx_Finalize").infos(directives).run()

    def progress(self) -> None:
        Request("PMIx_Progress").run()

    def progress_thread_stop(self, directives: Records = None) -> int:
        Request("PMIx_Progress_thread_stop").infos(directives).run()
        return k.PMIX_SUCCESS
