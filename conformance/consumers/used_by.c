#include "conformance/consumers/used_by.h"

#include "conformance/consumers/uses.h"
#include "conformance/script/verb.h"
#include "sim/host/tool/tool.h"

#include <fnmatch.h>

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

/* One case, held against a consumer. */
typedef struct {
    const uses_t *uses;
    char **subjects;   /* an argv: the functions that it is about, in their blocking forms */
    bool is_about_all; /* of its calls, since a requirement names no function */
    bool has_subject_call, has_probe;
} case_relevance_t;

/* The next name in the text that matches the glob, or NULL. The caller frees it. */
static char *next_name(const char **text, const char *glob)
{
    while (**text) {
        const char *word = *text + strcspn(*text, NAME_CHARACTERS);
        *text = word + strspn(word, NAME_CHARACTERS);
        char *name = mem_format("%.*s", (int)(*text - word), word);
        if (fnmatch(glob, name, FNM_EXTMATCH) == 0)
            return name;
        free(name);
    }
    return NULL;
}

/* The first function that its source names, or else its statement; or NULL. The caller frees it. */
static char *subject_of(const requirement_t *requirement)
{
    const char *source = requirement->source, *statement = requirement->statement;
    char *function = next_name(&source, "PMIx_*");
    if (!function)
        function = next_name(&statement, "PMIx_*");
    if (function)
        function[blocking_length(function)] = '\0';
    return function;
}

static bool is_subject(const case_relevance_t *relevance, const char *function)
{
    char *blocking = mem_format("%.*s", blocking_length(function), function);
    bool is = relevance->is_about_all || ARGV_HAS(relevance->subjects, blocking);
    free(blocking);
    return is;
}

/* With `short_names`, the text may leave out "PMIX_", as a directive does. */
static bool name_is_used(const uses_t *uses, const step_t *step, const char *text, bool short_names)
{
    const attribute_t *attribute =
        short_names || strncmp(text, "PMIX_", strlen("PMIX_")) == 0 ? attribute_named(text) : NULL;
    if (!attribute)
        attribute = attribute_with_key(text);
    if (!attribute || uses_attribute(uses, VERB_OF(step->verb)->function, attribute))
        return true;
    /* A case gives a timeout that it does not expect to run out only so that a fault is no hang. */
    return strcmp(attribute->key, PMIX_TIMEOUT) == 0 &&
           !statuses_have(step->expect[PROFILE_MANUAL]->statuses, PMIX_ERR_TIMEOUT);
}

/* Of an argument. A map's values are looked at only where they have attributes of their own. */
static bool names_are_used(const uses_t *uses, const step_t *step, const ynode_t *node,
                           bool short_names)
{
    if (node->kind == NODE_SCALAR)
        return name_is_used(uses, step, node->text, short_names);
    for (size_t i = 0; i < node->count; i++) {
        const char *key = node->kind == NODE_MAP ? node->keys[i]->text : NULL;
        bool nested = key && argv_has((const char *[]){"info", "qualifiers", "keys", NULL}, key);
        if (key && !nested && !name_is_used(uses, step, key, short_names))
            return false;
        if ((!key || nested) && !names_are_used(uses, step, node->items[i], short_names || nested))
            return false;
    }
    return true;
}

static bool call_is_used(case_relevance_t *relevance, const step_t *step)
{
    const verb_t *verb = VERB_OF(step->verb);
    /* A verb that makes no PMIx call of its own has PMIx_Init as its function. */
    bool is_call = verb->flags & VERB_INITIALISES || strcmp(verb->function, "PMIx_Init") != 0;
    relevance->has_probe |= step_is(step, "c");
    if (!is_call || !is_subject(relevance, verb->function))
        return true;
    relevance->has_subject_call = true;
    if (step_is(step, "put") && yaml_get(step->call, "qualifiers") &&
        !name_is_used(relevance->uses, step, PMIX_QUALIFIED_VALUE, false))
        return false;
    for (size_t i = 0; i < MAX_PARAMETERS; i++) {
        parameter_kind_t kind = verb->spec.parameters[i].kind;
        if (step->arguments[i] && kind != PARAM_STEPS && kind != PARAM_VALUE &&
            !names_are_used(relevance->uses, step, step->arguments[i],
                            kind == PARAM_DIRECTIVES || kind == PARAM_ATTRIBUTES))
            return false;
    }
    return uses_function(relevance->uses, verb->function);
}

static bool calls_are_used(case_relevance_t *relevance, const sequence_t *steps)
{
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        if (step->kind == STEP_CALL && !call_is_used(relevance, step))
            return false;
        for (size_t i = 0; i < step->sequence_count; i++)
            if (!calls_are_used(relevance, &step->sequences[i]))
                return false;
    }
    return true;
}

/* For a C case, whose calls cannot be seen: a statement that names attributes is about them. */
static bool statement_is_used(const uses_t *uses, const requirement_t *requirement)
{
    const char *text = requirement->statement;
    char *subject = subject_of(requirement);
    bool names_any = false, used = false;
    for (char *name; subject && (name = next_name(&text, "+([A-Z_])")); free(name)) {
        const attribute_t *attribute = attribute_named(name);
        names_any |= attribute != NULL;
        used |= attribute && uses_attribute(uses, subject, attribute);
    }
    free(subject);
    return used || !names_any;
}

static bool subjects_are_used(case_relevance_t *relevance, const case_t *one)
{
    bool used = true;
    relevance->is_about_all = !one->requirement_count;
    for (size_t i = 0; i < one->requirement_count; i++) {
        char *subject = subject_of(one->requirements[i]);
        relevance->is_about_all |= !subject;
        used &= !subject || uses_either_form(relevance->uses, subject);
        if (subject)
            PMIx_Argv_append_nosize(&relevance->subjects, subject);
        free(subject);
    }
    return used;
}

static bool matters(const case_t *one, size_t index, const void *uses)
{
    case_relevance_t relevance = {.uses = uses};
    bool used =
        subjects_are_used(&relevance, one) && calls_are_used(&relevance, &one->scenario->steps) &&
        (relevance.subjects || relevance.has_subject_call) &&
        (!cluster_has_tools(&one->scenario->cluster) || uses_function(uses, "PMIx_tool_init"));
    for (size_t i = 0; used && relevance.has_probe && i < one->requirement_count; i++)
        used = statement_is_used(uses, one->requirements[i]);
    PMIx_Argv_free(relevance.subjects);
    return used;
}

char *used_by_narrow(suite_t *suite, const char *source)
{
    uses_t uses = {0};
    char *error = uses_load(&uses, source);
    if (!error)
        suite_filter(suite, matters, &uses);
    uses_release(&uses);
    return error;
}
