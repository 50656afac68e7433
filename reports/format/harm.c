#include "reports/format/harm.h"

#include "reports/format/document.h"
#include "reports/format/memory.h"

#include <ctype.h>
#include <string.h>

const harm_info_t harms[HARMS] = {[HARM_CRASH] = {"crash", "Crashes"},
                                  [HARM_HANG] = {"hang", "Hangs"},
                                  [HARM_WRONG_DATA] = {"wrong data", "Wrong data"},
                                  [HARM_LOST_DATA] = {"lost data", "Lost data and events"},
                                  [HARM_FAILED_CALL] = {"failed call", "Valid calls that fail"},
                                  [HARM_BEHAVIOUR] = {"wrong behaviour", "Wrong behaviour"},
                                  [HARM_UPCALL] = {"wrong upcall", "Wrong upcalls"},
                                  [HARM_STATUS] = {"wrong status", "Wrong statuses"}};

/* The lines of one finding in a message. One that it lacks is "". */
typedef struct {
    const char *step, *expected, *observed, *problem;
} finding_lines_t;

#define PHRASES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool has_any(const char *text, const char *const *phrases)
{
    while (*phrases && !strstr(text, *phrases))
        phrases++;
    return *phrases != NULL;
}

/* Whether one of the statuses that the text begins with, as in "A or B, value 1", is listed. */
static bool has_status(const char *text, const char *const *statuses)
{
    static const char separator[] = " or ";
    for (;; text += strlen(separator)) {
        size_t length = strcspn(text, " ,:");
        for (const char *const *status = statuses; *status; status++)
            if (strlen(*status) == length && strncmp(text, *status, length) == 0)
                return true;
        text += length;
        if (strncmp(text, separator, strlen(separator)) != 0)
            return false;
    }
}

static bool is_success(const char *text)
{
    return has_status(text, PHRASES("SUCCESS", "PARTIAL_SUCCESS", "OPERATION_SUCCEEDED"));
}

static bool is_absence(const char *text)
{
    return has_status(text, PHRASES("NOT_FOUND", "TIMEOUT", "EXISTS_OUTSIDE_SCOPE"));
}

static harm_t harm_of_status(const char *expected, const char *observed)
{
    bool may_succeed = is_success(expected) || has_status(expected, PHRASES("ANY"));
    bool may_refuse = has_status(expected, PHRASES("NOT_SUPPORTED", "BAD_PARAM"));
    if (may_succeed && !may_refuse && !is_success(observed))
        return HARM_FAILED_CALL;
    /* Taking a bad argument is a slip; saying that what failed has worked misleads the caller. */
    if (!may_succeed && is_success(observed) && !has_status(expected, PHRASES("BAD_PARAM", "INIT")))
        return HARM_BEHAVIOUR;
    return HARM_STATUS;
}

/* What a C case says of a check that did not hold. */
static harm_t harm_of_complaint(const char *complaint)
{
    static const char gave[] = " gave ", instead[] = ", not ";
    if (has_any(complaint, PHRASES("did not finish", "did not return", "no callback",
                                   "callback did not come", "blocked")))
        return HARM_HANG;
    if (has_any(complaint,
                PHRASES("event did not come", "no alert came", "had no call", "values, ")))
        return HARM_LOST_DATA;
    const char *came = strstr(complaint, gave), *wanted = came ? strstr(came, instead) : NULL;
    if (!wanted)
        return strstr(complaint, " gave PMIX_ERR") ? HARM_FAILED_CALL : HARM_BEHAVIOUR;
    /* A status follows a call or a variable, and a value follows the name of its type. */
    if (came > complaint && (isupper((unsigned char)came[-1]) || isdigit((unsigned char)came[-1])))
        return HARM_WRONG_DATA;
    return harm_of_status(wanted + strlen(instead), came + strlen(gave));
}

/* HARMS if all the data was right. */
static harm_t harm_to_data(const finding_lines_t *finding)
{
    /* What comes with a request that was to be refused is only a sign that it was not. */
    if (has_status(finding->expected, PHRASES("BAD_PARAM")) && !is_success(finding->expected))
        return HARMS;
    bool succeeded = is_success(finding->observed);
    bool wrong = has_any(finding->problem, PHRASES("the value is wrong", "has the wrong",
                                                   "not the one expected", "should not have been"));
    bool absent = has_any(finding->problem,
                          PHRASES("no value was returned", "was not returned", "no event came"));
    /* It got what was out of its scope or range, or had been removed. */
    bool leaked = is_absence(finding->expected) && !is_success(finding->expected) &&
                  has_any(finding->observed, PHRASES(", value", ", handler "));
    if (succeeded && (wrong || leaked))
        return HARM_WRONG_DATA;
    if (strstr(finding->step, ": await") && is_success(finding->expected) &&
        is_absence(finding->observed))
        return HARM_LOST_DATA;
    if (!wrong && !absent)
        return HARMS;
    if (succeeded || is_absence(finding->observed) || !is_success(finding->expected))
        return HARM_LOST_DATA;
    return HARM_FAILED_CALL;
}

static harm_t harm_of_finding(const finding_lines_t *finding)
{
    static const char but[] = ", but ";
    if (has_status(finding->observed, PHRASES("DEADLOCK")))
        return HARM_HANG;
    /* Such a step has `outcomes`, and its processes did not share them out rightly. */
    if (isdigit((unsigned char)*finding->expected))
        return HARM_BEHAVIOUR;
    if (strstr(finding->step, ": await_upcall"))
        return HARM_UPCALL;
    /* These steps ask for the library's state, and not for anything that it was given to keep. */
    if (has_any(finding->step, PHRASES(": contact", ": find_file", ": initialized",
                                       ": tool_get_servers", ": tool_is_connected")))
        return HARM_BEHAVIOUR;
    const char *complaint = strstr(finding->observed, but);
    harm_t checked = complaint ? harm_of_complaint(complaint + strlen(but)) : HARMS;
    harm_t data = harm_to_data(finding);
    if (checked != HARMS || data != HARMS)
        return checked < data ? checked : data;
    harm_t harm = HARM_STATUS;
    if (strstr(finding->problem, "it returned too "))
        harm = HARM_BEHAVIOUR;
    else if (strstr(finding->problem, "the host"))
        harm = HARM_UPCALL;
    /* ANY is there so that only the rest is judged. */
    if (has_status(finding->expected, PHRASES("ANY")) && harm != HARM_STATUS)
        return harm;
    harm_t of_status = harm_of_status(finding->expected, finding->observed);
    return of_status < harm ? of_status : harm;
}

/* What follows the label, if the line begins with it; or else NULL. */
static const char *after(const char *label, const char *line)
{
    return line && strncmp(line, label, strlen(label)) == 0 ? line + strlen(label) : NULL;
}

/* What stands in quotes is the case's data, and could be taken for our own words. A long text is
 * cut off without its closing quote. */
static void blank_quoted(char *text)
{
    for (bool quoted = false; *text; text++) {
        if (*text == '"' || *text == '\n') {
            quoted = *text == '"' && !quoted;
        } else if (quoted) {
            if (text[0] == '\\' && (text[1] == '"' || text[1] == '\\'))
                *text++ = '_';
            *text = '_';
        }
    }
}

/* A finding is the line of its step, and under it "expected", "observed" and perhaps "problem". */
static harm_t harm_of_message(const char *message)
{
    char *copy = need_memory(strdup(message)), *rest = copy;
    const char *previous = "";
    harm_t worst = HARMS;
    bool call_failed = false;
    blank_quoted(copy);
    for (const char *line; (line = strsep(&rest, "\n")); previous = line) {
        finding_lines_t finding = {previous, after("  expected: ", line), NULL, ""};
        if (!finding.expected || !after("  observed: ", rest))
            continue;
        finding.observed = after("  observed: ", strsep(&rest, "\n"));
        if (after("  problem:  ", rest))
            finding.problem = after("  problem:  ", strsep(&rest, "\n"));
        harm_t harm = harm_of_finding(&finding);
        /* Once a call has failed, what it was to do is missed by the steps that follow. */
        if (harm < worst && (!call_failed || harm == HARM_HANG))
            worst = harm;
        call_failed |= harm == HARM_FAILED_CALL;
    }
    free(copy);
    return worst == HARMS ? HARM_BEHAVIOUR : worst;
}

harm_t result_harm(const json_t *result)
{
    if (result_kind(result) == CRASHED)
        return HARM_CRASH;
    if (result_kind(result) == HUNG)
        return HARM_HANG;
    for (harm_t harm = 0; harm < HARMS; harm++)
        if (strcmp(harms[harm].name, json_field(result, "harm")) == 0)
            return harm;
    return harm_of_message(json_field(result, "message"));
}

bool harm_is_grave(harm_t harm)
{
    return harm <= HARM_LOST_DATA;
}
