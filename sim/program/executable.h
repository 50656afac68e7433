/* Finds a program's file, and tells from its ELF headers whether the simulator can run it. */
#ifndef SIM_PROGRAM_EXECUTABLE_H
#define SIM_PROGRAM_EXECUTABLE_H

#include <stdbool.h>
#include <stddef.h>

/* For an executable that is loaded beside the first, in bytes. The loader clears it at each start.
 */
enum { THREAD_LOCAL_ROOM = 32 << 10 };

/* The file that a command names, looked for on the PATH if it has no slash. NULL if there is none.
 * The caller frees it. */
char *executable_find(const char *command);
/* The same, but for a Python script or a wrapper it is the interpreter. */
char *executable_behind(const char *command);
/* Whether that is the file at `path`. */
bool executable_runs(const char *command, const char *path);
/* Whether that is the name of a libpmix's file. */
bool is_named_libpmix(const char *path);
/* NULL, or why the simulator cannot run it, as in "is statically linked". The caller frees it. */
char *executable_problem(const char *path);
/* What follows "#!" in its first line, or NULL if it is not a script. The caller frees it. */
char *executable_script_line(const char *path);
/* False only for an ELF program that is linked for a fixed address. */
bool executable_is_relocatable(const char *path);
/* In bytes, without those of its libraries. */
size_t executable_thread_local_size(const char *path);
/* Whether the ELF file names a library or a symbol that has that text in it. */
bool executable_mentions(const char *path, const char *name);
/* Than libpmix and the C library. */
bool executable_needs_other_libraries(const char *path);
/* The texts of its dynamic section's entries with that tag, such as DT_NEEDED, or NULL if there are
 * none. The caller frees them with PMIx_Argv_free. */
char **executable_dynamic_strings(const char *path, long tag);

#endif
