/* The lessons that come with the program: the files NUMBER-NAME.yaml of scenarios/lessons. */
#ifndef CONFORMANCE_TEACH_LESSONS_H
#define CONFORMANCE_TEACH_LESSONS_H

#include "conformance/run/run_options.h"

#include <jansson.h>

/* Each returns NULL, or what is wrong, which the caller frees. */

/* Appends lessons in order, each with its `number`, `name`, `title` and `file`. `word` is a number,
 * a name, a file's name or "all", in any letter case. */
char *lessons_select(const char *word, json_t *lessons);
/* `folder` is not empty, and NULL for the working one. The caller frees the result. */
char *path_in(const char *folder, const char *name);
/* The path of a lesson's copy in a folder, with `extension` in place of ".yaml". With a NULL
 * folder, just the name. The caller frees it. */
char *lesson_path(const json_t *lesson, const char *folder, const char *extension);
/* Runs the lessons' copies in `folder`, and writes a page beside each. Several are linked to each
 * other and to an index. `*failed` is set if one does not pass. */
char *lesson_pages_write(const options_t *options, const json_t *lessons, const char *folder,
                         bool *failed);

#endif
