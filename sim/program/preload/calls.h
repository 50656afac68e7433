/* A rank's PMIx calls. calls.awk makes a wrapper for each function from these parts, which it calls
 * in the order of their declarations. The wrapper traces the call, watches the arguments that the
 * program has lent, and lets others run afterwards. */
#ifndef SIM_PROGRAM_PRELOAD_CALLS_H
#define SIM_PROGRAM_PRELOAD_CALLS_H

#include "sim/engine/float_env.h"
#include "sim/program/preload/stand_in.h"

/* A call that owes the program a callback. */
typedef struct owed_callback owed_callback_t;

typedef struct {
    intercept_t intercept;
    bool was_in_pmix, is_traced;
    float_env_t float_env; /* the program's, which the library neither follows nor changes */
    uint64_t turn;
    owed_callback_t *pending; /* or NULL */
} wrapped_call_t;

/* The library to call. */
const pmix_api_t *call_begin(wrapped_call_t *call, const char *name, const void *call_site);
/* In call_trace.c, for a call that is traced. The first two add the names of the attributes among
 * its arguments to a list, which the third frees. */
void call_note_key(bytes_t *attributes, const char *key);
void call_note_items(bytes_t *attributes, const void *items, size_t count, pmix_data_type_t type);
void call_trace_begun(const char *name, bytes_t *attributes);
/* Returns what to pass as `cbdata`, with the `relay_` function of its type as the callback. */
owed_callback_t *call_expect(wrapped_call_t *call, void (*cbfunc)(void), void *cbdata);
/* These have to stay as they are until the callback. Both do nothing if none is expected. */
void call_borrow(wrapped_call_t *call, const void *items, size_t count, pmix_data_type_t type);
void call_borrow_keys(wrapped_call_t *call, char **keys);
void call_returned(wrapped_call_t *call, pmix_status_t status);
/* One that `polls` changes nothing, so a loop of it is no progress. */
void call_end(wrapped_call_t *call, bool polls);

/* An event about a call of the function `name`. `attributes` may be NULL. */
void call_trace(const char *event, const char *name, const char *text, const char *attributes);
/* The names of those that have a wrapper, ending with NULL. */
extern const char *const wrapped_functions[];

/* How many of the rank's calls have yet to call back. */
size_t calls_pending(program_rank_t *rank);

#define RELAY(type) __typeof__(*(type)NULL) relay_##type
RELAY(pmix_op_cbfunc_t);
RELAY(pmix_info_cbfunc_t);
RELAY(pmix_value_cbfunc_t);
RELAY(pmix_lookup_cbfunc_t);
RELAY(pmix_spawn_cbfunc_t);
RELAY(pmix_hdlr_reg_cbfunc_t);
RELAY(pmix_credential_cbfunc_t);
RELAY(pmix_validation_cbfunc_t);
RELAY(pmix_device_dist_cbfunc_t);
RELAY(pmix_dmodex_response_fn_t);
RELAY(pmix_setup_application_cbfunc_t);

#endif
