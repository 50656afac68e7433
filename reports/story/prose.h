/* A scenario's note as HTML. Blank lines part its paragraphs, indented lines are shown as they are,
 * a line that begins with "- " is an item, and `this` is code. Everything else is text. */
#ifndef REPORTS_STORY_PROSE_H
#define REPORTS_STORY_PROSE_H

#include <stdio.h>

void prose_write(const char *note, size_t length, FILE *out);

#endif
