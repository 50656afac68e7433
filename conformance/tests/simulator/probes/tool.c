/* The probes of tool.yaml: wrong arguments to the functions for tools and forwarded streams. */
#include "conformance/script/probe.h"

PROBE(pass_a_tool_bad_pointers)
{
    pmix_proc_t unended, self, *servers;
    pmix_byte_object_t hollow = {NULL, 1}, full = {"x", 1};
    pmix_info_t info[2];
    memset(&unended, 'x', sizeof(unended));
    PMIx_Load_procid(&self, "t", 0);
    CHECK_STATUS(PMIx_tool_disconnect(NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_disconnect(&unended), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_set_server(NULL, NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_set_server(&unended, NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_get_servers(NULL, &(size_t){0}), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_get_servers(&servers, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_set_server_module(NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_pull(NULL, 1, NULL, 0, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_pull(&unended, 1, NULL, 0, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_push(&(pmix_proc_t){0}, 1, &full, NULL, 0, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_push(&self, 1, &hollow, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    PMIx_Info_load(&info[0], PMIX_IOF_PUSH_STDIN, NULL, PMIX_BOOL);
    CHECK_STATUS(PMIx_IOF_push(&self, 1, &full, info, 1, NULL, NULL), PMIX_ERR_BAD_PARAM);
    PMIx_Info_load(&info[0], PMIX_IOF_COMPLETE, NULL, PMIX_BOOL);
    CHECK_STATUS(PMIx_IOF_push(NULL, 0, NULL, info, 1, NULL, NULL), PMIX_ERR_BAD_PARAM);

    char *too_long = mem_format("%*d", PMIX_MAX_NSLEN + 1, 0);
    PMIx_Info_load(&info[0], PMIX_TOOL_NSPACE, too_long, PMIX_STRING);
    PMIx_Info_load(&info[1], PMIX_TOOL_RANK, &(uint32_t){0}, PMIX_UINT32);
    CHECK_STATUS(PMIx_tool_init(&self, info, 2), PMIX_ERR_BAD_PARAM);
    PMIx_Info_destruct(&info[0]);
    free(too_long);

    /* No packed form has this type. */
    info[0] = (pmix_info_t){.key = "x.y", .value.type = 999};
    CHECK(PMIx_IOF_pull(&self, 1, info, 1, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, NULL) < 0,
          "the pull was accepted");
}

PROBE(pass_a_server_bad_pointers)
{
    pmix_proc_t unended, source = {"a", 0};
    pmix_byte_object_t hollow = {NULL, 1}, full = {"x", 1};
    memset(&unended, 'x', sizeof(unended));
    CHECK_STATUS(PMIx_server_IOF_deliver(NULL, PMIX_FWD_STDOUT_CHANNEL, &full, NULL, 0, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_deliver(&unended, PMIX_FWD_STDOUT_CHANNEL, &full, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_deliver(&source, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_deliver(&source, PMIX_FWD_STDOUT_CHANNEL, &hollow, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_flow_control(&unended, PMIX_FWD_STDIN_CHANNEL, true, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
}
