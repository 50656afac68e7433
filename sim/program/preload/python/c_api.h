/* The part of Python's C API that we call. It is the same in CPython 3.8 and later, so no header of
 * Python's is needed. Objects are pointers to void. */
#ifndef SIM_PROGRAM_PRELOAD_PYTHON_C_API_H
#define SIM_PROGRAM_PRELOAD_PYTHON_C_API_H

#include <dlfcn.h>
#include <stddef.h>
#include <sys/types.h>

/* The function of that name, for a rank that is Python. */
#define PYTHON(name)                                                                               \
    ({                                                                                             \
        static void *definition;                                                                   \
        (__typeof__(name) *)(definition ? definition : (definition = dlsym(RTLD_DEFAULT, #name))); \
    })

enum { PYTHON_FILE_INPUT = 257, PYTHON_ONE_ARGUMENT = 8 };

typedef struct {
    int kind; /* 0 for success */
    const char *function, *message;
    int exit_status;
} python_status_t;

/* Several times as large as any PyConfig. */
typedef struct {
    max_align_t members[128];
} python_config_t;

typedef struct {
    const char *name;
    void *(*function)(void *self, void *argument);
    int flags;
    const char *documentation;
} python_method_t;

void PyConfig_InitPythonConfig(python_config_t *config);
python_status_t PyConfig_SetBytesArgv(python_config_t *config, ssize_t argc, char **argv);
void PyConfig_Clear(python_config_t *config);
python_status_t Py_InitializeFromConfig(const python_config_t *config);
void Py_ExitStatusException(python_status_t status);
int Py_RunMain(void);
int Py_IsInitialized(void);
int PySys_AddAuditHook(int (*hook)(const char *event, void *arguments, void *data), void *data);

void *PyRun_StringFlags(const char *source, int start, void *globals, void *locals, void *flags);
void *PyCFunction_NewEx(python_method_t *method, void *self, void *module);
void *PyObject_CallFunction(void *function, const char *format, ...);
void *PyObject_GetAttrString(void *object, const char *name);
int PyObject_IsTrue(void *object);
void *PyObject_Malloc(size_t size);
void Py_DecRef(void *object);
void PyErr_Clear(void);
ssize_t PyGC_Collect(void);

void *PyBytes_FromStringAndSize(const char *data, ssize_t size);
char *PyBytes_AsString(void *bytes);
const char *PyUnicode_AsUTF8(void *text);
void *PyBool_FromLong(long value);
void *PyTuple_GetItem(void *tuple, ssize_t index);
void *PyDict_New(void);
void *PyDict_GetItemString(void *dictionary, const char *key);
int PyDict_SetItemString(void *dictionary, const char *key, void *value);

void *PyThreadState_Get(void);
int PyGILState_Ensure(void);
void PyGILState_Release(int state);
void *PyEval_GetFrame(void);
int PyFrame_GetLineNumber(void *frame);
/* From 3.14 on, which keeps the bounds of the stack. */
void _Py_InitializeRecursionLimits(void *thread_state);
void PyUnstable_ThreadState_ResetStackProtection(void *thread_state);

#endif
