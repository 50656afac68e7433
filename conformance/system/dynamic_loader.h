/* What the dynamic loader would do with a program. None of the program's code is run.
 *
 * Only the loader knows the whole search, with its cache. But starting it takes a tenth of a small
 * run's time, so it is not asked what is plain from the program's own file. */
#ifndef CONFORMANCE_SYSTEM_DYNAMIC_LOADER_H
#define CONFORMANCE_SYSTEM_DYNAMIC_LOADER_H

/* NULL, or why it would not start the program with the simulator's object preloaded. The caller
 * frees it. */
char *dynamic_loader_refusal(const char *path, const char *preloaded);
/* The file of the libpmix that the program would get, or NULL. The caller frees it. */
char *dynamic_loader_libpmix(const char *path);

#endif
