/* The calls that a scripted host has had, and its answers. Its module (scripted_host.c) adds calls
 * on the library's thread, and its steps (core_upcall.c) take them. The executor owns them all. */
#ifndef CONFORMANCE_SCRIPT_VERBS_SCRIPTED_CALLS_H
#define CONFORMANCE_SCRIPT_VERBS_SCRIPTED_CALLS_H

#include "conformance/script/verbs/scripted_host.h"

enum { MAX_CALLS = 256 };

/* The slots that a scripted module can have, and after them the other calls that it records.
 * call_kind_names is in the same order. */
typedef enum {
    CLIENT_CONNECTED,
    CLIENT_CONNECTED2,
    CLIENT_FINALIZED,
    FENCE_NB,
    DIRECT_MODEX,
    PUBLISH,
    LOOKUP,
    UNPUBLISH,
    QUERY,
    SLOT_COUNT,
    DMODEX_RESPONSE = SLOT_COUNT,
    RELEASE,
    KIND_COUNT
} call_kind_t;

typedef union {
    pmix_op_cbfunc_t op;
    pmix_modex_cbfunc_t modex;
    pmix_lookup_cbfunc_t lookup;
    pmix_info_cbfunc_t info;
} callback_t;

/* The library's thread fills it in and sets `came`; after that it is the steps'. */
typedef struct {
    latch_t came;
    call_kind_t kind;
    infos_t arguments;
    pmix_proc_t proc;
    callback_t callback;
    void *cbdata;
    pmix_byte_object_t given; /* a fence's data, until it is freed */
    bool seen;                /* by await_upcall */
    bool held;                /* its callback is still to be made, by answer_upcall */
} scripted_call_t;

typedef struct upcall_answer {
    struct upcall_answer *next;
    pmix_status_t status;
    bytes_t data;
    infos_t results;
} upcall_answer_t;

typedef struct {
    step_executor_t *executor;
    _Atomic pmix_status_t replies[SLOT_COUNT];
    _Atomic(upcall_answer_t *) early[SLOT_COUNT];
    upcall_answer_t *answers; /* kept, since the library may hold on to their data */
    atomic_size_t count;
    scripted_call_t calls[MAX_CALLS];
} scripted_host_t;

extern const char *const call_kind_names[KIND_COUNT];
/* In any letter case. KIND_COUNT for NULL, or a name that is not known. */
call_kind_t call_kind_named(const char *name);

/* Takes over the call's arguments. False if there is no room for it, which ends the run. */
bool scripted_call_record(scripted_host_t *host, scripted_call_t *call);
/* Makes the call's callback. */
void scripted_call_answer(scripted_host_t *host, const scripted_call_t *call,
                          const upcall_answer_t *answer);

#endif
