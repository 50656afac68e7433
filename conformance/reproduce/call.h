/* Writes a step's call, and the checks of what it gives.
 *
 * A call is written from its verb's row and its function's signature. A verb that is more than
 * that has a writer of its own. A writer's statements leave the step's status in `rc`, and whatever
 * else the verb yields in `got` (pieces/case.h). Both are declared for it, and so are the retries,
 * the checks and the saves. */
#ifndef CONFORMANCE_REPRODUCE_CALL_H
#define CONFORMANCE_REPRODUCE_CALL_H

#include "conformance/reproduce/c_text.h"
#include "conformance/script/verb.h"

typedef struct {
    reproducer_t *reproducer;
    const step_t *step;
    /* As the verb gets them, but that variables have stand-ins, which only c_text.h can read. */
    pmix_value_t arguments[MAX_PARAMETERS];
    bool in_callback; /* so it must not wait */
    bytes_t text;
} written_call_t;

/* It serves the verb's _nb form too. */
typedef struct {
    const char *verb;
    void (*write)(written_call_t *call);
} verb_writer_t;

#define VERB_WRITER(verb, write)                                                                   \
    static const verb_writer_t writer_##verb = {#verb, write};                                     \
    REGISTRY_ADD(verb_writers, writer_##verb)

/* Adds a line. */
void call_line(written_call_t *call, const char *format, ...) PRINTF_LIKE(2, 3);
bool call_is_nb(const written_call_t *call);

/* The argument of that name, which a writer may change; its type is PMIX_UNDEF if it is left out.
 */
pmix_value_t *call_value(written_call_t *call, const char *name);
bool call_has(written_call_t *call, const char *name);
/* Of a bool. */
bool call_flag(written_call_t *call, const char *name, bool otherwise);
/* As C: a number, a string, seconds for a duration, an argv for keys, and otherwise a pointer. */
const char *call_argument(written_call_t *call, const char *name, const char *otherwise);
/* Declares an array, and gives it with its length: "info, 2", or "NULL, 0". */
const char *call_array(written_call_t *call, const char *name);

enum { MAX_C_PARAMETERS = 10 };

/* The call of the row's function, as an expression. Each of the function's parameters takes the
 * first unused argument of its type, or is a place in `got`, or the callback for its type.
 * `given` overrides that by position, and may be NULL; an array's length goes with the array. */
const char *call_expression(written_call_t *call, const char *const given[MAX_C_PARAMETERS]);
#define GIVEN(...) ((const char *const[MAX_C_PARAMETERS]){__VA_ARGS__})
/* "rc = ...;" and, if the function was passed `got` as its cbdata, the wait for the callback. */
void call_write(written_call_t *call, const char *const given[MAX_C_PARAMETERS]);
/* Waits for as long as the argument says, if it was given. */
void call_pause(written_call_t *call, const char *name);

/* The statements of a step: its call, its retries, its checks and its saves. They need no
 * declarations, but should stand in a block of their own. */
const char *c_call(reproducer_t *reproducer, const step_t *step, bool in_callback);
/* The statements of a handler's `steps`, each in a block, with its comment. */
const char *c_callback_steps(reproducer_t *reproducer, const sequence_t *steps);

#endif
