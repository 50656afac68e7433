#include "conformance/teach/lessons.h"

#include "conformance/run/results.h"

#include "conformance/system/paths.h"
#include <strings.h>

static json_t *lesson_json(const case_t *one)
{
    char *name;
    long number = strtol(basename(one->path), &name, 10);
    name += *name == '-';
    const char *colon = strstr(one->scenario->title, ": ");
    return json_pack(
        "{s:i, s:s%, s:o, s:o}", "number", (int)number, "name", name, strcspn(name, "."), "title",
        json_text(colon ? colon + 2 : one->scenario->title), "file", json_text(one->path));
}

static bool is_called(const json_t *lesson, const char *word)
{
    char *end, *stem = lesson_path(lesson, NULL, "");
    bool called =
        (strtol(word, &end, 10) == json_integer_value(json_object_get(lesson, "number")) &&
         !*end) ||
        strcasecmp(word, json_field(lesson, "name")) == 0 || strcasecmp(word, stem) == 0 ||
        strcasecmp(word, basename(json_field(lesson, "file"))) == 0 || strcasecmp(word, "all") == 0;
    free(stem);
    return called;
}

char *lessons_select(const char *word, json_t *lessons)
{
    suite_t suite = {0};
    char *folder = installed_path("share/pmixsim/scenarios/lessons"),
         *error = suite_add_path(&suite, folder);
    size_t before = json_array_size(lessons);
    for (size_t i = 0; !error && i < suite.count; i++) {
        json_t *lesson = lesson_json(&suite.cases[i]);
        if (is_called(lesson, word))
            json_array_append(lessons, lesson);
        json_decref(lesson);
    }
    if (!error && json_array_size(lessons) == before)
        error = mem_format("pmixsim: there is no lesson \"%s\"; give a number from 1 to %zu, or a "
                           "name that `pmixsim list lessons` shows",
                           word, suite.count);
    suite_release(&suite);
    free(folder);
    return error;
}

char *path_in(const char *folder, const char *name)
{
    return folder ? mem_format("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name)
                  : mem_strdup(name);
}

char *lesson_path(const json_t *lesson, const char *folder, const char *extension)
{
    const char *file = basename(json_field(lesson, "file"));
    char *name = mem_format("%.*s%s", (int)strcspn(file, "."), file, extension),
         *path = path_in(folder, name);
    free(name);
    return path;
}
