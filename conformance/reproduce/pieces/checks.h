/* How the steps of a reproducer check what their calls give. A matcher is a test of a value. */
#ifndef CONFORMANCE_REPRODUCE_PIECES_CHECKS_H
#define CONFORMANCE_REPRODUCE_PIECES_CHECKS_H

#include "conformance/reproduce/pieces/case.h"

#include <stddef.h>

/* items.c */

/* An object of any PMIx type. */
typedef struct {
    pmix_data_type_t type;
    const void *data;
} any_item_t;

/* What a value holds. */
any_item_t content_of(const pmix_value_t *value);
/* The size of an integer type, negative if it is signed; 0 for other types. */
int integer_size(pmix_data_type_t type);
/* False if the item is no integer. */
bool read_integer(any_item_t item, long long *number);
bool read_real(any_item_t item, double *number);
bool holds_bytes(pmix_data_type_t type);
/* The elements of an array; none for anything else. */
size_t length_of(any_item_t item);
any_item_t element_of(any_item_t item, size_t index);
/* The sizes of the structures whose fields are checked, by their types. */
extern size_t record_sizes[PMIX_DATA_TYPE_MAX];
char *text_of(any_item_t item);
/* NULL for no value. */
char *value_as_text(const pmix_value_t *value);
const char *status_as_text(pmix_status_t status);
/* NULL and 0 unless it is an array of infos. */
const pmix_info_t *infos_among(any_item_t item, size_t *count);
const char *shown(const pmix_value_t *value);
/* The last value with that key in an array of infos, or NULL. */
const pmix_value_t *find(const pmix_value_t *infos, const char *key);

/* matchers.c */

typedef struct matcher {
    bool (*test)(const struct matcher *matcher, any_item_t item);
    const char *text;
    pmix_data_type_t type, field_type;
    const void *data;
    size_t size;
    double least, most;
    size_t offset, count_offset;
    const struct matcher **parts;
    size_t count;
} matcher_t;

bool matches(const pmix_value_t *value, const matcher_t *matcher);

#define EXPECT(condition)                                                                          \
    if (!(condition))                                                                              \
    fail("line %d expects %s; the call gave %s", __LINE__, #condition, PMIx_Error_string(rc))

/* The call should not have returned. */
#define NO_RETURN false

#define is_error(rc) ((rc) < 0 && (rc) != PMIX_OPERATION_SUCCEEDED)

#define MAY_DECLINE(condition)                                                                     \
    if (condition)                                                                                 \
    give_up("line %d: the call is declined with %s, as it may be", __LINE__, PMIx_Error_string(rc))

#define EXPECT_THAT(value, matcher)                                                                \
    if (!matches(value, matcher))                                                                  \
    fail("line %d expects %s to match %.500s; it is %.2000s", __LINE__, #value, #matcher,          \
         shown(value))

#define EXPECT_SECONDS(start, least, most)                                                         \
    if (!took(start, least, most))                                                                 \
    fail("line %d expects %s to %s seconds; it took %g", __LINE__, #least, #most, now() - (start))

bool took(double start, double least, double most);

const matcher_t *anything(void);
/* The text, read as whatever type has come. */
const matcher_t *is(const char *written);
/* A string or bytes, or an array of just that string. */
const matcher_t *is_text(const char *wanted);
const matcher_t *is_proc(const pmix_proc_t *process);
const matcher_t *is_exactly(pmix_data_type_t type, const void *data, size_t size);
#define IS(type, c_type, constant) is_exactly(type, LIST(c_type, constant), sizeof(c_type))
/* That, or an array of only that. */
const matcher_t *just(const matcher_t *matcher);
const matcher_t *is_not(const matcher_t *matcher);
const matcher_t *contains(const char *part);
const matcher_t *between(double least, double most);
const matcher_t *typed(pmix_data_type_t type, const matcher_t *content);
const matcher_t *array_of(pmix_data_type_t type, const matcher_t *content);
const matcher_t *has_type(const matcher_t *type);
const matcher_t *has_count(const matcher_t *count);
/* Infos, of which one with that key matches. */
const matcher_t *has(const char *key, const matcher_t *value);
const matcher_t *has_either(const char *key, const char *other_key, const matcher_t *value);
const matcher_t *has_field(matcher_t field, size_t record_size, const matcher_t *content);

#define HAS_FIELD(record_type, c_type, name, its_type, content)                                    \
    has_field((matcher_t){.type = (record_type),                                                   \
                          .field_type = (its_type),                                                \
                          .offset = offsetof(c_type, name)},                                       \
              sizeof(c_type), content)

/* Of a field that points to an array. */
#define HAS_ARRAY(record_type, c_type, name, length, its_type, content)                            \
    has_field((matcher_t){.type = (record_type),                                                   \
                          .field_type = (its_type),                                                \
                          .offset = offsetof(c_type, name),                                        \
                          .count_offset = offsetof(c_type, length)},                               \
              sizeof(c_type), content)

/* The type of a field that is a list of strings up to a NULL. */
enum { ARGV_FIELD = PMIX_DATA_TYPE_MAX - 1 };

/* `parts` end with NULL. */
const matcher_t *combine(bool (*test)(const matcher_t *, any_item_t), const matcher_t **parts);
bool test_all(const matcher_t *matcher, any_item_t item);
bool test_any(const matcher_t *matcher, any_item_t item);
bool test_in_order(const matcher_t *matcher, any_item_t item);
bool test_members(const matcher_t *matcher, any_item_t item);
bool test_includes(const matcher_t *matcher, any_item_t item);

#define ALL_OF(...) combine(test_all, (const matcher_t *[]){__VA_ARGS__, NULL})
#define ANY_OF(...) combine(test_any, (const matcher_t *[]){__VA_ARGS__, NULL})
#define IN_ORDER(...) combine(test_in_order, (const matcher_t *[]){__VA_ARGS__, NULL})
/* Just these elements, in any order. */
#define MEMBERS(...) combine(test_members, (const matcher_t *[]){__VA_ARGS__, NULL})
#define INCLUDES(...) combine(test_includes, (const matcher_t *[]){__VA_ARGS__, NULL})

#define ALL_OF_LIST(parts) combine(test_all, parts)
#define ANY_OF_LIST(parts) combine(test_any, parts)
#define IN_ORDER_LIST(parts) combine(test_in_order, parts)
#define MEMBERS_LIST(parts) combine(test_members, parts)
#define INCLUDES_LIST(parts) combine(test_includes, parts)

#endif
