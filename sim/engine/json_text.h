/* JSON holds only UTF-8, while a program, a real library or a file's name may give us any bytes.
 * All such text goes into traces and results through this one function. */
#ifndef SIM_ENGINE_JSON_TEXT_H
#define SIM_ENGINE_JSON_TEXT_H

#include <jansson.h>

/* A new string, with a "?" for each byte that is not part of a valid character. NULL for NULL. */
json_t *json_text(const char *text);

#endif
