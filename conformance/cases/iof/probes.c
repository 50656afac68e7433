/* Probes of forwarded output. */
#include "conformance/script/console.h"
#include "conformance/script/probe.h"

/* Its value is its argument, so that a step can check something that was saved. */
PROBE(say)
{
    PMIx_Value_xfer(&act->observation->value, &act->arguments[PROBE_WITH]);
}

/* Its value is the contents of a file below the node's folder, if there is one. */
PROBE(read_own_file)
{
    char *path = mem_format("%s/%s", console_folder(), act_string(act, PROBE_WITH)),
         *text = console_file(path);
    if (text)
        *(char **)value_make(&act->observation->value, PMIX_STRING) = text;
    free(path);
}
