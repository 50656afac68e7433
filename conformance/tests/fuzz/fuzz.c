#include "conformance/tests/fuzz/fuzz.h"

#include <glob.h>

REGISTRY_DECLARE(fuzz_targets);

const fuzz_target_t *fuzz_target(const char *name)
{
    const fuzz_target_t *target;
    REGISTRY_EACH (fuzz_targets, target)
        if (strcmp(target->name, name) == 0)
            return target;
    return NULL;
}

void fuzz_broken(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

bool fuzz_has_xml(const char *data, size_t size)
{
    static const char *const marks[] = {"<?", "<!", "<topology", "<root"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        found |= memmem(data, size, marks[i], strlen(marks[i])) != NULL;
    return found;
}

void fuzz_texts(const fuzz_seeds_t *seeds, const char *const *texts)
{
    for (; *texts; texts++)
        seeds->input(*texts, strlen(*texts));
}

void fuzz_files(const fuzz_seeds_t *seeds, const char *pattern)
{
    glob_t found;
    PROMISE(glob(pattern, GLOB_BRACE, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        bytes_t file = fuzz_read(found.gl_pathv[i]);
        seeds->input(file.data, file.size);
        free(file.data);
    }
    globfree(&found);
}

bytes_t fuzz_read(const char *path)
{
    FILE *file = fopen(path, "re");
    PROMISE(file);
    bytes_t bytes = {0};
    char chunk[BUFSIZ];
    do
        bytes_add(&bytes, chunk, fread(chunk, 1, sizeof(chunk), file));
    while (!feof(file) && !ferror(file));
    PROMISE(!ferror(file));
    fclose(file);
    return bytes;
}

void fuzz_words(const fuzz_seeds_t *seeds, const char *const *words)
{
    for (; *words; words++)
        seeds->word(*words);
}

void fuzz_literals(const fuzz_seeds_t *seeds, const char *pattern)
{
    glob_t found;
    PROMISE(glob(pattern, GLOB_BRACE, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        bytes_t file = fuzz_read(found.gl_pathv[i]);
        char word[32];
        for (const char *at = file.data; (at = strchr(at, '"')); at++)
            if (sscanf(at, "\"%31[a-z_]", word) == 1 && at[1 + strlen(word)] == '"')
                seeds->word(word);
        free(file.data);
    }
    globfree(&found);
}
