/* Unit tests, on cmocka. All are in one program, grouped by file; its arguments are the beginnings
 * of the paths of the files to run. It is run from the root of the repository. */
#ifndef API_TESTS_UNIT_H
#define API_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>
#include <pmixsim/mem.h>
#include <pmixsim/parts.h>

typedef struct {
    const char *file;
    int line;
    struct CMUnitTest test;
} unit_test_t;

#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    static const unit_test_t unit_##name = {__FILE__, __LINE__, cmocka_unit_test(name)};           \
    REGISTRY_ADD(unit_tests, unit_##name);                                                         \
    static void name(void **state)

/* A row of the registry `unit_groups`: tests that are known only when the program runs. */
typedef struct {
    const char *file;
    int (*run)(void); /* returns how many failed */
} unit_group_t;

#define TEST_GROUP(name)                                                                           \
    static int name(void);                                                                         \
    static const unit_group_t group_##name = {__FILE__, name};                                     \
    REGISTRY_ADD(unit_groups, group_##name);                                                       \
    static int name(void)

/* A row of the registry `unit_listers`: tests that come from files of data. `list` calls unit_add
 * for each test of the files that unit_is_chosen accepts. */
typedef struct {
    void (*list)(void);
} unit_lister_t;

#define TEST_LISTER(name)                                                                          \
    static void name(void);                                                                        \
    static const unit_lister_t lister_##name = {name};                                             \
    REGISTRY_ADD(unit_listers, lister_##name);                                                     \
    static void name(void)

bool unit_is_chosen(const char *file);
/* What `test` points to must last as long as the program. */
void unit_add(unit_test_t test);

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole = (text);                                                                \
        if (!whole || !strstr(whole, part))                                                        \
            fail_msg("\"%s\" is not in: %s", part, whole ? whole : "(null)");                      \
    } while (0)

#endif
