/* Changes to a rank's environment. Its array is its own, but at first the strings are everybody's.
 */
#include "sim/engine/asan.h"
#include "sim/program/preload/state/state.h"

#include <sys/auxv.h>
#include <unistd.h>

/* Where the strings lie that the real process was started with. */
static const char *inherited_start, *inherited_end;

/* The kernel puts them between the arguments and the file's name. The array is no guide, since the
 * loader replaces its entry for GLIBC_TUNABLES with a copy. */
__attribute__((constructor)) static void find_inherited(int argc, char **argv)
{
    inherited_start = argv[0];
    inherited_end = (const char *)getauxval(AT_EXECFN); /* NOLINT(performance-no-int-to-ptr) */
}

/* A program may keep a pointer to it, so it is never freed; and that is no leak of the program's.
 */
static void *for_good(void *block)
{
    if (__lsan_ignore_object)
        __lsan_ignore_object(block);
    return block;
}

/* Programs do write to the result, as with strtok, so the rank gets a copy. */
STAND_IN char *getenv(const char *name)
{
    char *value = REAL(getenv)(name);
    if (start_record)
        start_note_variable_read(name);
    if (!current_thread || current_thread->in_pmix || value < inherited_start ||
        value > inherited_end || !value)
        return value;
    size_t prefix = strlen(name) + strlen("=");
    char **entry = environ;
    while (*entry != value - prefix)
        entry++;
    *entry = for_good(mem_strdup(*entry));
    return *entry + prefix;
}

STAND_IN char *secure_getenv(const char *name)
{
    return current_thread ? getenv(name) : REAL(secure_getenv)(name);
}

STAND_IN int clearenv(void)
{
    FOR_RANK(clearenv);
    environ = OWN(self->rank, char *);
    return 0;
}

typedef struct {
    char **entries;
    size_t room;
} grown_environment_t;

/* A template sets its variables anew. */
static const part_kind_t grown_part = {sizeof(grown_environment_t), NULL};
INHERITED_PART(grown_part, NULL, NULL);

/* The C library keeps one growing array for whoever adds to the environment, so ranks cannot use
 * it. Nor can the simulator, which also sets variables during a rank's turn. An old array stays,
 * since `main` was given it. */
static void make_room(size_t count)
{
    static grown_environment_t of_simulator;
    grown_environment_t *grown =
        current_thread ? parts_get(&current_thread->rank->parts, &grown_part) : &of_simulator;
    size_t needed = count + 2; /* with the new entry, and the NULL after it */
    if (environ == grown->entries && needed <= grown->room)
        return;
    *grown = (grown_environment_t){for_good(mem_array(2 * needed, sizeof(char *))), 2 * needed};
    for (size_t i = 0; i < count; i++)
        grown->entries[i] = environ[i];
    environ = grown->entries;
}

STAND_IN int putenv(char *entry)
{
    size_t length = strcspn(entry, "="), count = (size_t)PMIx_Argv_count(environ);
    if (start_record)
        start_note_variable_set(entry);
    if (!entry[length])
        return unsetenv(entry);
    for (size_t i = 0; i < count; i++) {
        if (strncmp(environ[i], entry, length + 1) == 0) {
            environ[i] = entry;
            return 0;
        }
    }
    make_room(count);
    environ[count] = entry;
    environ[count + 1] = NULL;
    return 0;
}

STAND_IN int setenv(const char *name, const char *value, int overwrite)
{
    if (!name || !*name || strchr(name, '='))
        return fail_with(EINVAL);
    return overwrite || !getenv(name) ? putenv(for_good(mem_format("%s=%s", name, value))) : 0;
}
