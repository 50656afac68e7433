#include "conformance/system/paths.h"

#include <dlfcn.h>
#include <errno.h>
#include <libgen.h>
#include <link.h>
#include <pmixsim/mem.h>
#include <sys/stat.h>

char *installed_path(const char *relative)
{
    Dl_info symbol;
    struct link_map *object;
    /* This code is the command's own, or else is preloaded into a program. */
    bool preloaded = dladdr1((void *)installed_path, &symbol, (void **)&object, RTLD_DL_LINKMAP) &&
                     *object->l_name;
    char *program = realpath(preloaded ? object->l_name : "/proc/self/exe", NULL);
    char *path = mem_format("%s/%s", program ? dirname(dirname(program)) : "..", relative),
         *real = realpath(path, NULL);
    free(program);
    if (!real)
        return path;
    free(path);
    return real;
}

char *make_folders(const char *folder, mode_t mode)
{
    char *error = NULL;
    for (size_t end = 1; !error && end <= strlen(folder); end++) {
        if (folder[end] && folder[end] != '/')
            continue;
        char *part = mem_format("%.*s", (int)end, folder);
        if (mkdir(part, mode) != 0 && errno != EEXIST)
            error = mem_format("pmixsim: cannot make the folder %s: %s", part, strerror(errno));
        free(part);
    }
    return error;
}
