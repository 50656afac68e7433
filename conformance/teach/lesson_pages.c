/* Lessons as a folder of linked pages. */
#include "conformance/explain/explain.h"
#include "conformance/run/runner.h"
#include "conformance/system/exit_status.h"
#include "conformance/system/output.h"
#include "conformance/teach/lessons.h"
#include "reports/format/embed.h"
#include "reports/format/escape.h"

#include "reports/story/story.h"
#include <sys/stat.h>

EMBED(index_opening, "conformance/teach/lesson_index.html");

static const char index_name[] = "index.html";
/* A line that each has had in every release, so lesson_index.html and reports/story/stepper.html
 * must keep it. */
static const char index_mark[] = "<title>Lessons in PMIx</title>\n",
                  page_mark[] = "  <div class=controls role=group aria-label=Steps>\n";

/* Nobody has named a page's file, so it may replace only an earlier page, known by its `mark`. */
static char *open_page(output_file_t *output, const char *path, const char *mark)
{
    struct stat there;
    bool is_ours = lstat(path, &there) != 0;
    FILE *file = !is_ours && S_ISREG(there.st_mode) ? fopen(path, "re") : NULL;
    char *line = NULL;
    for (size_t room = 0; file && !is_ours && getline(&line, &room, file) > 0;)
        is_ours = strcmp(line, mark) == 0;
    free(line);
    if (file)
        fclose(file);
    return is_ours ? output_open(output, path)
                   : mem_format("pmixsim: %s is there, and is not a lesson's page; move it away, "
                                "or name another folder",
                                path);
}

static char *write_page(const char *path, const json_t *results)
{
    output_file_t output = {0};
    char *error = open_page(&output, path, page_mark);
    if (error)
        return error;
    story_write(results, "html", &(report_style_t){0}, output.file);
    return output_close(&output);
}

static void add_link(json_t *links, const char *rel, const json_t *lesson)
{
    if (!lesson)
        return;
    char *href = lesson_path(lesson, NULL, ".html");
    json_array_append_new(links, json_pack("{s:s, s:s, s:s}", "label", json_field(lesson, "title"),
                                           "href", href, "rel", rel));
    free(href);
}

static json_t *links_from(const json_t *lessons, size_t n)
{
    json_t *links = json_array();
    add_link(links, "prev", n ? json_array_get(lessons, n - 1) : NULL);
    if (json_array_size(lessons) > 1)
        json_array_append_new(links, json_pack("{s:s, s:s, s:s}", "label", "All lessons", "href",
                                               index_name, "rel", "index"));
    add_link(links, "next", json_array_get(lessons, n + 1));
    return links;
}

static char *write_lesson(const options_t *options, const json_t *lessons, size_t n,
                          const char *folder, bool *failed)
{
    suite_t suite = {0};
    char *copy = lesson_path(json_array_get(lessons, n), folder, ".yaml"),
         *page = lesson_path(json_array_get(lessons, n), folder, ".html"),
         *error = suite_add_path(&suite, copy);
    for (size_t i = 0; !error && i < suite.count; i++)
        if (cluster_has_programs(&suite.cases[i].scenario->cluster))
            error = mem_format("%s: it has a program, so its page needs `pmixsim explain`", copy);
    if (!error) {
        target_t *target = simulator_target(&(simulator_options_t){.narrate = explain_run});
        json_t *results = runner_run(options, &suite, target, NULL, NULL);
        bool held = results_status(results) == EXIT_PASSED;
        json_object_set_new(results, "links", links_from(lessons, n));
        if (!(error = write_page(page, results)))
            printf("%s: the lesson %s\n", page, held ? "passes" : "fails");
        *failed |= !held;
        json_decref(results);
        target_free(target);
    }
    suite_release(&suite);
    free(copy);
    free(page);
    return error;
}

static void write_entry(const json_t *lesson, FILE *out)
{
    char *stem = lesson_path(lesson, NULL, "");
    markup_between("<li><a href=\"", stem, ".html\">", out);
    markup_between("", json_field(lesson, "title"), "</a> ", out);
    markup_between("<a href=\"", stem, ".yaml\">", out);
    markup_between("", stem, ".yaml</a>\n", out);
    free(stem);
}

static char *write_index(const json_t *lessons, const char *folder)
{
    output_file_t output = {0};
    char *path = path_in(folder, index_name), *error = open_page(&output, path, index_mark);
    if (!error) {
        fputs(index_opening, output.file);
        for (size_t n = 0; n < json_array_size(lessons); n++)
            write_entry(json_array_get(lessons, n), output.file);
        fputs("</ol>\n", output.file);
        if (!(error = output_close(&output)))
            printf("Open %s in a browser.\n", path);
    }
    free(path);
    return error;
}

char *lesson_pages_write(const options_t *options, const json_t *lessons, const char *folder,
                         bool *failed)
{
    options_t explaining = *options;
    char *error = NULL;
    explaining.command = "explain";
    for (size_t n = 0; !error && n < json_array_size(lessons); n++)
        error = write_lesson(&explaining, lessons, n, folder, failed);
    return error || json_array_size(lessons) == 1 ? error : write_index(lessons, folder);
}
