#include "sim/program/preload/sanitizer/sanitizer.h"

#include "sim/engine/asan.h"
#include "sim/program/preload/output.h"
#include "sim/program/preload/sanitizer/leaks.h"
#include "sim/program/preload/sanitizer/options.h"
#include "sim/program/preload/sanitizer/reports.h"
#include "sim/program/preload/stand_in.h"

enum { ERROR_STATUS = 1 };

typedef struct {
    const object_t *object;
    void (*set_death_callback)(void (*callback)(void));
} sanitizer_runtime_t;

static sanitizer_runtime_t *runtimes;
static size_t runtime_count;

static void *function_in(const object_t *object, const char *name)
{
    symbol_query_t query = elf_query(name, NULL);
    query.for_call = true;
    const Elf64_Sym *symbol = elf_find(&object->elf, &query);
    return symbol ? elf_symbol_address(&object->elf, symbol) : NULL;
}

static void note_object(const object_t *object)
{
    void *set_death_callback = function_in(object, "__sanitizer_set_death_callback");
    if (!set_death_callback)
        return;
    *PUSH(runtimes, runtime_count) = (sanitizer_runtime_t){object, set_death_callback};
    output_name_reports(": runtime error: ");
    object_t *record = object_of_handle(object->map);
    /* So that a report names the program's line, and none of the runtime's. */
    record->has_lines = false;
    if (!object->shared && function_in(object, "malloc"))
        record->problem = "a sanitizer's allocator, which the run's first executable does not have";
}

static void fail(program_failure_t failure, const char *sanitizer, const char *error)
{
    program_rank_t *rank = current_thread->rank;
    const void *call_site = image_caller();
    /* A runtime that is linked statically cannot be told from the program. */
    for (size_t i = 0; i < runtime_count; i++)
        if (runtimes[i].object == object_at(call_site))
            call_site = NULL;
    char *how = mem_format("was stopped by %s%s%s%s", sanitizer, error ? " for a " : "",
                           error ? error : "", image_call_site(call_site));
    sanitizer_reports_show(rank);
    runtime.options->failure(runtime.options->observer, rank->process, failure, how);
    free(how);
}

static void on_death_of_own(void)
{
    if (!current_thread)
        return;
    fail(FAILURE_CRASH, "UndefinedBehaviorSanitizer", NULL);
    rank_exit_at_once(undefined_behavior_option("exitcode", ERROR_STATUS), 0);
}

/* The runtime dies with its locks held and could make no further report, so the run ends. Where
 * there are several runs, each has a process of its own. */
static void on_death_of_shared(void)
{
    sanitizer_return_to_rank();
    if (leaks_are_being_checked()) {
        sanitizer_reports_show(current_thread->rank);
        rank_stop_run(FAILURE_REFUSED,
                      mem_strdup("cannot be checked for leaks, as under a debugger or where ptrace "
                                 "is forbidden; set detect_leaks=0"));
    }
    if (!current_thread)
        return;
    runtime.options->exited(runtime.options->observer, current_thread->rank->process,
                            sanitizer_option("exitcode", ERROR_STATUS), 0);
    if (UNDER_ASAN && __asan_report_present())
        fail(FAILURE_FATAL, "AddressSanitizer", __asan_get_report_description());
    else
        fail(FAILURE_FATAL, "its sanitizer", NULL);
    engine_quit(the_world->engine);
}

static void begin_turn(rank_thread_t *thread)
{
    sanitizer_reports_begin();
    for (const sanitizer_runtime_t *one = runtimes; one < runtimes + runtime_count; one++)
        if (one->object->shared)
            one->set_death_callback(on_death_of_shared);
        else if (image_instance(&thread->rank->image, one->object))
            one->set_death_callback(on_death_of_own);
}

static void end_turn(rank_thread_t *thread)
{
    sanitizer_reports_end(thread->rank);
}

/* A report comes before the news that its rank has ended. */
static void on_end(program_rank_t *rank)
{
    if (current_thread && current_thread->rank == rank)
        sanitizer_reports_show(rank);
}

static const rank_hooks_t hooks = {begin_turn, end_turn, on_end};

STAND_IN void __asan_on_error(void)
{
    sanitizer_leave_rank();
}

/* With halt_on_error=0, the rank may go on. */
static void after_report(const char *report)
{
    sanitizer_return_to_rank();
}

void sanitizers_open(void)
{
    static bool watching;
    if (!watching)
        objects_watch(note_object);
    watching = true;
    if (UNDER_ASAN)
        __asan_set_error_report_callback(after_report);
    leaks_open();
}

void sanitizers_follow(program_rank_t *rank)
{
    if (!runtime_count)
        return;
    rank_add_hooks(rank, &hooks);
    leaks_follow(rank);
}

/* UBSan calls it before each report. The rank may only just have opened a library that has it. */
STAND_IN void __ubsan_on_report(void)
{
    if (!current_thread)
        return;
    rank_add_hooks(current_thread->rank, &hooks);
    begin_turn(current_thread);
}

/* Each rank runs the constructors that register an object's variables, but their red zones are the
 * same for all, and stay when a rank exits. */
STAND_IN void __asan_register_globals(void *variables, size_t count)
{
    static map_t registered;
    if (!map_put(&registered, (const void *)&variables, sizeof(variables), variables))
        REAL(__asan_register_globals)(variables, count);
}

STAND_IN void __asan_unregister_globals(void *variables, size_t count)
{
}
