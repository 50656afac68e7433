#include "sim/program/absolute_path.h"

#include <limits.h>
#include <string.h>

bool absolute_path_append(char *absolute, const char *path)
{
    char *end = absolute + strlen(absolute);
    for (size_t length; *(path += strspn(path, "/")); path += length) {
        length = strcspn(path, "/");
        if (length == strlen("..") && strncmp(path, "..", length) == 0) {
            while (end > absolute && *--end != '/')
                continue;
        } else if (length > 1 || *path != '.') {
            if ((size_t)(end - absolute) + length + sizeof("/") > PATH_MAX)
                return false;
            *end++ = '/';
            end = mempcpy(end, path, length);
        }
    }
    *end = '\0';
    return true;
}

const char *absolute_path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/')
               ? path + length
               : NULL;
}
