#include "sim/program/preload/run/script_place.h"

#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

/* Calls a function of Python's C API whose arguments and result are words. */
static void *python(const char *name, const void *first, const void *second)
{
    void *(*function)(const void *, const void *) = dlsym(RTLD_DEFAULT, name);
    return function(first, second);
}

static void *attribute(void *object, const char *name)
{
    return object ? python("PyObject_GetAttrString", object, name) : NULL;
}

void script_place_describe(bytes_t *out)
{
    /* mpi4py finalizes MPI after the interpreter. */
    if (!(int)(intptr_t)python("Py_IsInitialized", NULL, NULL))
        return;
    void *state = python("PyGILState_Ensure", NULL, NULL);
    void *frame = python("PyEval_GetFrame", NULL, NULL);
    void *file = attribute(attribute(frame, "f_code"), "co_filename");
    const char *path = file ? python("PyUnicode_AsUTF8", file, NULL) : NULL;
    if (path)
        bytes_print(out, " at %s:%d", basename(path),
                    (int)(intptr_t)python("PyFrame_GetLineNumber", frame, NULL));
    python("PyGILState_Release", state, NULL);
}
