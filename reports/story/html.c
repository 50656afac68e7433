/* Runs as stories, on one page. All the prose is written here, so it reads without a script. The
 * scripts beside this file add the stepper, from the story's JSON. */
#include "reports/format/document.h"
#include "reports/format/embed.h"
#include "reports/format/escape.h"
#include "reports/format/html/page.h"
#include "reports/story/prose.h"
#include "reports/story/race.h"
#include "reports/story/story.h"

#include <string.h>

EMBED(story_stepper, "reports/story/stepper.html");
EMBED(story_page_css, "reports/story/page.css");
EMBED(story_stepper_css, "reports/story/stepper.css");
EMBED(story_state_js, "reports/story/state.js");
EMBED(story_cluster_js, "reports/story/cluster.js");
EMBED(story_data_js, "reports/story/data.js");
EMBED(story_timeline_js, "reports/story/timeline.js");
EMBED(story_diagram_js, "reports/story/diagram.js");
EMBED(story_stepper_js, "reports/story/stepper.js");

static const char *title_of(const json_t *result)
{
    return json_field(result, *json_field(result, "title") ? "title" : "id");
}

/* Browsers drop white space from an address, and read a backslash as a slash. */
static bool is_relative(const char *href)
{
    return (unsigned char)*href > ' ' && *href != '/' && !strpbrk(href, ":\\");
}

static void write_links(const json_t *links, FILE *out)
{
    static const char *const relations[] = {"prev", "index", "next"};
    if (!json_array_size(links))
        return;
    fputs("<nav class=links aria-label=Pages>", out);
    for (size_t place = 0; place < sizeof(relations) / sizeof(relations[0]); place++) {
        for (size_t i = 0; i < json_array_size(links); i++) {
            const json_t *link = json_array_get(links, i);
            if (strcmp(json_field(link, "rel"), relations[place]) != 0 ||
                !is_relative(json_field(link, "href")))
                continue;
            fprintf(out, "<a rel=%s", relations[place]);
            markup_between(" href=\"", json_field(link, "href"), "\">", out);
            escape_markup(json_field(link, "label"), out);
            fputs("</a>", out);
        }
    }
    fputs("</nav>\n", out);
}

static void write_paragraphs(const char *before, const json_t *list, FILE *out)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        markup_between(before, json_string_value(json_array_get(list, i)), "</p>\n", out);
}

static void write_entry(const json_t *entry, FILE *out)
{
    const json_t *reasons = json_object_get(entry, "reasons");
    const char *note = json_field(entry, "note");
    fputs("<li>", out);
    if (*note) {
        fputs("<div class=note>", out);
        prose_write(note, strlen(note), out);
        fputs("</div>", out);
    }
    markup_between("<p class=action>", json_field(entry, "text"), "</p>", out);
    for (size_t i = 0; i < json_array_size(reasons); i++)
        markup_between("<p class=reason>", json_field(json_array_get(reasons, i), "text"), "</p>",
                       out);
    markup_between("<p class=unexpected><b>Not as expected.</b> The scenario expects ",
                   json_field(entry, "expected"), "</p>", out);
    fputs("</li>\n", out);
}

static void write_verdict(const json_t *result, FILE *out)
{
    const char *verdict = result_kinds[result_kind(result)].name;
    fprintf(out, "<p class=facts><span class=\"verdict %s\">%s%s</span>", verdict,
            result_standing(result) == UNEXPECTED_PASS ? "unexpected " : "", verdict);
    if (strcmp(json_field(result, "id"), title_of(result)) != 0)
        markup_between(" <span>", json_field(result, "id"), "</span>", out);
    markup_between(" <span>profile ", json_field(json_object_get(result, "story"), "profile"),
                   "</span>", out);
    fputs("</p>\n", out);
}

static void write_outcome(const json_t *result, FILE *out)
{
    fputs("<div class=outcome>", out);
    markup_between("<pre class=unexpected>", json_field(result, "message"), "</pre>", out);
    markup_between("<p>Known: ", json_field(result, "known"), "</p>", out);
    markup_between("<pre class=notice>", json_field(result, "warnings"), "</pre>", out);
    markup_between("<p>Note: ", json_field(result, "note"), "</p>", out);
    markup_between("<p>Replay: <code>", json_field(result, "replay"), "</code></p>", out);
    fputs("</div>\n", out);
}

static const char exercise_mark[] = "\n\nExercise.";

/* Where the note's exercise begins, or else its end. */
static const char *exercise_in(const char *note)
{
    const char *found = strstr(note, exercise_mark);
    return found ? found : note + strlen(note);
}

static void write_story(const json_t *story, FILE *out)
{
    const json_t *entries = json_object_get(story, "beats");
    const char *exercise = exercise_in(json_field(story, "note"));
    write_paragraphs("<p class=notice>", json_object_get(story, "notices"), out);
    fputs("<div class=stepper></div>\n", out);
    race_html_write(story, out);
    if (*exercise) {
        fputs("<aside class=\"prose exercise\"><h2>Exercise</h2>", out);
        exercise += strlen(exercise_mark);
        exercise += strspn(exercise, " ");
        prose_write(exercise, strlen(exercise), out);
        fputs("</aside>\n", out);
    }
    fputs("<details class=transcript open><summary>The whole story</summary>\n<div class=jobs>",
          out);
    write_paragraphs("<p>", json_object_get(story, "cast"), out);
    fputs("</div>\n<ol>\n", out);
    for (size_t i = 0; i < json_array_size(entries); i++)
        write_entry(json_array_get(entries, i), out);
    fputs("</ol></details>\n", out);
    page_write_json(story, out);
}

static void write_case(const json_t *result, size_t number, FILE *out)
{
    const json_t *story = json_object_get(result, "story");
    const char *note = json_field(story, "note");
    fprintf(out, "<article id=story-%zu>\n", number);
    markup_between("<h1>", title_of(result), "</h1>\n", out);
    write_verdict(result, out);
    fputs("<div class=prose>", out);
    prose_write(note, (size_t)(exercise_in(note) - note), out);
    fputs("</div>\n", out);
    write_outcome(result, out);
    if (story)
        write_story(story, out);
    fputs("</article>\n", out);
}

static void write_contents(const json_t *cases, FILE *out)
{
    fputs("<nav class=contents aria-label=Stories><ol>\n", out);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *result = json_array_get(cases, i);
        const char *verdict = result_kinds[result_kind(result)].name;
        fprintf(out, "<li><a href=#story-%zu>", i + 1);
        escape_markup(title_of(result), out);
        fprintf(out, "</a> <span class=\"verdict %s\">%s</span>\n", verdict, verdict);
    }
    fputs("</ol></nav>\n", out);
}

void story_html_write(const json_t *document, FILE *out)
{
    const json_t *cases = json_object_get(document, "cases"),
                 *links = json_object_get(document, "links");
    size_t count = json_array_size(cases);
    page_begin(count == 1 ? title_of(json_array_get(cases, 0)) : "PMIx stories",
               (const char *[]){story_page_css, story_stepper_css, NULL}, out);
    write_links(links, out);
    fputs("<main>\n", out);
    if (count > 1)
        write_contents(cases, out);
    for (size_t i = 0; i < count; i++)
        write_case(json_array_get(cases, i), i + 1, out);
    fputs("</main>\n", out);
    write_links(links, out);
    fputs(story_stepper, out);
    page_end((const char *[]){story_state_js, story_cluster_js, story_data_js, story_timeline_js,
                              story_diagram_js, story_stepper_js, NULL},
             out);
}
