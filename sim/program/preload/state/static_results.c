/* Functions that keep their result, or their place, in the C library's own memory. */
#include "sim/program/preload/state/state.h"

#include <arpa/inet.h>
#include <limits.h>
#include <netdb.h>
#include <netinet/ether.h>
#include <search.h>
#include <unistd.h>

enum { SHORT_TEXT = 128, LONGEST_NUMBER = 5000 /* the digits of a long double */ };

static char *copy_text(char *own, size_t size, const char *text)
{
    if (!text)
        return NULL;
    snprintf(own, size, "%s", text);
    return own;
}

/* The result is copied for the rank, or for the thread where the C library has one for each. A
 * text that is `constant` stays where it is. */
#define GIVES_TEXT(name, arguments, owner, size, constant, ...)                                    \
    STAND_IN char *name(__VA_ARGS__)                                                               \
    {                                                                                              \
        char *text = REAL(name) arguments;                                                         \
        if (!current_thread || (constant))                                                         \
            return text;                                                                           \
        return copy_text(*OWN(owner, char[size]), size, text);                                     \
    }
#define THREADS_TEXT(name, arguments, constant, ...)                                               \
    GIVES_TEXT(name, arguments, current_thread, SHORT_TEXT, constant, __VA_ARGS__)
#define RANKS_TEXT(name, arguments, size, ...)                                                     \
    GIVES_TEXT(name, arguments, current_thread->rank, size, false, __VA_ARGS__)

THREADS_TEXT(strerror, (error), strerrordesc_np(error), int error)
THREADS_TEXT(strerror_l, (error, locale), strerrordesc_np(error), int error, locale_t locale)
THREADS_TEXT(strsignal, (signal), sigdescr_np(signal), int signal)
THREADS_TEXT(inet_ntoa, (address), false, struct in_addr address)
RANKS_TEXT(ether_ntoa, (address), SHORT_TEXT, const struct ether_addr *address)
RANKS_TEXT(l64a, (number), SHORT_TEXT, long number)

#define GIVES_DIGITS(name, type)                                                                   \
    RANKS_TEXT(name, (number, digits, point, sign), LONGEST_NUMBER, type number, int digits,       \
               int *point, int *sign)

GIVES_DIGITS(ecvt, double)
GIVES_DIGITS(fcvt, double)
GIVES_DIGITS(qecvt, long double)
GIVES_DIGITS(qfcvt, long double)

#define NAMES_TERMINAL(name)                                                                       \
    STAND_IN char *name(int descriptor)                                                            \
    {                                                                                              \
        FOR_RANK(name, descriptor);                                                                \
        char *own = *OWN(self->rank, char[PATH_MAX]);                                              \
        return name##_r(descriptor, own, PATH_MAX) == 0 ? own : NULL;                              \
    }

NAMES_TERMINAL(ttyname)
NAMES_TERMINAL(ptsname)

STAND_IN struct ether_addr *ether_aton(const char *text)
{
    FOR_RANK(ether_aton, text);
    return ether_aton_r(text, OWN(self->rank, struct ether_addr));
}

STAND_IN char *strtok(char *text, const char *separators)
{
    return current_thread ? strtok_r(text, separators, OWN(current_thread->rank, char *))
                          : REAL(strtok)(text, separators);
}

static void release_table(void *table)
{
    hdestroy_r(table);
}

static struct hsearch_data *own_table(void)
{
    static const part_kind_t kind = {sizeof(struct hsearch_data), release_table};
    return parts_get(&current_thread->rank->parts, &kind);
}

STAND_IN int hcreate(size_t size)
{
    FOR_RANK(hcreate, size);
    return hcreate_r(size, own_table());
}

STAND_IN ENTRY *hsearch(ENTRY item, ACTION action)
{
    FOR_RANK(hsearch, item, action);
    ENTRY *found;
    hsearch_r(item, action, &found, own_table());
    return found;
}

STAND_IN void hdestroy(void)
{
    if (current_thread)
        hdestroy_r(own_table());
    else
        REAL(hdestroy)();
}

static int *saved_resolver_error(rank_thread_t *thread)
{
    return OWN(thread, int);
}

static void restore_resolver_error(rank_thread_t *thread)
{
    *REAL(__h_errno_location)() = *saved_resolver_error(thread);
}

static void save_resolver_error(rank_thread_t *thread)
{
    *saved_resolver_error(thread) = *REAL(__h_errno_location)();
}

STAND_IN int *__h_errno_location(void)
{
    static const rank_hooks_t hooks = {.begin_turn = restore_resolver_error,
                                       .end_turn = save_resolver_error};
    if (current_thread)
        rank_add_hooks(current_thread->rank, &hooks);
    return REAL(__h_errno_location)();
}
