#include "sim/program/runtime.h"

#include <limits.h>

#define OBJECT_VARIABLE "PMIXSIM_OBJECT"

REGISTRY_DECLARE(runtimes);

const runtime_t *program_runtime(void)
{
    const runtime_t *runtime = NULL;
    REGISTRY_EACH (runtimes, runtime)
        break;
    return runtime;
}

/* "file:line", or NULL. */
static char *source_line(const char *path, unsigned long offset)
{
    char line[PATH_MAX] = "";
    /* The shell gets the path as a variable, so that it stays text. */
    setenv(OBJECT_VARIABLE, path, true);
    char *command = mem_format("addr2line -s -e \"$" OBJECT_VARIABLE "\" %#lx 2>/dev/null", offset);
    FILE *answer = popen(command, "r");
    unsetenv(OBJECT_VARIABLE);
    free(command);
    if (!answer)
        return NULL;
    bool known = fgets(line, sizeof(line), answer) && !strstr(line, "??") && !strstr(line, ":?");
    pclose(answer);
    char *rest = strstr(line, " (discriminator");
    return known
               ? mem_format("%.*s", (int)(rest ? (size_t)(rest - line) : strcspn(line, "\n")), line)
               : NULL;
}

/* Of what is between a call site's marks. The objects do not change, so the answers are kept for
 * good. */
static const char *call_site_name(const char *call_site)
{
    static map_t names;
    char *name = map_get(&names, TEXT_KEY(call_site)), *path;
    if (name)
        return name;
    unsigned long offset = strtoul(call_site, &path, 16);
    if (!(name = source_line(path, offset)))
        name = mem_format("%s+%#lx", basename(path), offset);
    map_put(&names, TEXT_KEY(call_site), name);
    return name;
}

char *call_sites_resolve(char *text)
{
    if (!text)
        return NULL;
    bytes_t resolved = {0};
    for (char *rest = text; rest;) {
        bytes_print(&resolved, "%s", strsep(&rest, CALL_SITE_MARK));
        if (rest)
            bytes_print(&resolved, "%s", call_site_name(strsep(&rest, CALL_SITE_MARK)));
    }
    free(text);
    return bytes_take(&resolved);
}
