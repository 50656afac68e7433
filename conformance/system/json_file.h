/* Reads a JSON file that this program wrote, and checks its shape. Each check returns NULL, or
 * what is wrong, which the caller frees. */
#ifndef CONFORMANCE_SYSTEM_JSON_FILE_H
#define CONFORMANCE_SYSTEM_JSON_FILE_H

#include <jansson.h>
#include <stdbool.h>

typedef struct {
    const char *name;
    json_type type; /* JSON_TRUE is either truth value, and JSON_REAL any number */
    bool optional;
} member_spec_t;

/* The fields end with one that has no name. */
char *json_check_members(const json_t *object, const member_spec_t *field);
char *json_check_items(const json_t *object, const char *name, json_type type);
/* "PLACE: PROBLEM". Takes over both texts. */
char *problem_within(char *place, char *problem);

/* On failure the result is NULL, and the caller frees `*error`. */
json_t *json_file_read(const char *path, char *(*check)(const json_t *root), char **error);

#endif
