/* Probes of forwarded output. */
#include "conformance/script/console.h"
#include "conformance/script/probe.h"

/* Its value is its argument, so that a step can check something that was saved. */
PROBE(say)
{
    PMIx_Value_xfer(&act->observation->value, &act->arguments[PROBE_WITH]);
}

/* Its value is the contents of a file below the node's folder, if there is one. The file's name
 * has %n for the namespace of `proc`, which a launcher chooses. */
PROBE(read_own_file)
{
    const pmix_proc_t *source = act_item(act, PROBE_PROC);
    const char *name = act_string(act, PROBE_WITH), *mark = strstr(name, "%n");
    char *path = mem_format("%s/%.*s%s%s", console_folder(), (int)(mark - name), name,
                            source->nspace, mark + strlen("%n")),
         *text = console_file(path);
    if (text)
        *(char **)value_make(&act->observation->value, PMIX_STRING) = text;
    free(path);
}
