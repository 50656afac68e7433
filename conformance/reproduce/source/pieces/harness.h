/* What a verb or a C case has around it in a reproducer. These definitions take the place of the
 * harness's own of the same names, whose headers have their contracts. The first thing that is
 * wrong ends the run, and nothing is kept for the sake of freeing it. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_PIECES_HARNESS_H
#define CONFORMANCE_REPRODUCE_SOURCE_PIECES_HARNESS_H

#include "conformance/reproduce/pieces/case.h"

#include <pmix_server.h>
#include <pmix_tool.h>
#include <pmixsim/infos.h>
#include <pmixsim/second.h>

typedef uint64_t vtime_t; /* microseconds */
#define VTIME_FOREVER UINT64_MAX
#define HOST_NSPACE "pmixsim-host"

/* The process that takes a step. */
typedef pmix_proc_t step_executor_t;

/* What a step has seen. */
typedef struct {
    pmix_value_t value;
    infos_t values, publishers;
    const char *declined, *complaint;
    bool unfit;
} observation_t;

/* A step that is being taken. */
typedef struct {
    step_executor_t *executor;
    const pmix_value_t *arguments;
    observation_t *observation;
    bool in_callback;
    pmix_status_t probe_status;
} act_t;

typedef struct {
    atomic_bool is_set;
} latch_t;

/* The callback of an _nb call. */
typedef struct {
    call_result_t *call;
    observation_t *observation;
} pending_t;

typedef struct {
    pmix_value_t name, with, proc;
} probe_arguments_t;

/* Infos, as the library packs them. */
typedef struct {
    bytes_t bytes;
} writer_t;

typedef pmix_data_buffer_t reader_t;

/* Which calls of handlers are meant. NULL stands for any handler. */
typedef struct {
    const char *handler;
} event_filter_t;

/* For the table of types, which is generated. */
#define FIELD(record, member, id)                                                                  \
    {                                                                                              \
#member, id, .offset = offsetof(record, member)                                            \
    }
#define ARRAY_FIELD(record, member, id, count)                                                     \
    {                                                                                              \
#member, id, offsetof(record, member), .count_offset = offsetof(record, count)             \
    }

/* Whether the library has the function. */
#define HAS(function) is_linked((void (*)(void))(function))

bool file_write_real(const char *path, bool is_folder, uint32_t size);

#endif
