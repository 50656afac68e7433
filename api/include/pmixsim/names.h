/* The names of the ABI's constants and attributes, generated from the tables in api/abi. */
#ifndef PMIXSIM_NAMES_H
#define PMIXSIM_NAMES_H

#include <pmix_common.h>

typedef struct {
    const char *name;
    int64_t value;
} constant_t;

/* The constants of one C type. Where two share a value, the current name comes first. */
typedef struct {
    const char *type;   /* "pmix_status_t" */
    const char *prefix; /* what users may leave out after "PMIX_", such as "ERR_" */
    const constant_t *items;
    size_t count;
} constants_t;

typedef struct {
    const char *name;          /* "PMIX_JOB_SIZE" */
    const char *key;           /* "pmix.job.size" */
    pmix_data_type_t type;     /* PMIX_UNDEF where it varies */
    pmix_data_type_t standard; /* the type by the Standard, which may be another */
} attribute_t;

#include <pmixsim/constant_groups.h> /* extern const constants_t pmix_status_t_names, ... */

extern const attribute_t attribute_table[];
extern const size_t attribute_count;
/* Keys that a document gives to an attribute in place of the released one; they end with NULL. */
extern const char *const variant_keys[];

/* NULL if no constant has that value. */
const char *constant_name(const constants_t *group, int64_t value);
/* The name without its prefixes: "NOT_FOUND". NULL if there is none. */
const char *constant_short_name(const constants_t *group, int64_t value);
/* Finds a constant as users write it: in any letter case, with or without its prefixes. */
const constant_t *constant_named(const constants_t *group, const char *text);
/* Finds an attribute by its name, in any letter case, with or without "PMIX_". */
const attribute_t *attribute_named(const char *text);
const attribute_t *attribute_with_key(const char *key);
/* The attribute's name if `key` is a standard key, and otherwise `key` itself. */
const char *attribute_display(const char *key);

/* The qualifier that the documents call PMIX_PROC_INFO; in C that name is a data type. */
#define PMIX_PROC_INFO_KEY "pmix.proc.info"

#endif
