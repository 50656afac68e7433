#include "conformance/targets/programs.h"

#include "sim/host/service.h"
#include "sim/program/runtime.h"

enum { DEFAULT_PATIENCE = 10 };

/* The processes of which one thing is to be said. */
typedef struct {
    char *text;
    uint32_t *processes;
    size_t count;
} remark_t;

struct programs {
    runtime_options_t options;
    const runtime_t *runtime;
    const trial_t *trial;
    outcome_t *outcome;
    world_t *world;
    bool kills_excused, struck, gave_up;
    map_t failures, waits, misuses, warnings; /* remarks, by their texts */
};

static void remark(map_t *remarks, uint32_t process, const char *text)
{
    remark_t *entry = map_get(remarks, TEXT_KEY(text));
    if (!entry) {
        map_put(remarks, TEXT_KEY(text), entry = NEW(remark_t));
        entry->text = mem_strdup(text);
    }
    *PUSH(entry->processes, entry->count) = process;
}

static void remark_free(void *entry)
{
    free(((remark_t *)entry)->text);
    free(((remark_t *)entry)->processes);
    free(entry);
}

static int by_number(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* "app:0-3,7". */
static void name_processes(const cluster_t *cluster, remark_t *entry, bytes_t *out)
{
    const cluster_job_t *named = NULL;
    qsort(entry->processes, entry->count, sizeof(uint32_t), by_number);
    for (size_t i = 0; i < entry->count; i++) {
        const cluster_job_t *job = cluster_job_of(cluster, entry->processes[i]);
        uint32_t first = entry->processes[i], last = first;
        while (i + 1 < entry->count && entry->processes[i + 1] <= last + 1 &&
               entry->processes[i + 1] < job->first_process + job->size)
            last = entry->processes[++i];
        if (job == named)
            bytes_print(out, ",");
        else
            bytes_print(out, "%s%s:", named ? ", " : "", job->nspace);
        bytes_print(out, first < last ? "%u-%u" : "%u", first - job->first_process,
                    last - job->first_process);
        named = job;
    }
}

/* Adds a line for each to `*text`, and empties the map. */
static void write_remarks(const programs_t *programs, map_t *remarks, const char *label,
                          char **text)
{
    bytes_t out = {0};
    remark_t *entry;
    size_t count = 0;
    if (*text)
        bytes_print(&out, "%s", *text);
    MAP_EACH (remarks, entry) {
        if (count++ >= MAX_FINDINGS)
            continue;
        bytes_print(&out, "%s%s", out.size ? "\n" : "", label);
        name_processes(world_cluster(programs->world), entry, &out);
        bytes_print(&out, " %s", entry->text);
    }
    if (count > MAX_FINDINGS)
        bytes_print(&out, "\n%sand %zu more", label, count - MAX_FINDINGS);
    map_clear(remarks, remark_free);
    free(*text);
    *text = out.data;
}

static void raise_verdict(programs_t *programs, verdict_t verdict)
{
    if (verdict > programs->outcome->verdict)
        programs->outcome->verdict = verdict;
}

static void on_mishap(void *observer, uint32_t process, mishap_t mishap, const char *how)
{
    static const verdict_t verdicts[] = {[MISHAP_EXIT] = VERDICT_FAIL,
                                         [MISHAP_KILLED] = VERDICT_FAIL,
                                         [MISHAP_CRASH] = VERDICT_CRASH,
                                         [MISHAP_ENDLESS] = VERDICT_HANG,
                                         [MISHAP_REFUSED] = VERDICT_ERROR};
    programs_t *programs = observer;
    outcome_digest(programs->outcome, process, how, strlen(how));
    if (programs->gave_up || (mishap == MISHAP_KILLED && programs->kills_excused) ||
        (mishap <= MISHAP_KILLED && programs->struck))
        return;
    remark(&programs->failures, process, how);
    raise_verdict(programs, verdicts[mishap]);
    programs->outcome->refused |= mishap == MISHAP_REFUSED;
    programs->gave_up = mishap >= MISHAP_ENDLESS;
    if (programs->gave_up && programs->world)
        engine_stop(world_engine(programs->world));
}

static void on_misuse(void *observer, uint32_t process, const char *requirement, bool certain,
                      const char *how)
{
    programs_t *programs = observer;
    bool fails = requirement && (programs->trial->strict || (certain && programs->trial->hunting));
    char *text = requirement ? mem_format("%s [%s]", how, requirement) : mem_strdup(how);
    remark(fails ? &programs->misuses : &programs->warnings, process, text);
    free(text);
}

static void on_printed(void *observer, uint32_t process, const char *line, size_t size)
{
    outcome_digest(((programs_t *)observer)->outcome, process, line, size);
}

static void stop(void *engine)
{
    engine_stop(engine);
}

/* What they have written last is still on its way. */
static void on_deserted(void *observer)
{
    world_t *world = ((programs_t *)observer)->world;
    const cluster_t *cluster = world_cluster(world);
    vtime_t settling = 2 * (cluster->local_latency.most + cluster->remote_latency.most) + 2;
    engine_hurry(world_engine(world), settling);
    engine_after(world_engine(world), world_driver(world), settling, stop, NULL,
                 world_engine(world));
}

programs_t *programs_new(const scenario_t *scenario, const trial_t *trial,
                         const simulator_options_t *options, outcome_t *outcome)
{
    if (!cluster_has_programs(&scenario->cluster))
        return NULL;
    programs_t *programs = NEW(programs_t);
    *programs = (programs_t){
        .options = {.tag_output = options->tag_output,
                    .quiet = trial->quiet,
                    .patience = options->patience ? options->patience : DEFAULT_PATIENCE,
                    .observer = programs,
                    .mishap = on_mishap,
                    .misused = on_misuse,
                    .printed = on_printed,
                    .deserted = on_deserted},
        .runtime = program_runtime(),
        .trial = trial,
        .outcome = outcome};
    programs->runtime->open(&programs->options);
    return programs;
}

const lodger_t *programs_lodger(const programs_t *programs)
{
    return programs ? &programs->runtime->lodger : NULL;
}

void programs_enter(programs_t *programs, world_t *world)
{
    if (programs)
        programs->world = world;
}

void programs_excuse_kills(programs_t *programs, bool excused)
{
    if (programs)
        programs->kills_excused = excused;
}

void programs_note_blow(programs_t *programs)
{
    if (programs)
        programs->struck = true;
}

bool programs_are_running(const programs_t *programs)
{
    return programs && programs->runtime->living();
}

bool programs_gave_up(const programs_t *programs)
{
    return programs && programs->gave_up;
}

static void on_wait(void *observer, uint32_t process, const char *wait)
{
    programs_t *programs = observer;
    remark(&programs->waits, process, wait);
    raise_verdict(programs, VERDICT_HANG);
}

void programs_conclude(programs_t *programs)
{
    if (!programs)
        return;
    outcome_t *outcome = programs->outcome;
    if (!outcome->refused)
        programs->runtime->each_wait(on_wait);
    programs->runtime->conclude();
    /* Misuse that explains a hang or a crash does not change its name. */
    if (programs->misuses.entries && outcome->verdict < VERDICT_HANG)
        outcome->verdict = VERDICT_FAIL;
    write_remarks(programs, &programs->failures, "", &outcome->reason);
    write_remarks(programs, &programs->waits,
                  programs->gave_up ? "" : "deadlock: ", &outcome->reason);
    write_remarks(programs, &programs->misuses, "misuse: ", &outcome->reason);
    write_remarks(programs, &programs->warnings, "pmixsim: warning: ", &outcome->warnings);
}

void programs_free(programs_t *programs)
{
    if (programs)
        programs->runtime->close();
    free(programs);
}
