#include "sim/program/preload/interpreter.h"

#include "sim/program/preload/stand_in.h"
#include "sim/program/python.h"

bool interpreting;
int (*interpreter_main)(program_rank_t *rank);
static const image_program_t *python;

void interpreter_open(void)
{
    if (!python_is_named(program_invocation_name))
        return;
    python = program_first();
    if (!dlsym(RTLD_DEFAULT, "Py_BytesMain"))
        program_refuse_first("is not CPython 3.8 or later");
}

bool interpreter_is(const image_program_t *program)
{
    return program == python;
}

/* For the `pmix` module: the calling thread's next calls are made at this place, or at none. */
STAND_IN void pmixsim_python_at(const char *place)
{
    if (current_thread)
        current_thread->script_call_site = place ? image_script_call_site(place) : NULL;
}

bool interpreter_begins_traceback(const char *line, size_t size)
{
    static const char heading[] = "Traceback (most recent call last):\n";
    return interpreting && size == strlen(heading) && memcmp(line, heading, size) == 0;
}
