/* Text with ${variables}, cut into pieces. A step's is cut once, for all the ranks that take it. */
#ifndef SIM_SCENARIO_VALUES_TEMPLATE_H
#define SIM_SCENARIO_VALUES_TEMPLATE_H

#include "sim/scenario/values/selector.h"
#include "sim/scenario/yaml/loader.h"

enum { MAX_VARIABLE_NAME = 64 };

/* Plain text, and then a variable unless it is the last piece. */
typedef struct {
    const char *text;
    size_t size;
    const char *name; /* NULL in the last; not followed by a NUL */
    size_t name_size;
    process_variable_t variable; /* that the name is of, if it says where the process is */
} text_piece_t;

typedef struct text_template {
    const char *text; /* a copy of a node may have been given other text */
    /* Of text that is a namespace, a colon and one variable that is a number; otherwise NULL. */
    const char *nspace;
    text_piece_t pieces[];
} text_template_t;

/* The first piece of `*rest`, which moves on. */
text_piece_t text_piece_next(const char **rest);
/* Gives a template to each scalar in the node that has variables. */
void templates_make(loader_t *loader, const ynode_t *node);

/* NULL if the scalar has none. */
static inline const text_template_t *template_of(const ynode_t *node)
{
    return node->template && node->template->text == node->text ? node->template : NULL;
}

#endif
