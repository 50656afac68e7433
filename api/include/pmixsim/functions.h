/* A PMIx library as a table of its functions. The host and the steps of a scenario call the
 * library under test only through one, so they work unchanged over any implementation. A function
 * that a library lacks is NULL. */
#ifndef PMIXSIM_FUNCTIONS_H
#define PMIXSIM_FUNCTIONS_H

#include <pmix_server.h>

#include <pmixsim/function_list.h> /* PMIX_FUNCTIONS(X), made from the headers' declarations */
#include <pmixsim/module_layout.h>

typedef struct {
#define AS_MEMBER(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */
    PMIX_FUNCTIONS(AS_MEMBER)
#undef AS_MEMBER
    /* Which slots the library has. The functions above take a module as our headers lay it out. */
    module_layout_t module_layout;
} pmix_api_t;

/* This library's own functions. */
extern const pmix_api_t pmix_own_api;

#endif
