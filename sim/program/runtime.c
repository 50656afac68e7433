#include "sim/program/runtime.h"

#include "sim/program/source_lines.h"

REGISTRY_DECLARE(runtimes);

const runtime_t *program_runtime(void)
{
    const runtime_t *runtime = NULL;
    REGISTRY_EACH (runtimes, runtime)
        break;
    return runtime;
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
    source_line_t source;
    source_lines_find(path, &offset, 1, &source);
    free(source.function);
    name = source.line ? source.line : mem_format("%s+%#lx", basename(path), offset);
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
