#include "conformance/reproduce/arguments.h"

/* The stand-in of a step's n-th such text is one of these plus n. The wide one is no rank, and a
 * float holds it exactly. The narrow one fits any type. */
enum { WIDE_STAND_IN = 16000000, NARROW_STAND_IN = 101, MAX_STAND_INS = 27 };

typedef enum { TRY_WIDE, TRY_NARROW, TRY_PROCESS, TRIED_ALL } stand_in_try_t;

/* A copy of a node, in which variables are plain text. */
typedef struct {
    ynode_t node;
    const char *written; /* if it has a variable */
    stand_in_try_t next;
} node_copy_t;

static const ynode_t *copy_node(reproducer_t *reproducer, const ynode_t *node)
{
    if (!node || !node->variable)
        return node;
    node_copy_t *copy = LOADER_NEW(&reproducer->memory, node_copy_t, 1);
    *copy = (node_copy_t){*node, node->kind == NODE_SCALAR ? node->text : NULL, TRY_WIDE};
    copy->node.variable = false;
    copy->node.file = NULL; /* which marks it as a copy */
    copy->node.items = LOADER_NEW(&reproducer->memory, const ynode_t *, node->count);
    if (node->keys)
        copy->node.keys = LOADER_NEW(&reproducer->memory, const ynode_t *, node->count);
    for (size_t i = 0; i < node->count; i++) {
        copy->node.items[i] = copy_node(reproducer, node->items[i]);
        if (node->keys)
            copy->node.keys[i] = copy_node(reproducer, node->keys[i]);
    }
    return &copy->node;
}

static size_t stand_in_index(reproducer_t *reproducer, const char *text)
{
    size_t index = 0;
    while (index < reproducer->stand_in_count && strcmp(reproducer->stand_ins[index], text) != 0)
        index++;
    if (index == reproducer->stand_in_count)
        *PUSH(reproducer->stand_ins, reproducer->stand_in_count) = text;
    return index;
}

static const ynode_t **new_pair(reproducer_t *reproducer, const char *first, const char *second)
{
    const ynode_t **pair = LOADER_NEW(&reproducer->memory, const ynode_t *, 2);
    ynode_t *nodes = LOADER_NEW(&reproducer->memory, ynode_t, 2);
    nodes[0] = (ynode_t){.text = first, .file = ""};
    nodes[1] = (ynode_t){.text = second, .file = ""};
    pair[0] = &nodes[0];
    pair[1] = &nodes[1];
    return pair;
}

/* Puts the next kind of stand-in where the reader has refused a text. False if there is none. */
static bool try_stand_in(reproducer_t *reproducer, const step_t *step, const ynode_t *refused)
{
    node_copy_t *copy = refused && !refused->file ? (node_copy_t *)refused : NULL;
    if (!copy || !copy->written || copy->next == TRIED_ALL)
        return false;
    size_t index = stand_in_index(reproducer, copy->written);
    stand_in_try_t kind = copy->next++;
    if (kind == TRY_WIDE) {
        copy->node.text = reproducer_format(reproducer, "%zu", WIDE_STAND_IN + index);
    } else if (kind == TRY_NARROW) {
        copy->node.text = reproducer_format(reproducer, "%zu", NARROW_STAND_IN + index);
    } else {
        copy->node.kind = NODE_MAP;
        copy->node.count = 2;
        copy->node.keys = new_pair(reproducer, "nspace", "rank");
        copy->node.items =
            new_pair(reproducer, copy->written, reproducer_format(reproducer, "%d", STAND_IN_RANK));
    }
    /* The step must not have that number in its own right. */
    const char *written = reproducer_keep(reproducer, yaml_show(step->call));
    return index < MAX_STAND_INS &&
           !strstr(written, reproducer_format(reproducer, "%zu", WIDE_STAND_IN + index)) &&
           !strstr(written, reproducer_format(reproducer, "%zu", NARROW_STAND_IN + index));
}

static void build(reproducer_t *reproducer, const step_t *step, size_t index, pmix_value_t *value)
{
    step_t copy = *step;
    scope_t scope = {.cluster = reproducer->cluster};
    copy.arguments[index] = copy_node(reproducer, step->arguments[index]);
    while (!step_argument(&scope, &copy, index, value)) {
        PMIx_Value_destruct(value);
        if (!try_stand_in(reproducer, step, scope.error_at)) {
            reproducer_refuse(reproducer,
                              "its \"%s\" has a variable that is not part of a text, a number or "
                              "one process",
                              step->verb->parameters[index].name);
            break;
        }
    }
    free(scope.error);
}

void arguments_build(reproducer_t *reproducer, const step_t *step,
                     pmix_value_t values[MAX_PARAMETERS])
{
    for (size_t i = 0; i < MAX_PARAMETERS; i++) {
        values[i] = (pmix_value_t){0};
        if (step->arguments[i] && step->verb->parameters[i].kind != PARAM_STEPS)
            build(reproducer, step, i, &values[i]);
    }
}

const char *stand_in_text(const reproducer_t *reproducer, const type_t *type, uint64_t number)
{
    uint64_t index = number - (type->size < sizeof(uint32_t) ? NARROW_STAND_IN : WIDE_STAND_IN);
    return index < reproducer->stand_in_count ? reproducer->stand_ins[index] : NULL;
}
