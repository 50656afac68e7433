/* Joins a verb's row with its function's signature. */
#include "conformance/reproduce/signature.h"

/* What a parameter is given for its type alone. */
static const struct {
    const char *type, *expression;
} places[] = {{"pmix_value_t **", "&got->value"},
              {"pmix_info_t **", "&got->info"},
              {"size_t *", "&got->ninfo"}},
  callbacks[] = {{"pmix_op_cbfunc_t", "on_op"},
                 {"pmix_info_cbfunc_t", "on_info"},
                 {"pmix_value_cbfunc_t", "on_value"},
                 {"pmix_lookup_cbfunc_t", "on_lookup"},
                 {"pmix_spawn_cbfunc_t", "on_spawn"},
                 {"pmix_credential_cbfunc_t", "on_credential"},
                 {"pmix_validation_cbfunc_t", "on_validation"}};

typedef struct {
    written_call_t *call;
    bool used[MAX_PARAMETERS];
} joining_t;

static bool is_array(const parameter_t *parameter)
{
    return parameter->kind == PARAM_ARRAY || parameter->kind == PARAM_DATA ||
           parameter->kind == PARAM_DIRECTIVES;
}

static bool is_integer(const parameter_t *parameter)
{
    const type_t *type = type_of(parameter->type);
    return parameter->kind == PARAM_VALUE && type &&
           (type->form == FORM_SIGNED || type->form == FORM_UNSIGNED);
}

static bool has_c_type(reproducer_t *reproducer, const parameter_t *parameter, const char *c_type)
{
    const type_t *type = type_of(parameter->type ? parameter->type : PMIX_VALUE);
    if (parameter->kind == PARAM_KEYS || parameter->kind == PARAM_ATTRIBUTES)
        return strcmp(c_type, "char **") == 0;
    if (parameter->kind == PARAM_NAME || parameter->kind == PARAM_DURATION ||
        parameter->kind == PARAM_STEPS)
        return false;
    if (type->form == FORM_STRING && !is_array(parameter))
        return strcmp(c_type, "char *") == 0 || strcmp(c_type, "pmix_nspace_t") == 0;
    if (is_integer(parameter) || (type->form == FORM_BOOL && !is_array(parameter)))
        return strcmp(c_type, type->c_name) == 0 ||
               (parameter->type == PMIX_UINT32 && strstr("uid_t gid_t", c_type));
    return strcmp(c_type, reproducer_format(reproducer, "%s *", type->c_name)) == 0;
}

/* The first unused one of that type, or NULL. */
static const parameter_t *take_parameter(joining_t *joining, const char *c_type)
{
    const parameter_t *parameters = joining->call->step->verb->parameters;
    for (size_t i = 0; i < MAX_PARAMETERS && parameters[i].name; i++) {
        if (joining->used[i] || !has_c_type(joining->call->reproducer, &parameters[i], c_type))
            continue;
        joining->used[i] = true;
        return &parameters[i];
    }
    return NULL;
}

static const char *c_from_argument(written_call_t *call, const parameter_t *parameter,
                                   const c_signature_t *signature, size_t index)
{
    reproducer_t *reproducer = call->reproducer;
    const pmix_value_t *value = call_value(call, parameter->name);
    const char *c_type = signature->types[index];
    if (is_integer(parameter)) {
        uint64_t otherwise = 0;
        item_set_bits(type_of(parameter->type), &otherwise, (uint64_t)parameter->otherwise);
        return call_argument(call, parameter->name,
                             c_item(reproducer, parameter->type, &otherwise));
    }
    if (strcmp(c_type, "pmix_nspace_t") == 0)
        return c_nspace(reproducer, value->type ? value->data.string : NULL);
    const char *text =
        call_argument(call, parameter->name, parameter->type == PMIX_BOOL ? "false" : "NULL");
    if (strcmp(c_type, "char *") == 0 && !signature->is_const[index] && value->type)
        return reproducer_format(reproducer, "strdup(%s)", text);
    return text;
}

static bool wants_callback(written_call_t *call)
{
    return call_is_nb(call) || call_flag(call, "callback", false);
}

/* NULL if the type does not say. */
static const char *c_by_type(written_call_t *call, const char *c_type, const char *previous)
{
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (strcmp(places[i].type, c_type) == 0)
            return places[i].expression;
    for (size_t i = 0; i < COUNT_OF(callbacks); i++)
        if (strcmp(callbacks[i].type, c_type) == 0)
            return wants_callback(call) ? callbacks[i].expression : "NULL";
    if (strcmp(c_type, "void *") == 0)
        return strcmp(previous, "NULL") == 0 ? "NULL" : "got";
    return NULL;
}

const char *call_expression(written_call_t *call, const char *const given[MAX_C_PARAMETERS])
{
    reproducer_t *reproducer = call->reproducer;
    const char *function = VERB_OF(call->step->verb)->function, *text = "NULL";
    c_signature_t signature = signature_of_function(reproducer, function);
    joining_t joining = {call, {0}};
    bytes_t list = {0};
    for (size_t i = 0; signature.types[i]; i++) {
        const char *c_type = signature.types[i], *next = signature.types[i + 1];
        bool counted = next && strcmp(next, "size_t") == 0 && strchr(c_type, '*');
        text = given && given[i] ? given[i] : c_by_type(call, c_type, text);
        const parameter_t *parameter = text ? NULL : take_parameter(&joining, c_type);
        if (parameter)
            text = counted ? call_array(call, parameter->name)
                           : c_from_argument(call, parameter, &signature, i);
        if (!text) {
            reproducer_refuse(reproducer, "its verb does not say what %s takes as its %s", function,
                              c_type);
            break;
        }
        bytes_join(&list, ", ", text);
        i += counted;
    }
    return reproducer_format(reproducer, "%s(%s)", function,
                             reproducer_keep(reproducer, bytes_take(&list)));
}

void call_write(written_call_t *call, const char *const given[MAX_C_PARAMETERS])
{
    static const char with_callback[] = ", got)";
    const char *text = call_expression(call, given);
    const char *result =
        signature_of_function(call->reproducer, VERB_OF(call->step->verb)->function).result;
    if (strcmp(result, "void") == 0)
        call_line(call, "%s;\nrc = PMIX_SUCCESS;", text);
    else
        call_line(call, "rc = %s;", text);
    if (strcmp(text + strlen(text) - strlen(with_callback), with_callback) == 0)
        call_line(call, "rc = %s(got, rc);", call->in_callback ? "returned" : "await_callback");
}
