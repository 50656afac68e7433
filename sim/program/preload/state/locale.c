/* Each rank's locale, and each thread's. The real process stays in "C": a thread's locale, or else
 * its rank's, is put in place with uselocale for each of its turns. */
#include "sim/program/preload/state/state.h"

#include <langinfo.h>
#include <locale.h>

/* Never changed or freed, so all ranks and runs may use it. */
typedef struct {
    locale_t locale;
    char *name; /* as setlocale gives it for LC_ALL */
} named_locale_t;

/* In the order of a composite name. */
static const struct {
    int category;
    const char *name;
} categories[] = {

#define CATEGORY(name)                                                                             \
    {                                                                                              \
        name, #name                                                                                \
    }
    CATEGORY(LC_CTYPE),     CATEGORY(LC_NUMERIC),     CATEGORY(LC_TIME),
    CATEGORY(LC_COLLATE),   CATEGORY(LC_MONETARY),    CATEGORY(LC_MESSAGES),
    CATEGORY(LC_PAPER),     CATEGORY(LC_NAME),        CATEGORY(LC_ADDRESS),
    CATEGORY(LC_TELEPHONE), CATEGORY(LC_MEASUREMENT), CATEGORY(LC_IDENTIFICATION)};

static char *name_in(locale_t locale, int category)
{
    return nl_langinfo_l(_NL_LOCALE_NAME(category), locale);
}

static char *whole_name(locale_t locale)
{
    bytes_t name = {0};
    bool mixed = false;
    for (size_t i = 0; i < COUNT_OF(categories); i++) {
        const char *part = name_in(locale, categories[i].category);
        mixed |= strcmp(part, name_in(locale, LC_CTYPE)) != 0;
        bytes_print(&name, "%s%s=%s", i ? ";" : "", categories[i].name, part);
    }
    if (mixed)
        return bytes_take(&name);
    free(name.data);
    return mem_strdup(name_in(locale, LC_CTYPE));
}

/* Takes over the locale. */
static const named_locale_t *intern(locale_t locale)
{
    static map_t by_name;
    char *name = whole_name(locale);
    named_locale_t *known = map_get(&by_name, TEXT_KEY(name));
    if (known) {
        freelocale(locale);
        free(name);
        return known;
    }
    known = mem_copy(&(named_locale_t){locale, name}, sizeof(named_locale_t));
    map_put(&by_name, TEXT_KEY(name), known);
    return known;
}

static const part_kind_t rank_locale_part = {sizeof(const named_locale_t *), NULL},
                         thread_locale_part = {sizeof(locale_t), NULL},
                         conventions_part = {sizeof(struct lconv), NULL};

static bool follows_rank(const void *part)
{
    return !*(const locale_t *)part;
}

INHERITED_PART(rank_locale_part, inherit_pointer, NULL);
INHERITED_PART(thread_locale_part, NULL, follows_rank);
INHERITED_PART(conventions_part, NULL, NULL);

static const named_locale_t **locale_of_rank(program_rank_t *rank)
{
    const named_locale_t **own = parts_get(&rank->parts, &rank_locale_part);
    if (!*own)
        *own = intern(newlocale(LC_ALL_MASK, "C", NULL));
    return own;
}

/* NULL while it follows its rank's. */
static locale_t *locale_of_thread(rank_thread_t *thread)
{
    return parts_get(&thread->parts, &thread_locale_part);
}

static void apply_locale(rank_thread_t *thread)
{
    locale_t own = *locale_of_thread(thread);
    REAL(uselocale)(own ? own : (*locale_of_rank(thread->rank))->locale);
}

static void leave_locale(rank_thread_t *thread)
{
    REAL(uselocale)(LC_GLOBAL_LOCALE); /* NOLINT(performance-no-int-to-ptr) */
}

static void follow_locale(rank_thread_t *self)
{
    static const rank_hooks_t hooks = {.begin_turn = apply_locale, .end_turn = leave_locale};
    rank_add_hooks(self->rank, &hooks);
    apply_locale(self);
}

STAND_IN char *setlocale(int category, const char *name)
{
    FOR_RANK(setlocale, category, name);
    if (category < 0 || category > LC_IDENTIFICATION) {
        errno = EINVAL;
        return NULL;
    }
    const named_locale_t **own = locale_of_rank(self->rank);
    if (name) {
        locale_t base = mem_checked(REAL(duplocale)((*own)->locale)),
                 changed = newlocale(category == LC_ALL ? LC_ALL_MASK : 1 << category, name, base);
        if (!changed) {
            freelocale(base);
            return NULL;
        }
        *own = intern(changed);
        follow_locale(self);
    }
    return category == LC_ALL ? (*own)->name : name_in((*own)->locale, category);
}

static bool is_global(locale_t locale)
{
    return locale == LC_GLOBAL_LOCALE; /* NOLINT(performance-no-int-to-ptr) */
}

STAND_IN locale_t uselocale(locale_t locale)
{
    if (!current_thread)
        return REAL(uselocale)(locale);
    locale_t *own = locale_of_thread(current_thread), old = *own;
    if (locale) {
        *own = is_global(locale) ? NULL : locale;
        follow_locale(current_thread);
    }
    return old ? old : LC_GLOBAL_LOCALE; /* NOLINT(performance-no-int-to-ptr) */
}

STAND_IN locale_t duplocale(locale_t locale)
{
    if (current_thread && is_global(locale))
        locale = (*locale_of_rank(current_thread->rank))->locale;
    return REAL(duplocale)(locale);
}

/* What libstdc++ calls. */
STAND_IN locale_t __uselocale(locale_t locale)
{
    return uselocale(locale);
}

STAND_IN struct lconv *localeconv(void)
{
    if (!current_thread)
        return REAL(localeconv)();
    return memcpy(parts_get(&current_thread->rank->parts, &conventions_part), REAL(localeconv)(),
                  sizeof(struct lconv));
}
