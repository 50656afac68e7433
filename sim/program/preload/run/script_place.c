#include "sim/program/preload/run/script_place.h"

#include "sim/program/preload/python/c_api.h"

#include <string.h>

static void *attribute(void *object, const char *name)
{
    return object ? PYTHON(PyObject_GetAttrString)(object, name) : NULL;
}

void script_place_describe(bytes_t *out)
{
    /* mpi4py finalizes MPI after the interpreter. */
    if (!PYTHON(Py_IsInitialized)())
        return;
    int state = PYTHON(PyGILState_Ensure)();
    void *frame = PYTHON(PyEval_GetFrame)();
    void *file = attribute(attribute(frame, "f_code"), "co_filename");
    const char *path = file ? PYTHON(PyUnicode_AsUTF8)(file) : NULL;
    if (path)
        bytes_print(out, " at %s:%d", basename(path), PYTHON(PyFrame_GetLineNumber)(frame));
    PYTHON(PyGILState_Release)(state);
}
