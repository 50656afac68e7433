#include "sim/scenario/values/template.h"

#include <sys/param.h>

text_piece_t text_piece_next(const char **rest)
{
    const char *text = *rest, *start = strstr(text, "${"), *end = start ? strchr(start, '}') : NULL;
    if (!end)
        return (text_piece_t){.text = text, .size = strlen(text)};
    *rest = end + 1;
    text_piece_t piece = {.text = text,
                          .size = (size_t)(start - text),
                          .name = start + 2,
                          .name_size = MIN((size_t)(end - start - 2), MAX_VARIABLE_NAME)};
    piece.variable = process_variable_named(piece.name, piece.name_size);
    /* A target may run its processes as somebody else. */
    if (piece.variable >= VARIABLE_UID)
        piece.variable = VARIABLE_OTHER;
    return piece;
}

static const char *nspace_of(loader_t *loader, const text_piece_t *pieces, size_t count)
{
    if (count != 2 || pieces[1].size || pieces[0].variable < VARIABLE_RANK || pieces[0].size < 2 ||
        strchr(pieces[0].text, ':') != pieces[0].text + pieces[0].size - 1)
        return NULL;
    return memcpy(LOADER_NEW(loader, char, pieces[0].size), pieces[0].text, pieces[0].size - 1);
}

void templates_make(loader_t *loader, const ynode_t *node)
{
    if (!node || !node->variable || template_of(node))
        return;
    for (size_t i = 0; i < node->count; i++) {
        templates_make(loader, node->items[i]);
        templates_make(loader, node->keys ? node->keys[i] : NULL);
    }
    if (node->kind != NODE_SCALAR)
        return;
    size_t count = 1;
    for (const char *rest = node->text; text_piece_next(&rest).name;)
        count++;
    text_template_t *template =
        (void *)LOADER_NEW(loader, char, sizeof(text_template_t) + count * sizeof(text_piece_t));
    const char *rest = template->text = node->text;
    for (size_t i = 0; i < count; i++)
        template->pieces[i] = text_piece_next(&rest);
    template->nspace = nspace_of(loader, template->pieces, count);
    ((ynode_t *)node)->template = template;
}
