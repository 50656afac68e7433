/* Reading a YAML input file: a tree of nodes with their places, and typed access to it.
 *
 * Any problem ends the load at once, by a jump back to loader_try. So that nothing leaks, whatever
 * is built meanwhile comes from the loader's own memory or is registered with it. */
#ifndef SIM_SCENARIO_YAML_LOADER_H
#define SIM_SCENARIO_YAML_LOADER_H

#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <pmixsim/names.h>
#include <setjmp.h>

enum {
    MAX_FILE_BYTES = 16 << 20,
    MAX_NESTING = 64,
    /* These bound products of the other limits, over a file and the files that it names. */
    MAX_YAML_NODES = 2000000,    /* with aliases and rows expanded */
    MAX_TEXT_BYTES = 128 << 20,  /* likewise */
    MAX_BUILT_BYTES = 512 << 20, /* of what short text stands for: nodes, processes, topologies */
};

typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAP } yaml_kind_t;

typedef struct ynode {
    yaml_kind_t kind;
    bool quoted;
    bool lone;     /* a key in {...} that has no colon after it */
    bool variable; /* it, or something in it, has a ${...} */
    unsigned short height;
    uint32_t line, column;
    uint32_t weight; /* how many nodes it stands for */
    uint32_t size;   /* and how many bytes of text */
    const char *file;
    const char *text; /* of a scalar; "" for the others */
    const struct ynode **items;
    const struct ynode **keys; /* of a map, scalars, beside its items */
    size_t count;
    const struct text_template *template; /* see template_of */
} ynode_t;

/* A field that a map may have. The loader checks maps against tables of these, which end with {0},
 * and the JSON Schema is made from the same. What is said of a field's value holds for each item
 * if it is a list. */
typedef struct yfield {
    const char *name;
    const struct yfield *fields; /* of its value, where that is a map */
    const char *const *choices;  /* the words that its value can be; they end with NULL */
    bool steps;                  /* its value is a step */
    bool named;                  /* its value is a map from names to what the above say */
    const char *(*names)(const void *unused, size_t n); /* those names, or NULL for any */
} yfield_t;

enum { MAX_FIELDS = 64 }; /* in a table, with its end */

// clang-format off
#define FIELD(text) {.name = (text)}
#define FIELD_OF(text, table) {.name = (text), .fields = (table)}
#define FIELD_AMONG(text, words) {.name = (text), .choices = (words)}

// clang-format on

typedef struct loader {
    struct loader_block *blocks;
    struct loader_cleanup *cleanups;
    jmp_buf *escape;
    char *error;
    size_t weight, text, built; /* spent so far, of the three limits */
    map_t topologies;           /* that have been paid for */
    map_t intended;             /* see spelling.h */
} loader_t;

/* Runs `load`. Returns NULL, or "FILE:LINE:COLUMN: what is wrong", which the caller frees. */
char *loader_try(loader_t *loader, void (*load)(loader_t *loader, void *argument), void *argument);
/* Frees all that was built. Start from {0}. */
void loader_release(loader_t *loader);
/* Only inside loader_try. */
_Noreturn void loader_fail(loader_t *loader, const ynode_t *at, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Fails with "unknown WHAT", and the nearest of the names that `nth` yields until NULL. */
_Noreturn void loader_unknown(loader_t *loader, const ynode_t *at, const char *what,
                              const char *text, const char *(*nth)(const void *names, size_t n),
                              const void *names);
/* The same message, without the place. The caller frees it. */
char *unknown_name(const char *what, const char *text,
                   const char *(*nth)(const void *names, size_t n), const void *names);
/* An `nth` for an array of strings that ends with NULL, and one for a constants_t. */
const char *nth_string(const void *names, size_t n);
const char *nth_constant(const void *names, size_t n);

/* Zeroed memory, and texts, that live as long as the loader. */
void *loader_array(loader_t *loader, size_t count, size_t size) __attribute__((returns_nonnull));
#define LOADER_NEW(loader, type, count) ((type *)loader_array(loader, count, sizeof(type)))
char *loader_format(loader_t *loader, const char *format, ...) PRINTF_LIKE(2, 3);
/* Calls `release(object)` when the loader is released, newest first. Returns the object. */
void *loader_own(loader_t *loader, void (*release)(void *object), void *object);
/* Has the loader empty a map that lives in its memory. */
void loader_own_map(loader_t *loader, map_t *map);

/* Counts expanded nodes against MAX_YAML_NODES, and their text against MAX_TEXT_BYTES. */
void yaml_charge(loader_t *loader, const ynode_t *at, size_t weight, size_t text);
/* Counts against MAX_BUILT_BYTES what is about to be built. */
void loader_charge(loader_t *loader, const ynode_t *at, size_t bytes);
/* The same for a caller that must clean up: NULL, or the refusal, which it frees. */
char *loader_spend(loader_t *loader, size_t bytes);

/* Both yield a list of the documents that are not empty. `from` is the node that named the file,
 * or NULL. Anchors and merge keys are resolved, and a repeated key is an error. */
const ynode_t *yaml_read_file(loader_t *loader, const char *path, const ynode_t *from);
const ynode_t *yaml_read_text(loader_t *loader, const char *name, const char *text, size_t size);
/* The bytes of a file or a pipe, with a NUL added; the caller frees them. NULL on failure, with
 * errno set: to EFBIG if there are more than `most`. */
char *file_contents(const char *path, size_t most, size_t *size);
/* The node as flow-style YAML. The caller frees it. */
char *yaml_show(const ynode_t *node);
/* The same with every text in quotes, so that it can be read again. */
char *yaml_dump(const ynode_t *node);

/* Field names match in any letter case. NULL if `map` is NULL, is no map, or lacks the field. */
const ynode_t *yaml_get(const ynode_t *map, const char *field);
const ynode_t *yaml_need(loader_t *loader, const ynode_t *map, const char *field);
/* Checks that `map` is a map, or empty, of these fields only, each once. They end with NULL. */
void yaml_fields(loader_t *loader, const ynode_t *map, const char *const *fields);
#define YAML_FIELDS(loader, map, ...)                                                              \
    yaml_fields(loader, map, (const char *const[]){__VA_ARGS__, NULL})
/* The same by a table, which must be reachable from top_level_fields to be in the schema. */
void yaml_form(loader_t *loader, const ynode_t *map, const yfield_t *fields);
/* The index of the field that a key names. */
int yaml_field_index(loader_t *loader, const ynode_t *key, const char *what,
                     const yfield_t *fields);
/* Whether it is NULL, or was left blank. */
bool yaml_is_empty(const ynode_t *node);
/* Anything that is not a list counts as a list of itself, and what is empty as none. */
size_t yaml_count(const ynode_t *node);
const ynode_t *yaml_at(const ynode_t *node, size_t index);

/* Each yields `otherwise` for a NULL node. */
const char *yaml_text(loader_t *loader, const ynode_t *node, const char *otherwise);
int64_t yaml_integer(loader_t *loader, const ynode_t *node, int64_t least, int64_t most,
                     int64_t otherwise);
double yaml_real(loader_t *loader, const ynode_t *node, double otherwise);
bool yaml_bool(loader_t *loader, const ynode_t *node, bool otherwise);
/* Microseconds, from "250ms" or "1.5h". */
uint64_t yaml_duration(loader_t *loader, const ynode_t *node, uint64_t otherwise);
/* "4s..6s". Either end may be left out, and one duration is both ends. */
void yaml_duration_range(loader_t *loader, const ynode_t *node, uint64_t *least, uint64_t *most);
/* Bytes, from "512", "64GiB" or "2TB". */
uint64_t yaml_bytes(loader_t *loader, const ynode_t *node, uint64_t otherwise);
int64_t yaml_constant(loader_t *loader, const ynode_t *node, const constants_t *group,
                      const char *what, int64_t otherwise);
/* The index among `choices`, which end with NULL. */
int yaml_choice(loader_t *loader, const ynode_t *node, const char *what, const char *const *choices,
                int otherwise);

/* A path, made relative to the file that the node stands in. */
const char *yaml_path(loader_t *loader, const ynode_t *node);

bool parse_bool(const char *text, bool *flag);
bool parse_duration(const char *text, uint64_t *microseconds);
/* "1.5s". The caller frees it. */
char *duration_text(uint64_t microseconds);

#endif
