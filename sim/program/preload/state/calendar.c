/* Each rank's time zone, and the results of gmtime and its kin.
 *
 * The C library holds one zone, which it loads from TZ in tzset and in the functions that act as if
 * they called that. A rank's zone is loaded again for each of its turns, which costs a comparison
 * unless the last rank's was another. */
#include "sim/program/preload/state/state.h"

#include <unistd.h>

/* What the C library reads if TZ is not set. By name, it is not looked at anew each time. */
#define SYSTEM_ZONE "/etc/localtime"

enum { ASCTIME_SIZE = 128 }; /* more than 26, as a year may have many digits */

static void release_zone(void *part)
{
    free(*(char **)part);
}

/* "TZ=" and the value at the rank's last tzset. */
static const part_kind_t zone_part = {sizeof(char *), release_zone};

static void copy_zone(void *to, const void *from)
{
    *(char **)to = mem_strdup(*(char *const *)from);
}

INHERITED_PART(zone_part, copy_zone, NULL);

static void load_zone(rank_thread_t *thread)
{
    char **environment = environ,
         *only_zone[] = {*(char **)parts_get(&thread->rank->parts, &zone_part), NULL};
    environ = only_zone;
    REAL(tzset)();
    environ = environment;
}

STAND_IN void tzset(void)
{
    static const rank_hooks_t hooks = {.begin_turn = load_zone};
    if (!current_thread) {
        REAL(tzset)();
        return;
    }
    char **own = parts_get(&current_thread->rank->parts, &zone_part);
    const char *name = getenv("TZ") ? getenv("TZ") : SYSTEM_ZONE;
    if (*own && strcmp(*own + strlen("TZ="), name) == 0)
        return;
    free(*own);
    *own = mem_format("TZ=%s", name);
    rank_add_hooks(current_thread->rank, &hooks);
    load_zone(current_thread);
}

STAND_IN struct tm *localtime_r(const time_t *time, struct tm *result)
{
    if (current_thread && !parts_find(&current_thread->rank->parts, &zone_part))
        tzset();
    return REAL(localtime_r)(time, result);
}

STAND_IN char *ctime_r(const time_t *time, char *text)
{
    struct tm parts;
    return localtime_r(time, &parts) ? asctime_r(&parts, text) : NULL;
}

STAND_IN time_t mktime(struct tm *parts)
{
    tzset();
    return REAL(mktime)(parts);
}

STAND_IN time_t timelocal(struct tm *parts)
{
    return mktime(parts);
}

/* As in the C library, gmtime and localtime have one between them. */
static struct tm *own_parts(void)
{
    return OWN(current_thread->rank, struct tm);
}

STAND_IN struct tm *gmtime(const time_t *time)
{
    FOR_RANK(gmtime, time);
    return gmtime_r(time, own_parts());
}

STAND_IN struct tm *localtime(const time_t *time)
{
    FOR_RANK(localtime, time);
    tzset();
    return localtime_r(time, own_parts());
}

STAND_IN char *asctime(const struct tm *parts)
{
    FOR_RANK(asctime, parts);
    char *own = *OWN(self->rank, char[ASCTIME_SIZE]), *text = REAL(asctime)(parts);
    if (!text)
        return NULL;
    snprintf(own, ASCTIME_SIZE, "%s", text);
    return own;
}

STAND_IN char *ctime(const time_t *time)
{
    FOR_RANK(ctime, time);
    return asctime(localtime(time));
}

/* It would fill in what is missing from the real date. */
REFUSED(struct tm *, getdate, (text), const char *text)
REFUSED(int, getdate_r, (text, parts), const char *text, struct tm *parts)
