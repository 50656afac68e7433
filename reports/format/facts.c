#include "reports/format/facts.h"

#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/harm.h"
#include "reports/format/memory.h"

#include <assert.h>
#include <string.h>

const char *const promiser_names[PROMISERS] = {[BY_STANDARD] = "standard", [BY_MANUAL] = "manual"};

const char *cited_id(const json_t *result, size_t n)
{
    const char *id = json_string_value(json_array_get(json_object_get(result, "requirements"), n));
    return id ? id : "";
}

const json_t *cited_requirement(const json_t *document, const json_t *result, size_t n)
{
    return json_object_get(json_object_get(document, "requirements"), cited_id(result, n));
}

bool result_is_ranked(const json_t *result)
{
    return *cited_id(result, 0) && (result_failed(result) || result_kind(result) == WARNED);
}

static bool rests_on_standard(const json_t *requirement)
{
    return strstr(json_field(requirement, "source"), "Standard") != NULL;
}

static bool cites_standard(const json_t *document, const json_t *result)
{
    for (size_t n = 0; *cited_id(result, n); n++)
        if (rests_on_standard(cited_requirement(document, result, n)))
            return true;
    return false;
}

static bool is_outside_standard(const json_t *document, const json_t *result)
{
    for (size_t n = 0; *cited_id(result, n); n++)
        if (json_is_true(
                json_object_get(cited_requirement(document, result, n), "outside_standard")))
            return true;
    return false;
}

promiser_t result_promiser(const json_t *document, const json_t *result)
{
    /* Only the run itself can tell that the Standard allows the answer that came. */
    if (strcmp(json_field(result, "promised_by"), promiser_names[BY_MANUAL]) == 0)
        return BY_MANUAL;
    return cites_standard(document, result) && !is_outside_standard(document, result) ? BY_STANDARD
                                                                                      : BY_MANUAL;
}

static bool is_pass(const json_t *verdict)
{
    return json_is_string(verdict) &&
           strcmp(json_string_value(verdict), result_kinds[PASSED].name) == 0;
}

bool result_passes_elsewhere(const json_t *result)
{
    const char *name;
    json_t *verdict;
    json_object_foreach (json_object_get(result, "elsewhere"), name, verdict) {
        if (is_pass(verdict))
            return true;
    }
    return false;
}

size_t upstream_length(const char *text)
{
    static const char name[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    size_t owner = strspn(text, name);
    if (!owner || text[0] == '.' || text[owner] != '/')
        return 0;
    const char *repository = text + owner + 1, *sign = repository + strspn(repository, name);
    if (sign == repository || *repository == '.' || *sign != '#')
        return 0;
    size_t digits = strspn(sign + 1, "0123456789");
    return digits ? (size_t)(sign + 1 - text) + digits : 0;
}

char *upstream_url(const char *reference)
{
    char *url;
    if (!reference || !*reference || upstream_length(reference) != strlen(reference))
        return NULL;
    int repository = (int)strcspn(reference, "#");
    /* GitHub leads from an issue's address to a pull request of that number. */
    if (asprintf(&url, "https://github.com/%.*s/issues/%s", repository, reference,
                 reference + repository + 1) < 0)
        url = NULL;
    return need_memory(url);
}

/* Each of these writes one fact, or nothing if the result has none. */
typedef struct {
    const json_t *document, *result;
    const char *label;
} fact_subject_t;

static void write_requirements(const fact_subject_t *of, FILE *out)
{
    for (size_t n = 0; *cited_id(of->result, n); n++) {
        const json_t *requirement = cited_requirement(of->document, of->result, n);
        fprintf(out, "%s: %s\n  source: %s\n", cited_id(of->result, n),
                json_field(requirement, "statement"), json_field(requirement, "source"));
    }
}

static void write_harm(const fact_subject_t *of, FILE *out)
{
    fputs(harms[result_harm(of->result)].name, out);
}

static void write_promiser(const fact_subject_t *of, FILE *out)
{
    if (result_promiser(of->document, of->result) == BY_MANUAL) {
        fputs("only the manual", out);
        if (is_outside_standard(of->document, of->result))
            fputs("; the Standard does not define this use", out);
        else if (cites_standard(of->document, of->result))
            fputs("; the Standard allows this answer", out);
        return;
    }
    const char *before = "; but only the manual has ";
    fputs("the Standard", out);
    for (size_t n = 0; *cited_id(of->result, n); n++) {
        if (rests_on_standard(cited_requirement(of->document, of->result, n)))
            continue;
        fprintf(out, "%s%s", before, cited_id(of->result, n));
        before = ", ";
    }
}

static void write_elsewhere(const json_t *result, bool passes, FILE *out)
{
    const char *name, *separator = "";
    json_t *verdict;
    json_object_foreach (json_object_get(result, "elsewhere"), name, verdict) {
        if (!json_is_string(verdict) || is_pass(verdict) != passes)
            continue;
        fprintf(out, "%s%s", separator, name);
        if (!passes && !json_equal(verdict, json_object_get(result, "verdict")))
            fprintf(out, " (%s)", json_string_value(verdict));
        separator = ", ";
    }
}

static void write_passes(const fact_subject_t *of, FILE *out)
{
    write_elsewhere(of->result, true, out);
}

static void write_others(const fact_subject_t *of, FILE *out)
{
    write_elsewhere(of->result, false, out);
}

static void write_upstream(const fact_subject_t *of, FILE *out)
{
    const char *separator = "";
    json_t *reference;
    size_t i;
    json_array_foreach (json_object_get(of->result, "upstream"), i, reference) {
        char *url = upstream_url(json_string_value(reference));
        if (url) {
            fprintf(out, "%s%s", separator, url);
            separator = " ";
        }
        free(url);
    }
}

/* The member that is named as the fact is: a text, or a list of lines. */
static void write_member(const fact_subject_t *of, FILE *out)
{
    json_t *line;
    size_t i;
    fputs(json_field(of->result, of->label), out);
    json_array_foreach (json_object_get(of->result, of->label), i, line) {
        if (json_is_string(line))
            fprintf(out, "%s\n", json_string_value(line));
    }
}

static void write_output(const fact_subject_t *of, FILE *out)
{
    if (!strstr(json_field(of->result, "message"), json_field(of->result, of->label)))
        write_member(of, out);
}

static const struct {
    const char *label;
    void (*write)(const fact_subject_t *of, FILE *out);
    fact_form_t form;
    bool is_evidence;
} writers[] = {{"requirements", write_requirements, FACT_LINES, false},
               {"harm", write_harm, FACT_WORDS, false},
               {"promised by", write_promiser, FACT_WORDS, false},
               {"passes on", write_passes, FACT_WORDS, false},
               {"does not pass on", write_others, FACT_WORDS, false},
               {"upstream", write_upstream, FACT_LINKS, false},
               {"signal", write_member, FACT_WORDS, true},
               {"backtrace", write_member, FACT_LINES, true},
               {"upcalls", write_member, FACT_LINES, true},
               {"output", write_output, FACT_LINES, true},
               {"reproduce", write_member, FACT_COMMAND, false}};

/* By the writers from `first` on. */
static facts_t collect(const json_t *document, const json_t *result, size_t first)
{
    bool ranked = document && result_is_ranked(result);
    facts_t facts = {0};
    for (size_t i = first; i < sizeof(writers) / sizeof(writers[0]); i++) {
        if (!ranked && !(writers[i].is_evidence && json_object_get(result, writers[i].label)))
            continue;
        written_t text;
        FILE *out = memory_stream(&text);
        writers[i].write(&(fact_subject_t){document, result, writers[i].label}, out);
        fclose(out);
        while (text.size && text.text[text.size - 1] == '\n')
            text.text[--text.size] = '\0';
        assert(facts.count < MAX_FACTS);
        if (text.size)
            facts.items[facts.count++] = (fact_t){writers[i].label, writers[i].form, text.text};
        else
            free(text.text);
    }
    return facts;
}

facts_t facts_of(const json_t *document, const json_t *result)
{
    return collect(document, result, 1);
}

facts_t facts_with_requirements(const json_t *document, const json_t *result)
{
    return collect(document, result, 0);
}

void facts_release(facts_t *facts)
{
    for (size_t i = 0; i < facts->count; i++)
        free(facts->items[i].text);
    facts->count = 0;
}

char *facts_text(facts_t facts)
{
    static escapes_t indented = {['\n'] = "\n  "};
    written_t text;
    FILE *out = memory_stream(&text);
    for (size_t i = 0; i < facts.count; i++) {
        fprintf(out, "%s%s:%s", i ? "\n" : "", facts.items[i].label,
                facts.items[i].form == FACT_LINES ? "\n  " : " ");
        escape_with(facts.items[i].text, indented, out);
    }
    fclose(out);
    facts_release(&facts);
    return text.text;
}
