#include "conformance/reproduce/host/topology.h"

#include "conformance/reproduce/c_text.h"

#include <fnmatch.h>
#include <stdio.h>

/* The program brings the file's text with it. */
static void add_file(reproducer_t *reproducer, const char *path, bytes_t *out)
{
    FILE *file = fopen(path, "re");
    char *line = NULL;
    size_t room = 0;
    if (!file) {
        reproducer_refuse(reproducer, "its topology, %s, cannot be read", path);
        return;
    }
    bytes_print(out, "static const char topology[] = \"\"");
    for (ssize_t size; (size = getline(&line, &room, file)) > 0;)
        bytes_print(out, "\n%s", c_literal(reproducer, line, (size_t)size));
    bytes_print(out, ";\npost(\"topology.xml\", topology, strlen(topology));\n"
                     "setenv(\"HWLOC_XMLFILE\", text(\"%%s/topology.xml\", folder), true);\n");
    free(line);
    fclose(file);
}

void host_impose_topology(reproducer_t *reproducer, bytes_t *out)
{
    const char *topology = reproducer->topology = reproducer->cluster->nodes->kind->topology;
    if (fnmatch("*.xml", topology, FNM_CASEFOLD) == 0)
        add_file(reproducer, topology, out);
    else
        bytes_print(out, "setenv(\"HWLOC_SYNTHETIC\", %s, true);\n",
                    c_string(reproducer, topology));
}
