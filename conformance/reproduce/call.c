#include "conformance/reproduce/call.h"

#include "conformance/reproduce/arguments.h"
#include "conformance/reproduce/checks.h"
#include "conformance/reproduce/host/host.h"
#include "conformance/reproduce/source/tokens.h"
#include "conformance/reproduce/source/verb_call.h"
#include "conformance/reproduce/steps.h"

#include <assert.h>

REGISTRY_DECLARE(verb_writers);

void call_line(written_call_t *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = mem_vformat(format, arguments);
    va_end(arguments);
    bytes_print(&call->text, "%s\n", line);
    free(line);
}

bool call_is_nb(const written_call_t *call)
{
    const char *suffix = strrchr(call->step->verb->name, '_');
    return suffix && strcmp(suffix, "_nb") == 0;
}

/* MAX_PARAMETERS if the verb has none of that name. */
static size_t index_of(const written_call_t *call, const char *name)
{
    const parameter_t *parameters = call->step->verb->parameters;
    for (size_t i = 0; i < MAX_PARAMETERS && parameters[i].name; i++)
        if (strcmp(parameters[i].name, name) == 0)
            return i;
    return MAX_PARAMETERS;
}

pmix_value_t *call_value(written_call_t *call, const char *name)
{
    size_t index = index_of(call, name);
    assert(index < MAX_PARAMETERS);
    return &call->arguments[index];
}

bool call_has(written_call_t *call, const char *name)
{
    return index_of(call, name) < MAX_PARAMETERS && call_value(call, name)->type != PMIX_UNDEF;
}

bool call_flag(written_call_t *call, const char *name, bool otherwise)
{
    return call_has(call, name) ? call_value(call, name)->data.flag : otherwise;
}

const char *call_argument(written_call_t *call, const char *name, const char *otherwise)
{
    reproducer_t *reproducer = call->reproducer;
    size_t index = index_of(call, name);
    if (index == MAX_PARAMETERS || (!call_has(call, name) && !call->step->arguments[index]))
        return otherwise;
    const parameter_t *parameter = &call->step->verb->parameters[index];
    const pmix_value_t *value = &call->arguments[index];
    const pmix_data_array_t *list = value_item(value);
    if (parameter->type == PMIX_UNDEF) {
        call_line(call, "pmix_value_t %s = %s;", name, c_item(reproducer, PMIX_VALUE, value));
        return reproducer_format(reproducer, "&%s", name);
    }
    if (!list)
        return otherwise;
    if (parameter->kind == PARAM_DURATION)
        return c_seconds(reproducer, value->data.uint64);
    if (parameter->kind == PARAM_KEYS || parameter->kind == PARAM_ATTRIBUTES)
        return c_argv(reproducer, list->array, list->size);
    if (value->type == PMIX_DATA_ARRAY)
        return c_items(reproducer, list->type, list->array, list->size);
    if (value->type == PMIX_STRING && parameter->kind != PARAM_KEY)
        c_heed_names(reproducer, value->data.string);
    if (value->type == PMIX_STRING)
        return c_key(reproducer, value->data.string);
    form_t form = type_of(value->type)->form;
    return form <= FORM_REAL ? c_item(reproducer, value->type, value_item(value))
                             : c_items(reproducer, value->type, value_item(value), 1);
}

const char *call_array(written_call_t *call, const char *name)
{
    const pmix_data_array_t *list =
        call_has(call, name) ? value_item(call_value(call, name)) : NULL;
    if (!list || !list->size)
        return "NULL, 0";
    const char *c_type = type_of(list->type)->c_name;
    call_line(call, "%s%s*%s = %s;", c_type, strchr(c_type, '*') ? "" : " ", name,
              c_items(call->reproducer, list->type, list->array, list->size));
    return reproducer_format(call->reproducer, "%s, %zu", name, list->size);
}

void call_pause(written_call_t *call, const char *name)
{
    if (call_has(call, name) && !call->in_callback)
        call_line(call, "pause_for(%s);", call_argument(call, name, NULL));
}

static void write_verb(written_call_t *call)
{
    const verb_writer_t *writer;
    REGISTRY_EACH (verb_writers, writer) {
        if (step_is(call->step, writer->verb)) {
            writer->write(call);
            return;
        }
    }
    verb_write_from_source(call);
}

static bool mentions(const char *code, const char *name)
{
    c_token_t token = c_token_at(code);
    while (token.kind != C_END && !c_token_is(token, name))
        token = c_token_after(token);
    return token.kind != C_END;
}

/* `making` makes the call, and `judging` looks at what it gave. */
static const char *c_declared(reproducer_t *reproducer, const step_t *step, const char *making,
                              const char *judging)
{
    bool has_result = mentions(making, "got") || mentions(judging, "got");
    bool timed = step->retry_while.count || mentions(judging, "start");
    const char *start = timed ? "double start = now();\n" : "";
    if (!step->retry_while.count)
        return reproducer_format(reproducer, "%s%s%s%s", start,
                                 has_result ? "call_result_t *got = new_result();\n" : "", making,
                                 judging);
    const char *again = c_status_among(reproducer, step->retry_while);
    return reproducer_format(
        reproducer, "%s%sdo {\n%s%s} while (will_retry(%s, start, %s, %s));\n%s", start,
        has_result ? "call_result_t *got;\n" : "", has_result ? "got = new_result();\n" : "",
        making, again ? again : "true", c_seconds(reproducer, step->retry_every),
        c_seconds(reproducer, step->retry_for), judging);
}

const char *c_call(reproducer_t *reproducer, const step_t *step, bool in_callback)
{
    written_call_t call = {.reproducer = reproducer, .step = step, .in_callback = in_callback};
    const ynode_t *outer = reproducer->at;
    size_t outer_stand_ins = reproducer->stand_in_count;
    const char *before = NULL, *upcall = NULL;
    reproducer->at = step->source;
    if (step->expect[reproducer->profile]->upcall)
        upcall = host_upcall(reproducer, step, &before);
    bytes_print(&call.text, "%s", before ? before : "");
    arguments_build(reproducer, step, call.arguments);
    write_verb(&call);
    reproducer->stand_in_count = outer_stand_ins;
    const char *making = reproducer_keep(reproducer, bytes_take(&call.text));
    checks_write(&call, upcall);
    saves_write(&call);
    for (size_t i = 0; i < MAX_PARAMETERS; i++)
        PMIx_Value_destruct(&call.arguments[i]);
    const char *text =
        c_declared(reproducer, step, making, reproducer_keep(reproducer, bytes_take(&call.text)));
    reproducer->at = outer;
    return in_callback ? reproducer_format(reproducer, "pmix_status_t rc;\n%s", text) : text;
}

const char *c_callback_steps(reproducer_t *reproducer, const sequence_t *steps)
{
    bytes_t text = {0};
    unsigned repeats = reproducer->repeats;
    reproducer->repeats = 0;
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++)
        bytes_print(&text, "%s\n{\nmark_begun(%u);\n%s}\n", c_step_comment(reproducer, step),
                    reproducer_step_number(reproducer, step), c_call(reproducer, step, true));
    reproducer->repeats = repeats;
    return reproducer_keep(reproducer, bytes_take(&text));
}
