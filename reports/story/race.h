/* A story's race: its outcomes side by side. Both write nothing if the story has none. */
#ifndef REPORTS_STORY_RACE_H
#define REPORTS_STORY_RACE_H

#include <jansson.h>
#include <stdio.h>

void race_text_write(const json_t *story, FILE *out);
void race_html_write(const json_t *story, FILE *out);

#endif
