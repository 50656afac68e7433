"""Spawning, aborting, connecting, resolving and groups."""

from __future__ import annotations

from typing import Any

from . import _constants as k
from . import _request as r
from ._request import Callback, Record, Records, Request, Results


def _spawn(job_info: Records, apps: Records) -> Request:
    return Request("PMIx_Spawn").infos(job_info, "job_info").items(k.PMIX_APP, apps, "apps")


def _connect(peers: Records, directives: Records) -> Request:
    return Request("PMIx_Connect").procs(peers).infos(directives)


def _disconnect(peers: Records, directives: Records) -> Request:
    return Request("PMIx_Disconnect").procs(peers).infos(directives)


def _group_construct(group: str, peers: Records, directives: Records) -> Request:
    return Request("PMIx_Group_construct").text(group, "group").procs(peers).infos(directives)


def _group_invite(group: str, peers: Records, directives: Records) -> Request:
    return Request("PMIx_Group_invite").text(group, "group").procs(peers).infos(directives)


def _group_join(group: str, leader: Record, option: int, directives: Records) -> Request:
    return (
        Request("PMIx_Group_join")
        .text(group, "group")
        .proc(leader, "leader")
        .number(k.PMIX_INT, option, "option")
        .infos(directives)
    )


def _group_leave(group: str, directives: Records) -> Request:
    return Request("PMIx_Group_leave").text(group, "group").infos(directives)


def _group_destruct(group: str, directives: Records) -> Request:
    return Request("PMIx_Group_destruct").text(group, "group").infos(directives)


class Processes:
    _name: Record | None = None

    def _or_own_job(self, peers: Records) -> Records:
        return [{**self._name, "rank": k.PMIX_RANK_WILDCARD}] if peers is None and self._name else peers

    def abort(self, status: int, message: str | None, peers: Records = None) -> int:
        return Request("PMIx_Abort").number(k.PMIX_INT, status, "status").text(message, "message").procs(peers).run()

    def resolve_peers(self, node: str | None, nspace: str | None) -> tuple[int, Results]:
        return Request("PMIx_Resolve_peers").text(node, "node").text(nspace, "nspace").run_for_items(k.PMIX_PROC)

    def resolve_nodes(self, nspace: str | None) -> tuple[int, str | None]:
        return Request("PMIx_Resolve_nodes").text(nspace, "nspace").run_for_item(k.PMIX_STRING)

    def spawn(self, job_info: Records, apps: Records) -> tuple[int, str | None]:
        return _spawn(job_info, apps).run_for_item(k.PMIX_PROC_NSPACE)

    def spawn_nb(self, job_info: Records, apps: Records, callback: Callback, cbdata: Any = None) -> int:
        return _spawn(job_info, apps).start(r.SPAWNED, callback, cbdata)

    def connect(self, peers: Records, directives: Records = None) -> int:
        return _connect(peers, directives).run()

    def connect_nb(self, peers: Records, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _connect(peers, directives).start(r.DONE, callback, cbdata)

    def disconnect(self, peers: Records, directives: Records = None) -> int:
        return _disconnect(peers, directives).run()

    def disconnect_nb(self, peers: Records, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _disconnect(peers, directives).start(r.DONE, callback, cbdata)

    def group_construct(self, group: str, peers: Records, directives: Records = None) -> tuple[int, Results]:
        return _group_construct(group, self._or_own_job(peers), directives).run_for_items()

    def group_construct_nb(
        self, group: str, peers: Records, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _group_construct(group, self._or_own_job(peers), directives).start(r.INFOS, callback, cbdata)

    def group_invite(self, group: str, peers: Records, directives: Records = None) -> tuple[int, Results]:
        return _group_invite(group, peers, directives).run_for_items()

    def group_invite_nb(
        self, group: str, peers: Records, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _group_invite(group, peers, directives).start(r.INFOS, callback, cbdata)

    def group_join(self, group: str, leader: Record, option: int, directives: Records = None) -> tuple[int, Results]:
        return _group_join(group, leader, option, directives).run_for_items()

    def group_join_nb(
        self, group: str, leader: Record, option: int, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _group_join(group, leader, option, directives).start(r.INFOS, callback, cbdata)

    def group_leave(self, group: str, directives: Records = None) -> int:
        return _group_leave(group, directives).run()

    def group_leave_nb(self, group: str, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _group_leave(group, directives).start(r.DONE, callback, cbdata)

    def group_destruct(self, group: str, directives: Records = None) -> int:
        return _group_destruct(group, directives).run()

    def group_destruct_nb(self, group: str, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _group_destruct(group, directives).start(r.DONE, callback, cbdata)
