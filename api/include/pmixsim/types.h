/* What the library knows of each PMIx data type. One table drives copying, releasing, packing,
 * comparing and printing, and lets the layers above build and inspect any value. */
#ifndef PMIXSIM_TYPES_H
#define PMIXSIM_TYPES_H

#include <pmixsim/mem.h>
#include <pmixsim/names.h>

/* Types that occur only as fields of a structure. */
enum { TYPE_KEY = 76, TYPE_ARGV, TYPE_CHAR, TYPE_COORD_VIEW, TYPE_LIMIT };

typedef enum {
    FORM_NONE,
    FORM_BOOL,
    FORM_SIGNED,
    FORM_UNSIGNED,
    FORM_REAL,
    FORM_STRING, /* char * */
    FORM_CHARS,  /* char[size] */
    FORM_BYTES,  /* pmix_byte_object_t */
    FORM_ARGV,
    FORM_RECORD,
    FORM_VALUE,
    FORM_ARRAY,
    FORM_BUFFER,
    FORM_REGEX2,
    FORM_CPUSET,
    FORM_TOPOLOGY,
} form_t;

typedef struct {
    const char *name;
    pmix_data_type_t type;
    size_t offset;
    size_t count_offset; /* if not 0, the field points to an array whose size_t length is there */
    const char *count_name;
} field_t;

typedef struct {
    form_t form;
    bool boxed; /* a pmix_value_t holds a pointer to it, rather than the thing itself */
    bool flags; /* its constants are bits */
    size_t size;
    const char *c_name;       /* "uint32_t" */
    const constants_t *names; /* of its values, or NULL */
    const field_t *fields;    /* of a record, ending with a NULL name */
} type_t;

/* NULL for a type that is not known. */
static inline const type_t *type_of(pmix_data_type_t id)
{
    extern const type_t type_table[TYPE_LIMIT] __attribute__((visibility("hidden")));
    return id < TYPE_LIMIT && type_table[id].form != FORM_NONE ? &type_table[id] : NULL;
}

/* The same, for a type that a caller of the API names: NULL also for those of fields. */
const type_t *public_type(pmix_data_type_t id);

/* An item is one object of a type, in the form that it has as an element of an array. */

/* Deep-copies into uninitialised memory. On failure `to` is left zeroed. */
pmix_status_t item_copy(pmix_data_type_t id, void *to, const void *from);
/* Frees what the item points to, and zeroes it. */
void item_release(pmix_data_type_t id, void *item);
/* Compares two items as strcmp does. */
int item_compare(pmix_data_type_t id, const void *a, const void *b);
/* How many bytes the item points to, at any depth. What hwloc holds is not counted. */
size_t item_extent(pmix_data_type_t id, const void *item);
/* Appends the item much as a scenario would write it. */
void item_print(pmix_data_type_t id, const void *item, bytes_t *out);
/* For FORM_BOOL, FORM_SIGNED and FORM_UNSIGNED. Signed types are extended. */
uint64_t item_bits(const type_t *type, const void *item);
void item_set_bits(const type_t *type, void *item, uint64_t bits);

/* A copy of `count` items in a new array; NULL if `count` is 0 or the copy fails. */
pmix_status_t items_copy(pmix_data_type_t id, void **to, const void *from, size_t count);
/* Frees what the items point to, and leaves them unusable. */
void items_release(pmix_data_type_t id, void *items, size_t count);
/* The same, and frees the array. */
void items_free(pmix_data_type_t id, void *items, size_t count);

/* The length of a node or process map, as its identifier implies; 0 for another library's blob. */
size_t regex_size(const char *regex);

/* The item inside a value, or NULL if there is none. */
void *value_item(const pmix_value_t *value);
/* Makes an uninitialised value hold a zeroed item of a known type, and returns that item. */
void *value_make(pmix_value_t *value, pmix_data_type_t id);
/* Makes an uninitialised value hold a copy of an item. */
pmix_status_t value_set(pmix_value_t *value, pmix_data_type_t id, const void *item);
/* Makes an uninitialised value own an array of `count` items. */
void value_adopt_array(pmix_value_t *value, pmix_data_type_t id, void *items, size_t count);
/* Turns a data array of strings into one string, with commas between them. */
void value_join_strings(pmix_value_t *value);
/* The elements of a value that is a data array of type `id`; otherwise NULL, with a count of 0. */
void *value_array(const pmix_value_t *value, pmix_data_type_t id, size_t *count);
/* Reads a value of any integer type. False for other types and for what int64_t cannot hold. */
bool value_integer(const pmix_value_t *value, int64_t *number);
/* The value as text, with its type unless it is a string. The caller frees it. */
char *value_text(const pmix_value_t *value);

/* Whether a list that ends with NULL, or is NULL, has exactly this text. */
bool argv_has(const char *const *argv, const char *text);
#define ARGV_HAS(argv, text) argv_has((const char *const *)(argv), text)

#endif
