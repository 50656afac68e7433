/* What the steps of a reproducer call. Nothing is freed, since the program is short-lived and a
 * library may keep what it is given. A comment here goes into the file, with its definition. */
#ifndef CONFORMANCE_REPRODUCE_PIECES_CASE_H
#define CONFORMANCE_REPRODUCE_PIECES_CASE_H

#include <math.h>
#include <pmix.h>
#include <pmix_server.h>
#include <pmix_tool.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_WRONG = 1, EXIT_NOT_JUDGED = 77 };

typedef struct {
    const char *name, *nspace;
    pmix_rank_t rank;
    uint32_t job_size;
    const char *node;
} case_process_t;

/* These five are generated. */

extern const case_process_t processes[];
extern const int process_count, step_count;
extern const unsigned patience;
void steps(void);

/* texts.c */

char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A copy that lasts. */
void *keep(const void *data, size_t size);
/* Fills a text up to a size, with letters that depend on how it starts. */
char *pad(const char *start, size_t size);
/* "0x" and two digits for each byte. */
char *hex(const void *data, size_t size);
/* From text, or from "0x" and hexadecimal digits. */
pmix_byte_object_t bytes(const char *written);
long long number(const char *written);

/* clock.c, ending.c and order.c */

/* This process's place in `processes`. */
extern int me;
/* Its name in PMIx. */
extern pmix_proc_t self;
/* Where the processes share what keeps their steps in order, without any help from PMIx. */
extern const char *folder;
/* The descriptor for the verdict. */
extern int messages;

/* Takes the part of one of the processes. A number past the last is only an onlooker. */
void join(const char *shared_folder, int process);
/* The folder that the launcher has for this run. */
const char *launcher_folder(void);
/* Takes the part of the rank that a launcher has started this process as. */
void join_launched(void);
/* Ends the run with a message. */
_Noreturn void conclude(int status, const char *message);
#define fail(...) conclude(EXIT_WRONG, text(__VA_ARGS__))
#define give_up(...) conclude(EXIT_NOT_JUDGED, text(__VA_ARGS__))
/* What the run has been concluded with, or 0. */
int verdict(void);
double now(void);
void pause_for(double seconds);
/* A pause between two looks at something, which grows with the wait. */
void pause_since(double start);

/* The status of the first process to conclude, where there are several. */
extern atomic_int *outcome;
void on_signal(int number);
/* Has a hang or a crash reported. */
void watch_signals(void);
void begin_step(int number);
void start_launched(void);

/* How a step is taken. The next does not wait for one in the BACKGROUND to return. */
enum { BACKGROUND = 1, MAY_END = 2 };

/* Whether this process is one of `who`, and so takes the step. If so, it first waits its turn. */
bool step(int number, const char *who, int how);
bool is_among(int process, const char *who);
/* Whether any process has begun that step. */
bool has_begun(int number);
void mark_begun(int number);
void expect_begun(int number);
/* The number of the step that a process is taking, or took last; past the last process, that any
 * did. */
int step_of(int process);
bool has_ended(int process);
/* Waits until all the steps so far are over. */
void finish(void);
/* Whether the call that follows may never return. */
void allow_hang(bool allowed);
/* The next step starts that much later. */
void sleep_step(double seconds);
/* The next step waits for what these processes do in the background. */
void end_background(const char *who);

/* Sequences of steps that run side by side. No process is in two of them. */
typedef struct {
    int *before, *after;
    double delay_before, delay_after;
} branches_t;

branches_t start_branches(void);
void end_branch(branches_t *branches, bool last);
/* Pauses before the next try, if one is wanted and there is time. */
bool will_retry(bool wanted, double start, double every, double limit);
/* Checks that the step's processes can be shared out among its outcomes, in the numbers given.
 * `fits` has a bit for each outcome that this process fits. */
void tally(pmix_status_t rc, unsigned fits, const char *who, const int *counts, unsigned outcomes);

/* shared.c */

/* Leaves data for any process, under a name. */
void post(const char *name, const void *data, size_t size);
/* The last that was posted, with a NUL after it; NULL if there is none. `size` may be NULL. */
void *peek(const char *name, size_t *size);
void *await_post(const char *name, size_t *size);
void save(const char *name, const char *content);
/* What this process has saved, or else the last that any has. */
char *saved(const char *name);

/* values.c */

/* What a launcher calls the job. */
extern const char *launched_nspace;

pmix_proc_t *proc(const char *job, pmix_rank_t rank);
/* From "job:3", "job:*" or a node's name. */
pmix_proc_t *proc_named(const char *name);
/* The rank so far from this one, round the ends of the job. */
pmix_rank_t neighbour(int offset);
/* A job's namespace, as a whole pmix_nspace_t. */
char *nspace(const char *name);
pmix_value_t value_from(pmix_data_type_t type, const void *data, size_t size);
pmix_value_t string(const char *content);
pmix_value_t array(pmix_data_type_t type, void *items, size_t count);
pmix_info_t entry(const char *key, pmix_value_t value);
pmix_info_t flagged(pmix_info_directives_t flags, pmix_info_t info);
char **copy_words(const char *const *words);
/* What PMIx_Lookup is to fill in. */
pmix_pdata_t *wanted(char **keys, size_t count);
/* Starts this process as a tool, under its own name. */
pmix_status_t init_tool(pmix_proc_t *myproc, const pmix_info_t *more, size_t count);

#define LIST(c_type, ...) ((c_type *)keep((c_type[]){__VA_ARGS__}, sizeof((c_type[]){__VA_ARGS__})))
#define VALUE(type, c_type, ...) value_from(type, (c_type[]){__VA_ARGS__}, sizeof(c_type))
/* Of a type that a pmix_value_t holds by a pointer. */
#define BOXED(type, pointer) VALUE(type, void *, pointer)
#define WORDS(...) copy_words((const char *[]){__VA_ARGS__, NULL})

/* results.c */

/* What a call has given, beside its status. */
typedef struct {
    pmix_value_t *value;
    pmix_info_t *info, *publishers;
    size_t ninfo, npublishers;
    double started;
    /* For a call with a callback. */
    pthread_t caller;
    pmix_status_t status;
    atomic_int callbacks;
    atomic_bool returned, refused, answered;
} call_result_t;

call_result_t *new_result(void);
/* These two take over the value. */
void set_value(call_result_t *got, pmix_value_t value);
void add_value(call_result_t *got, const char *key, pmix_value_t value);
/* A deep copy of what the library only lends. */
pmix_value_t copy_value(const pmix_value_t *value);
void add_infos(call_result_t *got, const pmix_info_t *info, size_t ninfo);
/* The value; or else the infos, as one. */
const pmix_value_t *value_of(const call_result_t *got);
/* The infos, as one value. */
const pmix_value_t *values_of(const call_result_t *got);
const pmix_value_t *publishers_of(const call_result_t *got);
void add_found(call_result_t *got, const pmix_pdata_t *data, size_t count);
void set_spawned(call_result_t *got, const char *job);
void set_credential(call_result_t *got, const pmix_byte_object_t *credential);
/* Makes a query's results the value, and lists the answers by key, however they are nested. */
void flatten_answers(call_result_t *got);

/* A callback starts with this, which holds the library to one callback, and only after a return of
 * PMIX_SUCCESS. */
call_result_t *called_back(void *cbdata);
void answer(call_result_t *got, pmix_status_t status);
/* Takes what the call returned, and yields the same, with PMIX_OPERATION_SUCCEEDED as success. */
pmix_status_t returned(call_result_t *got, pmix_status_t rc);
/* Waits for the callback if one is due, and yields the outcome. */
pmix_status_t await_callback(call_result_t *got, pmix_status_t rc);
void on_op(pmix_status_t status, void *cbdata);
void on_info(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
             pmix_release_cbfunc_t release, void *release_data);
void on_value(pmix_status_t status, pmix_value_t *value, void *cbdata);
void on_lookup(pmix_status_t status, pmix_pdata_t *data, size_t count, void *cbdata);
void on_spawn(pmix_status_t status, pmix_nspace_t job, void *cbdata);
void on_credential(pmix_status_t status, pmix_byte_object_t *credential, pmix_info_t *info,
                   size_t ninfo, void *cbdata);
void on_validation(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata);

#endif
