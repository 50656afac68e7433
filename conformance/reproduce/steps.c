#include "conformance/reproduce/steps.h"

#include "conformance/reproduce/call.h"
#include "conformance/reproduce/host/host.h"
#include "conformance/reproduce/process_set.h"
#include "conformance/script/judge.h"

typedef struct {
    reproducer_t *reproducer;
    bytes_t text;
    process_subset_t *started; /* the processes that a step without `by` means */
    process_subset_t *cut_off; /* those that are not finalized */
    bool alone;
    bool counts_uses; /* steps initialize or finalize */
} step_writer_t;

void steps_each(const sequence_t *steps, void (*visit)(const step_t *step, void *argument),
                void *argument)
{
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        visit(step, argument);
        /* A call has at most one sequence, that of its handler, which is not in the count. */
        for (size_t i = 0; step->sequences && (i == 0 || i < step->sequence_count); i++)
            steps_each(&step->sequences[i], visit, argument);
    }
}

const char *c_step_comment(reproducer_t *reproducer, const step_t *step)
{
    const char *what = reproducer_keep(reproducer, yaml_show(step->source));
    if (step->kind == STEP_PARALLEL)
        what = "side by side";
    if (step->kind == STEP_REPEAT)
        what = reproducer_format(reproducer, "%u times", step->times);
    return c_comment(reproducer, reproducer_format(reproducer, "Step %u, line %u: %s",
                                                   reproducer_step_number(reproducer, step),
                                                   step->source->line, what));
}

static process_subset_t *callers_of(step_writer_t *writer, const step_t *step)
{
    process_subset_t *callers = process_set_new(writer->reproducer);
    process_set_add_named(callers, step);
    if (!step->by_count)
        process_set_add_all(callers, writer->started);
    return callers;
}

static bool may_end(const reproducer_t *reproducer, const step_t *step)
{
    return step->allows_unreached || step_is(step, "abort") ||
           VERB_OF(step->verb)->flags & VERB_EXITS ||
           statuses_have(step->expect[reproducer->profile]->statuses, STATUS_TERMINATED);
}

static const char *c_how(const reproducer_t *reproducer, const step_t *step)
{
    if (may_end(reproducer, step))
        return step->background ? "BACKGROUND | MAY_END" : "MAY_END";
    return step->background ? "BACKGROUND" : "0";
}

static void open_step(step_writer_t *writer, uint32_t number, const char *who, const char *how)
{
    if (writer->alone)
        bytes_print(&writer->text, "begin_step(%u);\n{\n", number);
    else
        bytes_print(&writer->text, "if (step(%u, %s, %s)) {\n", number, who, how);
}

static const char *c_may_hang(reproducer_t *reproducer, const step_t *step, const char *body)
{
    for (size_t i = 0; i < step->by_count; i++)
        if (step->by[i].job->spawned)
            reproducer_refuse(
                reproducer, "it expects a spawned job to hang, and may mean that it never starts");
    /* A launcher would count the process as lost. */
    reproducer_want_host(reproducer);
    return reproducer_format(reproducer, "allow_hang(true);\n%sallow_hang(false);\n", body);
}

static void write_call(step_writer_t *writer, const step_t *step, const process_subset_t *callers)
{
    reproducer_t *reproducer = writer->reproducer;
    unsigned flags = VERB_OF(step->verb)->flags;
    reproducer->who = c_who(callers, step);
    const char *body = c_call(reproducer, step, false);
    if (lists_exactly(step->expect[reproducer->profile]->statuses, STATUS_DEADLOCK))
        body = c_may_hang(reproducer, step, body);
    open_step(writer, reproducer_step_number(reproducer, step), reproducer->who,
              c_how(reproducer, step));
    bytes_print(&writer->text, "%s", body);
    if (flags & VERB_INITIALISES)
        bytes_print(&writer->text, "uses += rc == PMIX_SUCCESS;\n");
    if (flags & VERB_FINALISES)
        bytes_print(&writer->text, "uses -= uses && rc == PMIX_SUCCESS;\n");
    if (flags & VERB_STOPS_PROGRESS)
        process_set_add_all(writer->cut_off, callers);
    bytes_print(&writer->text, "}\n");
    process_set_add_jobs(writer->started, step);
}

static process_subset_t *write_sequence(step_writer_t *writer, const step_t *steps, size_t count);

/* A process takes its steps in the order of the file, so it cannot follow two sequences at once. */
static void join_branch(step_writer_t *writer, process_subset_t *all,
                        const process_subset_t *branch, const step_t *step, bool last)
{
    writer->reproducer->at = step->source;
    if (process_sets_meet(all, branch))
        reproducer_refuse(writer->reproducer,
                          "one process takes steps in two sequences that run side by side");
    process_set_add_all(all, branch);
    bytes_print(&writer->text, "end_branch(&branches, %s);\n", last ? "true" : "false");
}

#define START_BRANCHES "{\nbranches_t branches = start_branches();\n"

static process_subset_t *write_parallel(step_writer_t *writer, const step_t *step)
{
    process_subset_t *all = process_set_new(writer->reproducer);
    bytes_print(&writer->text, START_BRANCHES);
    for (size_t i = 0; i < step->sequence_count; i++) {
        const sequence_t *branch = &step->sequences[i];
        join_branch(writer, all, write_sequence(writer, branch->items, branch->count), step,
                    i + 1 == step->sequence_count);
    }
    bytes_print(&writer->text, "}\n");
    return all;
}

static process_subset_t *write_steps(step_writer_t *writer, const step_t *steps, size_t count,
                                     process_subset_t *in_background);

static void end_background(step_writer_t *writer, const process_subset_t *in_background)
{
    if (!writer->alone && process_sets_meet(in_background, in_background))
        bytes_print(&writer->text, "end_background(%s);\n", c_who(in_background, NULL));
}

static process_subset_t *write_repeat(step_writer_t *writer, const step_t *step)
{
    process_subset_t *in_background = process_set_new(writer->reproducer);
    if (!step->times)
        reproducer_refuse(writer->reproducer, "its steps are repeated 0 times");
    bytes_print(&writer->text, "for (unsigned i = 0; i < %u; i++) {", step->times);
    writer->reproducer->repeats++;
    process_subset_t *callers =
        write_steps(writer, step->sequences->items, step->sequences->count, in_background);
    writer->reproducer->repeats--;
    bytes_print(&writer->text, "}\n");
    end_background(writer, in_background);
    return callers;
}

/* Each of these yields the processes that make calls in it. */
static process_subset_t *write_step(step_writer_t *writer, const step_t *step)
{
    reproducer_t *reproducer = writer->reproducer;
    process_subset_t *callers =
        step->kind == STEP_CALL ? callers_of(writer, step) : process_set_new(reproducer);
    reproducer->at = step->source;
    bytes_print(&writer->text, "\n%s\n", c_step_comment(reproducer, step));
    switch (step->kind) {
    case STEP_PARALLEL:
        return write_parallel(writer, step);
    case STEP_REPEAT:
        return write_repeat(writer, step);
    case STEP_SLEEP:
        bytes_print(&writer->text,
                    writer->alone ? "alarm(0);\npause_for(%s);\n" : "sleep_step(%s);\n",
                    c_seconds(reproducer, step->duration));
        break;
    case STEP_FAULT:
        bytes_print(&writer->text, "%s", host_fault(reproducer, step));
        process_set_add_named(writer->cut_off, step);
        break;
    case STEP_CALL:
        write_call(writer, step, callers);
    }
    return callers;
}

static process_subset_t *write_steps(step_writer_t *writer, const step_t *steps, size_t count,
                                     process_subset_t *in_background)
{
    process_subset_t *all = process_set_new(writer->reproducer);
    for (size_t i = 0; i < count; i++) {
        const step_t *step = &steps[i];
        if (step->background && step->kind != STEP_CALL) {
            /* The rest of the sequence runs beside it. */
            process_subset_t *both = process_set_new(writer->reproducer);
            bytes_print(&writer->text, "\n" START_BRANCHES);
            join_branch(writer, both, write_step(writer, step), step, false);
            join_branch(writer, both, write_sequence(writer, step + 1, count - i - 1), step, true);
            bytes_print(&writer->text, "}\n");
            process_set_add_all(all, both);
            break;
        }
        process_subset_t *callers = write_step(writer, step);
        process_set_add_all(all, callers);
        if (step->background)
            process_set_add_all(in_background, callers);
    }
    return all;
}

static process_subset_t *write_sequence(step_writer_t *writer, const step_t *steps, size_t count)
{
    process_subset_t *in_background = process_set_new(writer->reproducer),
                     *callers = write_steps(writer, steps, count, in_background);
    end_background(writer, in_background);
    return callers;
}

/* A spawned job starts when it is spawned, outside the order of the steps. */
static void write_init(step_writer_t *writer, bool spawned)
{
    reproducer_t *reproducer = writer->reproducer;
    const cluster_t *cluster = reproducer->cluster;
    process_subset_t *all = process_set_new(reproducer), *tools = process_set_new(reproducer);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count;
         job++) {
        if (job->init && job->spawned == spawned)
            process_set_add_job(all, job);
        if (job->init && job->spawned == spawned && job->tool)
            process_set_add_job(tools, job);
    }
    if (!process_sets_meet(all, all))
        return;
    if (spawned)
        bytes_print(&writer->text, "if (is_among(me, %s)) {\nbegin_step(0);\n", c_who(all, NULL));
    else
        open_step(writer, 0, c_who(all, NULL), "0");
    if (process_sets_meet(tools, tools))
        bytes_print(
            &writer->text,
            "rc = is_among(me, %s) ? init_tool(&self, NULL, 0) : PMIx_Init(&self, NULL, 0);\n",
            c_who(tools, NULL));
    else
        bytes_print(&writer->text, "rc = PMIx_Init(&self, NULL, 0);\n");
    bytes_print(&writer->text, "EXPECT(rc == PMIX_SUCCESS);\n%s}\n",
                writer->counts_uses ? "uses++;\n" : "");
}

static void write_finalize(step_writer_t *writer)
{
    reproducer_t *reproducer = writer->reproducer;
    const cluster_t *cluster = reproducer->cluster;
    process_subset_t *all = process_set_new(reproducer), *tools = process_set_new(reproducer);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count;
         job++) {
        if (job->init || writer->counts_uses)
            process_set_add_job(all, job);
        if (job->tool)
            process_set_add_job(tools, job);
    }
    process_set_keep(all, writer->started, writer->cut_off);
    bytes_print(&writer->text, "\n");
    if (writer->alone && !process_sets_meet(all, all))
        return;
    open_step(writer, 0, c_who(all, NULL), "MAY_END");
    if (writer->counts_uses)
        bytes_print(&writer->text, "for (; uses > 0; uses--) {\n");
    if (process_sets_meet(tools, tools))
        bytes_print(&writer->text,
                    "rc = is_among(me, %s) ? PMIx_tool_finalize() : PMIx_Finalize(NULL, 0);\n",
                    c_who(tools, NULL));
    else
        bytes_print(&writer->text, "rc = PMIx_Finalize(NULL, 0);\n");
    bytes_print(&writer->text, "EXPECT(rc == PMIX_SUCCESS);\n%s}\n%s",
                writer->counts_uses ? "}\n" : "", writer->alone ? "" : "finish();\n");
}

/* The steps of a handler that is never called have checked nothing. */
static void write_reach(step_writer_t *writer, const sequence_t *steps, bool in_handler)
{
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        if (step->allows_unreached)
            continue;
        if (in_handler)
            bytes_print(&writer->text, "expect_begun(%u);\n",
                        reproducer_step_number(writer->reproducer, step));
        if (step->kind == STEP_CALL && step->sequences)
            write_reach(writer, step->sequences, true);
        for (size_t i = 0; i < step->sequence_count; i++)
            write_reach(writer, &step->sequences[i], false);
    }
}

static void note_uses(const step_t *step, void *writer)
{
    if (step->kind == STEP_CALL && VERB_OF(step->verb)->flags & (VERB_INITIALISES | VERB_FINALISES))
        ((step_writer_t *)writer)->counts_uses = true;
}

void steps_write(reproducer_t *reproducer, bool alone)
{
    const cluster_t *cluster = reproducer->cluster;
    const sequence_t *steps = &reproducer->scenario->steps;
    step_writer_t writer = {
        reproducer, {0}, process_set_new(reproducer), process_set_new(reproducer), alone, false};
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (!job->spawned)
            process_set_add_job(writer.started, job);
    steps_each(steps, note_uses, &writer);
    bytes_print(&writer.text, "void steps(void)\n{\npmix_status_t rc;\n%s\n",
                writer.counts_uses ? "int uses = 0;\n" : "");
    write_init(&writer, true);
    write_init(&writer, false);
    write_sequence(&writer, steps->items, steps->count);
    reproducer->at = NULL;
    write_finalize(&writer);
    write_reach(&writer, steps, false);
    bytes_print(&reproducer->definitions, "%s%s}\n\n",
                alone ? "" : "/* Every process runs this, and takes the steps that name it. */\n",
                writer.text.data);
    free(writer.text.data);
}
