/* JSON in which each distinct value is written once. Runs repeat one another, so this is what
 * keeps their page small. `unpacked`, in results.js, is the inverse. */
#ifndef REPORTS_FORMAT_MATRIX_PACK_H
#define REPORTS_FORMAT_MATRIX_PACK_H

#include <jansson.h>

/* A new array of the distinct values in `value`, which is itself the last. A value names its parts
 * by their places in the array, which are before its own. An array is [place...], and an object is
 * {place of the array of its keys: [place...]}. */
json_t *pack_json(json_t *value);

#endif
