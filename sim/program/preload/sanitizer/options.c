#include "sim/program/preload/sanitizer/options.h"

#include <pmixsim/mem.h>

static int option_in(const char *variable, const char *name, int value)
{
    char *list = mem_strdup(getenv(variable)), *rest = list;
    for (char *entry; (entry = strsep(&rest, " ,:\n\t\r"));) {
        if (strcmp(strsep(&entry, "="), name) != 0 || !entry)
            continue;
        entry += strspn(entry, "'\"");
        value = *entry == 't' || *entry == 'y' ? 1 : (int)strtol(entry, NULL, 10);
    }
    free(list);
    return value;
}

int sanitizer_option(const char *name, int otherwise)
{
    return option_in("LSAN_OPTIONS", name, option_in("ASAN_OPTIONS", name, otherwise));
}

int undefined_behavior_option(const char *name, int otherwise)
{
    return option_in("UBSAN_OPTIONS", name, otherwise);
}
