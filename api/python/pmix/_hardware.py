"""Topology and fabric. A client holds one of each."""

from __future__ import annotations

from ctypes import Structure, byref, c_char_p, c_size_t, c_void_p
from typing import Any

from . import _constants as k
from . import _decode as decode
from . import _library as c
from . import _request as r
from ._request import Callback, Record, Records, Request, Results


class _Topology(Structure):
    _fields_ = [("source", c_char_p), ("topology", c_void_p)]


class _Fabric(Structure):
    _fields_ = [("name", c_char_p), ("index", c_size_t), ("info", c_void_p), ("ninfo", c_size_t), ("module", c_void_p)]


class Hardware:
    def __init__(self) -> None:
        self._topology = _Topology()
        self._fabric = _Fabric()

    def load_topology(self) -> int:
        return Request("PMIx_Load_topology").run(byref(self._topology))

    def get_relative_locality(self, first: str, second: str) -> tuple[int, int | None]:
        return (
            Request("PMIx_Get_relative_locality")
            .text(first, "first")
            .text(second, "second")
            .run_for_item(k.PMIX_LOCTYPE)
        )

    def get_cpuset(self, envelope: int) -> tuple[int, Record | None]:
        request = Request("PMIx_Get_cpuset")
        cpuset = request.arena.space(c.type_of(k.PMIX_PROC_CPUSET).size)
        status = request.raw(cpuset).number(k.PMIX_UINT8, envelope, "envelope").run()
        return status, None if status else decode.take_item(k.PMIX_PROC_CPUSET, cpuset)

    def parse_cpuset_string(self, text: str) -> tuple[int, Record | None]:
        return Request("PMIx_Parse_cpuset_string").text(text, "text").run_for_item(k.PMIX_PROC_CPUSET)

    def _distances(self, cpuset: Record, directives: Records) -> Request:
        request = Request("PMIx_Compute_distances").raw(byref(self._topology) if self._topology.topology else None)
        return request.item(k.PMIX_PROC_CPUSET, cpuset, "cpuset").infos(directives)

    def compute_distances(self, cpuset: Record, directives: Records = None) -> tuple[int, Results]:
        return self._distances(cpuset, directives).run_for_items(k.PMIX_DEVICE_DIST)

    def compute_distances_nb(self, cpuset: Record, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return self._distances(cpuset, directives).start(r.DISTANCES, callback, cbdata)

    def _on_fabric(self, function: str) -> Request:
        return Request(function).raw(byref(self._fabric))

    @property
    def fabric_info(self) -> Results:
        """What the last registration or update has told of the fabric."""
        return decode.items(k.PMIX_INFO, self._fabric.info, self._fabric.ninfo)

    def fabric_register(self, directives: Records = None) -> tuple[int, Results]:
        return self._on_fabric("PMIx_Fabric_register").infos(directives).run(), self.fabric_info

    def fabric_register_nb(self, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return self._on_fabric("PMIx_Fabric_register").infos(directives).start(r.DONE, callback, cbdata)

    def fabric_update(self) -> tuple[int, Results]:
        return self._on_fabric("PMIx_Fabric_update").run(), self.fabric_info

    def fabric_update_nb(self, callback: Callback, cbdata: Any = None) -> int:
        return self._on_fabric("PMIx_Fabric_update").start(r.DONE, callback, cbdata)

    def fabric_deregister(self) -> int:
        return self._on_fabric("PMIx_Fabric_deregister").run()

    def fabric_deregister_nb(self, callback: Callback, cbdata: Any = None) -> int:
        return self._on_fabric("PMIx_Fabric_deregister").start(r.DONE, callback, cbdata)
