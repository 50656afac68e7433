/* hosts server|tool RELEASE: a host whose module has that release's layout and ends where memory
 * does, or with `ours`, one that is built as usual. It prints which of its slots are called. */
#include <pmix_server.h>
#include <pmix_tool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef void (*module_slot_t)(void);

enum { COMMON_SLOTS = 28, LOG_SLOT = 17 };

static void on_log(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                   const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                   void *cbdata)
{
    puts("log");
    cbfunc(PMIX_SUCCESS, cbdata);
}

static pmix_status_t on_log2(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                             const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                             void *cbdata)
{
    puts("log2");
    return PMIX_OPERATION_SUCCEEDED;
}

static pmix_status_t on_session(const pmix_proc_t *requestor, uint32_t session,
                                const pmix_info_t *directives, size_t ndirs,
                                pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    puts("session_control");
    return PMIX_ERR_NO_PERMISSIONS;
}

static pmix_status_t on_block(const pmix_proc_t *requestor,
                              pmix_resource_block_directive_t directive, const char *block,
                              const pmix_resource_unit_t *units, size_t nunits,
                              const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                              void *cbdata)
{
    puts("resource_block");
    return PMIX_ERR_NO_PERMISSIONS;
}

static const struct {
    const char *release;
    size_t count;
    module_slot_t slots[4];
} later[] = {
    {"4.2", 0, {0}},
    {"5.0", 1, {(module_slot_t)on_session}},
    {"6.0", 2, {(module_slot_t)on_session, (module_slot_t)on_block}},
    {"6.1", 4, {NULL, (module_slot_t)on_log2, (module_slot_t)on_session, (module_slot_t)on_block}},
};

static void *module_of(const char *release)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE), row = 0;
    char *memory = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(memory + page, page, PROT_NONE);
    while (strcmp(later[row].release, release) != 0)
        row++;
    module_slot_t *slots =
        (module_slot_t *)(void *)(memory + page) - COMMON_SLOTS - later[row].count;
    slots[LOG_SLOT] = (module_slot_t)on_log;
    memcpy(slots + COMMON_SLOTS, later[row].slots, later[row].count * sizeof(module_slot_t));
    return slots;
}

/* Other headers only declare these functions, so a host that has them goes straight to the library.
 */
static pmix_status_t give_theirs(bool tool, void *module)
{
    __typeof__(PMIx_server_init) *volatile server_init = PMIx_server_init;
    __typeof__(PMIx_tool_set_server_module) *volatile set_module = PMIx_tool_set_server_module;
    return tool ? set_module(module) : server_init(module, NULL, 0);
}

static pmix_status_t give_ours(bool tool)
{
    pmix_server_module_t module = {
        .log = on_log, .log2 = on_log2, .session_control = on_session, .resource_block = on_block};
    return tool ? PMIx_tool_set_server_module(&module) : PMIx_server_init(&module, NULL, 0);
}

int main(int argc, char **argv)
{
    pmix_info_t alone = {.key = PMIX_TOOL_DO_NOT_CONNECT},
                entry = {PMIX_LOG_JOB_RECORD, 0, {PMIX_STRING, {.string = "done"}}};
    pmix_proc_t self;
    bool tool = strcmp(argv[1], "tool") == 0;
    if (tool && PMIx_tool_init(&self, &alone, 1) != PMIX_SUCCESS)
        return 1;
    if (strcmp(argv[2], "ours") == 0 ? give_ours(tool) : give_theirs(tool, module_of(argv[2])))
        return 1;
    PMIx_Log(&entry, 1, NULL, 0);
    PMIx_Session_control(1, NULL, 0, NULL, NULL);
    PMIx_Resource_block(PMIX_RESOURCE_BLOCK_DELETE, "block", NULL, 0, NULL, 0);
    return (tool ? PMIx_tool_finalize() : PMIx_server_finalize()) != PMIX_SUCCESS;
}
