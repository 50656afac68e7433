"""Constants and structures as text."""

from __future__ import annotations

from ctypes import c_void_p
from typing import Any, Callable

from . import _constants as k
from . import _decode as decode
from . import _library as c
from ._request import Record, Request


def _pointer_from(request: Request) -> Any:
    return c.invoke(request.function, *request.words, returns=c_void_p)


def _namer(
    function: str, code: int, read: Callable[[int], str | None] = decode.text
) -> Callable[[Any, int], str | None]:
    return lambda self, value: read(_pointer_from(Request(function).number(code, value, "value")))


def _printer(function: str, code: int) -> Callable[[Any, Record], tuple[int, str | None]]:
    def method(self: Any, value: Record) -> tuple[int, str | None]:
        text = decode.take_text(_pointer_from(Request(function).item(code, value, "value")))
        return k.PMIX_ERR_BAD_PARAM if text is None else k.PMIX_SUCCESS, text

    return method


def _translate(function: str, text: str) -> str | None:
    # The answer may be the argument itself, so the request has to outlive it.
    request = Request(function).text(text, "attribute")
    return decode.text(_pointer_from(request))


class Names:
    alloc_directive_string = _namer("PMIx_Alloc_directive_string", k.PMIX_ALLOC_DIRECTIVE)
    alloc_inheritance_string = _namer("PMIx_Alloc_inheritance_string", k.PMIX_ALLOC_INHERIT)
    data_range_string = _namer("PMIx_Data_range_string", k.PMIX_DATA_RANGE)
    data_type_string = _namer("PMIx_Data_type_string", k.PMIX_DATA_TYPE)
    device_type_string = _namer("PMIx_Device_type_string", k.PMIX_DEVTYPE)
    error_string = _namer("PMIx_Error_string", k.PMIX_STATUS)
    group_operation_string = _namer("PMIx_Group_operation_string", k.PMIX_INT)
    info_directives_string = _namer("PMIx_Info_directives_string", k.PMIX_INFO_DIRECTIVES, decode.take_text)
    iof_channel_string = _namer("PMIx_IOF_channel_string", k.PMIX_IOF_CHANNEL)
    job_state_string = _namer("PMIx_Job_state_string", k.PMIX_JOB_STATE)
    link_state_string = _namer("PMIx_Link_state_string", k.PMIX_LINK_STATE)
    persistence_string = _namer("PMIx_Persistence_string", k.PMIX_PERSIST)
    proc_state_string = _namer("PMIx_Proc_state_string", k.PMIX_PROC_STATE)
    resource_block_directive_string = _namer("PMIx_Resource_block_directive_string", k.PMIX_RESBLOCK_DIRECTIVE)
    scope_string = _namer("PMIx_Scope_string", k.PMIX_SCOPE)
    value_comparison_string = _namer("PMIx_Value_comparison_string", k.PMIX_INT)

    app_string = _printer("PMIx_App_string", k.PMIX_APP)
    info_string = _printer("PMIx_Info_string", k.PMIX_INFO)
    proc_string = _printer("PMIx_Proc_string", k.PMIX_PROC)
    resource_unit_string = _printer("PMIx_Resource_unit_string", k.PMIX_RESOURCE_UNIT)
    value_string = _printer("PMIx_Value_string", k.PMIX_VALUE)

    def error_code(self, name: str) -> int:
        return Request("PMIx_Error_code").text(name, "name").run()

    def get_attribute_name(self, attribute: str) -> str | None:
        return _translate("PMIx_Get_attribute_name", attribute)

    def get_attribute_string(self, attribute: str) -> str | None:
        return _translate("PMIx_Get_attribute_string", attribute)

    def get_version(self) -> str | None:
        return decode.text(_pointer_from(Request("PMIx_Get_version")))
