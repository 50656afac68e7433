#include "sim/program/runtime.h"

#include <errno.h>
#include <unistd.h>

REGISTRY_DECLARE(runtimes);

const runtime_t *program_runtime(void)
{
    const runtime_t *runtime = NULL;
    REGISTRY_EACH (runtimes, runtime)
        break;
    return runtime;
}

/* The program does not change, so the answers are kept for good. */
static const char *call_site_name(unsigned long offset)
{
    static map_t names;
    char *name = map_get(&names, &offset, sizeof(offset)), line[512] = "";
    if (name)
        return name;
    char *command = mem_format("addr2line -s -e /proc/%d/exe %#lx 2>/dev/null", getpid(), offset);
    FILE *answer = popen(command, "r");
    bool known = answer && fscanf(answer, "%511[^(\n]", line) == 1 && !strchr(line, '?');
    name = known ? mem_format("%.*s", (int)(strlen(line) - (line[strlen(line) - 1] == ' ')), line)
                 : mem_format("%s+%#lx", program_invocation_short_name, offset);
    if (answer)
        pclose(answer);
    free(command);
    map_put(&names, &offset, sizeof(offset), name);
    return name;
}

char *call_sites_resolve(char *text)
{
    if (!text)
        return NULL;
    bytes_t resolved = {0};
    char *rest = text;
    for (const char *mark; (mark = strstr(rest, CALL_SITE_MARK));) {
        bytes_add(&resolved, rest, (size_t)(mark - rest));
        bytes_print(&resolved, "%s", call_site_name(strtoul(mark + 1, &rest, 16)));
    }
    bytes_print(&resolved, "%s", rest);
    free(text);
    return bytes_take(&resolved);
}
