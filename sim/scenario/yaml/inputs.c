#include "sim/scenario/yaml/inputs.h"

#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <stdint.h>
#include <unistd.h>

#define KEY_OF(file) (uint64_t[]){(file)->st_dev, (file)->st_ino}, 2 * sizeof(uint64_t)

static bool begun;
static map_t names;

static void keep(const struct stat *file, const char *name)
{
    if (S_ISREG(file->st_mode) && !inputs_find(file))
        map_put(&names, KEY_OF(file), mem_strdup(name));
}

void inputs_begin(void)
{
    struct stat file;
    begun = true;
    map_clear(&names, free);
    if (fstat(STDIN_FILENO, &file) == 0)
        keep(&file, "standard input");
}

void inputs_note(const char *path)
{
    struct stat file;
    if (begun && path && stat(path, &file) == 0)
        keep(&file, path);
}

const char *inputs_find(const struct stat *file)
{
    return map_get(&names, KEY_OF(file));
}
