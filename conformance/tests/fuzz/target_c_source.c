/* C text, as `reproduce` splits it into definitions and lays it out. */
#include "conformance/reproduce/layout.h"
#include "conformance/reproduce/source/definitions.h"
#include "conformance/tests/fuzz/fuzz.h"

/* Whether it has a definition. Each lies in the text, after the one before it. */
static bool splits(const char *path, const char *text)
{
    c_file_t *file = c_file_read(path, text);
    const char *last = text, *end = strchr(text, '\0');
    for (size_t i = 0; i < file->count; i++) {
        const c_definition_t *each = &file->definitions[i];
        PROMISE(last <= each->comment && each->comment <= each->start);
        PROMISE(each->start < each->end && each->end <= end);
        PROMISE(!each->body || (each->start <= each->body && each->body < each->end));
        for (const c_token_t *name = each->names; name < each->names + each->name_count; name++)
            PROMISE(each->start <= name->start && name->start <= name->end && name->end <= end);
        last = each->end;
    }
    bool any = file->count;
    c_file_free(file);
    return any;
}

static const char *past_blanks(const char *text)
{
    return text + strspn(text, " \n*");
}

/* The layout adds only blanks, and the stars of a comment's lines. */
static void check_layout(const char *text)
{
    char *tidy = layout_code(text);
    const char *after = past_blanks(tidy);
    for (text = past_blanks(text); *text; text = past_blanks(text + 1)) {
        PROMISE(*after == *text);
        after = past_blanks(after + 1);
    }
    PROMISE(!*after);
    free(tidy);
}

static bool run(const char *data, size_t size)
{
    check_layout(data);
    splits("text.h", data);
    return splits("text.c", data);
}

static void seed(const fuzz_seeds_t *seeds)
{
    fuzz_files(seeds, "conformance/reproduce/pieces/*.[ch]");
    fuzz_words(seeds, (const char *const[]){"#include", "#define", "#ifdef", "#endif", "/*", "*/",
                                            "typedef", "struct", "enum", "static", "extern",
                                            "__attribute__", NULL});
}

static const fuzz_target_t target = {"c_source", seed, run};
REGISTRY_ADD(fuzz_targets, target);
