"""Allocations, job control, monitoring, logging and credentials."""

from __future__ import annotations

from typing import Any

from . import _constants as k
from . import _request as r
from ._request import Callback, Record, Records, Request, Results


def _only(monitor: Any) -> Any:
    """The manual puts it first in a list, and the Standard does not."""
    return monitor[0] if isinstance(monitor, (list, tuple)) and monitor else monitor


def _allocation_request(action: int, directives: Records) -> Request:
    return Request("PMIx_Allocation_request").number(k.PMIX_ALLOC_DIRECTIVE, action, "action").infos(directives)


def _resource_block(action: int, block: str, units: Records, directives: Records) -> Request:
    return (
        Request("PMIx_Resource_block")
        .number(k.PMIX_RESBLOCK_DIRECTIVE, action, "action")
        .text(block, "block")
        .items(k.PMIX_RESOURCE_UNIT, units, "units")
        .infos(directives)
    )


def _job_control(targets: Records, directives: Records) -> Request:
    return Request("PMIx_Job_control").procs(targets, "targets").infos(directives)


def _monitor(monitor: Record | Records, error: int, directives: Records) -> Request:
    return (
        Request("PMIx_Process_monitor")
        .item(k.PMIX_INFO, _only(monitor), "monitor")
        .number(k.PMIX_STATUS, error, "error")
        .infos(directives)
    )


def _log(data: Records, directives: Records) -> Request:
    return Request("PMIx_Log").infos(data, "data").infos(directives)


def _get_credential(directives: Records) -> Request:
    return Request("PMIx_Get_credential").infos(directives)


def _validate_credential(credential: Record, directives: Records) -> Request:
    return Request("PMIx_Validate_credential").item(k.PMIX_BYTE_OBJECT, credential, "credential").infos(directives)


class Management:
    def heartbeat(self) -> int:
        Request("PMIx_Heartbeat").run()
        return k.PMIX_SUCCESS

    def allocation_request(self, action: int, directives: Records = None) -> tuple[int, Results]:
        return _allocation_request(action, directives).run_for_items()

    def allocation_request_nb(self, action: int, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _allocation_request(action, directives).start(r.INFOS, callback, cbdata)

    def resource_block(self, action: int, block: str, units: Records, directives: Records = None) -> int:
        return _resource_block(action, block, units, directives).run()

    def resource_block_nb(
        self, action: int, block: str, units: Records, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _resource_block(action, block, units, directives).start(r.DONE, callback, cbdata)

    def job_control(self, targets: Records, directives: Records = None) -> tuple[int, Results]:
        return _job_control(targets, directives).run_for_items()

    def job_control_nb(self, targets: Records, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _job_control(targets, directives).start(r.INFOS, callback, cbdata)

    def monitor(self, monitor: Record | Records, error: int, directives: Records = None) -> tuple[int, Results]:
        return _monitor(monitor, error, directives).run_for_items()

    def monitor_nb(
        self, monitor: Record | Records, error: int, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _monitor(monitor, error, directives).start(r.INFOS, callback, cbdata)

    def log(self, data: Records, directives: Records = None) -> int:
        return _log(data, directives).run()

    def log_nb(self, data: Records, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _log(data, directives).start(r.DONE, callback, cbdata)

    def get_credential(self, directives: Records = None) -> tuple[int, Record | None]:
        return _get_credential(directives).run_for_item(k.PMIX_BYTE_OBJECT)

    def get_credential_nb(self, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _get_credential(directives).start(r.CREDENTIAL, callback, cbdata)

    def validate_credential(self, credential: Record, directives: Records = None) -> tuple[int, Results]:
        return _validate_credential(credential, directives).run_for_items()

    def validate_credential_nb(
        self, credential: Record, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _validate_credential(credential, directives).start(r.VALIDATED, callback, cbdata)
