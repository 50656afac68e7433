/* Data that one process leaves for the others, in the shared folder. */
#include "conformance/reproduce/pieces/case.h"

#include <limits.h>
#include <sys/stat.h>

void post(const char *name, const void *data, size_t size)
{
    static atomic_int drafts;
    char *draft = text("%s/draft.%d.%d", folder, me, drafts++);
    FILE *file = fopen(draft, "w");
    if (!file || (size && !fwrite(data, size, 1, file)) || fclose(file) != 0 ||
        rename(draft, text("%s/%s", folder, name)) != 0)
        give_up("cannot write in %s", folder);
}

void *peek(const char *name, size_t *size)
{
    char path[PATH_MAX];
    struct stat about;
    snprintf(path, sizeof(path), "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return NULL;
    fstat(fileno(file), &about);
    char *data = calloc(1, (size_t)about.st_size + 1);
    size_t length = fread(data, 1, (size_t)about.st_size, file);
    fclose(file);
    if (size)
        *size = length;
    return data;
}

void *await_post(const char *name, size_t *size)
{
    void *data;
    for (double start = now(); !(data = peek(name, size)); pause_since(start))
        if (verdict())
            _exit(verdict());
    return data;
}

void save(const char *name, const char *content)
{
    if (!content)
        return;
    post(text("saved.%s.%d", name, me), content, strlen(content));
    post(text("saved.%s.last", name), content, strlen(content));
}

char *saved(const char *name)
{
    char *content = peek(text("saved.%s.%d", name, me), NULL);
    if (!content && !(content = peek(text("saved.%s.last", name), NULL)))
        fail("no call has given what was to be saved as %s", name);
    return content;
}
