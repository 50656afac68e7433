/* Asks the dynamic loader which libraries a program would get. Only it knows the whole search, with
 * its cache. It runs none of the program's code. */
#ifndef CONFORMANCE_SYSTEM_LOADER_LISTING_H
#define CONFORMANCE_SYSTEM_LOADER_LISTING_H

#include <stdbool.h>

/* What the loader prints, which the caller frees: lines of "\tNAME => PATH (ADDRESS)" or
 * "\tPATH (ADDRESS)", and others that say what is wrong. `preload` may be NULL. `*refused` is set
 * if the loader would not start the program. */
char *loader_listing(const char *path, const char *preload, bool *refused)
    __attribute__((returns_nonnull));

#endif
