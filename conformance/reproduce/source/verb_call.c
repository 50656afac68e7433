#include "conformance/reproduce/source/verb_call.h"

#include "conformance/reproduce/source/type_rows.h"
#include "conformance/script/probe.h"
#include "conformance/script/verbs/scripted_host.h"

#include <ctype.h>
#include <pmixsim/hardware.h>

/* What has been defined in this reproducer. */
typedef struct {
    bool has_facts;
    map_t argument_types; /* by the verb's name */
} source_prelude_t;

static void release_prelude(void *part)
{
    map_clear(&((source_prelude_t *)part)->argument_types, NULL);
}

/* What the source may ask of the case. Only what it does ask for is written out. */
static void define_facts(reproducer_t *reproducer)
{
    bytes_t *out = &reproducer->definitions, tools = {0};
    bytes_print(out, "\n#define CASE_PROFILE PROFILE_");
    for (const char *at = profile_name(reproducer->profile); *at; at++)
        bytes_print(out, "%c", toupper((unsigned char)*at));
    for (size_t i = 0; i < reproducer->cluster->job_count; i++)
        if (reproducer->cluster->jobs[i].tool)
            bytes_join(&tools, " ", reproducer->cluster->jobs[i].nspace);
    bytes_print(out, "\n\nstatic bool console_is_tool(void)\n{\nreturn is_among(me, %s);\n}\n",
                c_string(reproducer, reproducer_keep(reproducer, bytes_take(&tools))));
    type_rows_write(reproducer);
}

static void define_arguments(reproducer_t *reproducer, const verb_spec_t *verb)
{
    bytes_t members = {0};
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++)
        bytes_join(&members, ", ", verb->parameters[i].name);
    if (members.data)
        bytes_print(&reproducer->definitions,
                    "\ntypedef struct {\npmix_value_t %s;\n} %s_arguments_t;\n", members.data,
                    verb->name);
    free(members.data);
}

static void refuse_variable(written_call_t *call, size_t index)
{
    const ynode_t *written = call->step->arguments[index];
    if (written && written->variable)
        reproducer_refuse(call->reproducer, "its \"%s\" has a variable",
                          call->step->verb->parameters[index].name);
}

static const char *c_cpuset(reproducer_t *reproducer, const pmix_cpuset_t *cpuset)
{
    char *list = NULL;
    hwloc_bitmap_list_asprintf(&list, cpuset->bitmap);
    return reproducer_format(reproducer, "BOXED(PMIX_PROC_CPUSET, cpuset_of(%s))",
                             c_string(reproducer, reproducer_keep(reproducer, mem_checked(list))));
}

static const char *c_argument(written_call_t *call, size_t index)
{
    reproducer_t *reproducer = call->reproducer;
    const pmix_value_t *value = &call->arguments[index];
    parameter_kind_t kind = call->step->verb->parameters[index].kind;
    if (value->type == PMIX_PROC_CPUSET) {
        refuse_variable(call, index);
        return c_cpuset(reproducer, value_item(value));
    }
    if (kind != PARAM_KEYS && kind != PARAM_ATTRIBUTES)
        return c_item(reproducer, PMIX_VALUE, value);
    size_t count;
    char **keys = value_array(value, PMIX_STRING, &count);
    return reproducer_format(reproducer, "array(PMIX_STRING, %s, %zu)",
                             c_argv(reproducer, keys, count), count);
}

/* A pointer to the arguments from `first` on, in a struct of that type; NULL for none. */
static const char *c_arguments(written_call_t *call, const char *type, size_t first)
{
    const parameter_t *parameters = call->step->verb->parameters;
    bytes_t given = {0};
    for (size_t i = first; i < MAX_PARAMETERS && parameters[i].name; i++)
        if (call->arguments[i].type != PMIX_UNDEF)
            bytes_print(&given, "%s.%s = %s", given.size ? ", " : "", parameters[i].name,
                        c_argument(call, i));
    if (!given.size)
        return "NULL";
    return reproducer_format(call->reproducer, "LIST(%s_arguments_t, {%s})", type,
                             reproducer_keep(call->reproducer, bytes_take(&given)));
}

/* A reproducer has no table of the names of statuses. */
static void read_replies(written_call_t *call)
{
    enum { MODULE };

    infos_t slots = infos_in(&call->arguments[MODULE]);
    refuse_variable(call, MODULE);
    for (size_t i = 0; i < slots.count; i++) {
        pmix_status_t reply;
        if (!scripted_reply(&slots.items[i].value, &reply))
            continue;
        PMIx_Value_destruct(&slots.items[i].value);
        value_set(&slots.items[i].value, PMIX_STATUS, &reply);
    }
}

void verb_write_from_source(written_call_t *call)
{
    static const part_kind_t kind = {sizeof(source_prelude_t), release_prelude};
    reproducer_t *reproducer = call->reproducer;
    source_prelude_t *prelude = parts_get(&reproducer->parts, &kind);
    const verb_spec_t *verb = call->step->verb;
    if (!prelude->has_facts)
        define_facts(reproducer);
    prelude->has_facts = true;
    if (step_is(call->step, "c")) {
        refuse_variable(call, PROBE_NAME);
        call_line(call, "rc = perform_probe(probe_%s, got, %s);",
                  call->arguments[PROBE_NAME].data.string, c_arguments(call, "probe", PROBE_WITH));
        return;
    }
    if (step_is(call->step, "server_init"))
        read_replies(call);
    if (!map_put(&prelude->argument_types, TEXT_KEY(verb->name), prelude))
        define_arguments(reproducer, verb);
    call_line(call, "rc = perform%s(verb_%s, got, %s);", call->in_callback ? "_in_callback" : "",
              verb->name, c_arguments(call, verb->name, 0));
}
