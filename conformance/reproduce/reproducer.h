/* A reproducer is one scenario as a C file that needs only PMIx's public headers and libc. Every
 * process runs the same function, `steps`, and takes the steps that name it. pieces/case.h has what
 * that function may call.
 *
 * Its parts write lines without indentation, and of any length: layout.h tidies them. A part that
 * meets something that it cannot write refuses, and goes on; the text is then thrown away. Every
 * text that a function of this folder returns lives as long as the reproducer. */
#ifndef CONFORMANCE_REPRODUCE_REPRODUCER_H
#define CONFORMANCE_REPRODUCE_REPRODUCER_H

#include "conformance/suite/suite.h"

typedef struct reproducer {
    const case_t *subject;
    const scenario_t *scenario;
    const cluster_t *cluster;
    profile_t profile;
    bool hosted;          /* it carries a host; otherwise a launcher starts its one job */
    const char *topology; /* that its host gives the library, or NULL */
    bytes_t definitions;  /* top-level C, to which any part may add */
    parts_t parts;        /* what the parts keep from one step to the next */
    loader_t memory;
    char *refusal;
    bool wants_host;
    map_t numbers;          /* of the steps, by their addresses */
    const char **stand_ins; /* see arguments.c */
    size_t stand_in_count;
    unsigned repeats; /* that the step is inside */
    unsigned lists;   /* that have a function of their own */
    const char *who;  /* takes the step, as C */
    map_t own_keys;   /* see matcher.c */
    bool any_keys;
    const ynode_t *at; /* the step that is being written, or NULL */
} reproducer_t;

/* The whole file, which the caller frees. `path` is where it is going to be, for the commands that
 * it opens with. NULL if the case cannot be written as C; then the caller frees `*why`. */
char *reproducer_write(const case_t *subject, profile_t profile, const char *path, char **why);

/* The first reason stands. It follows "CASE cannot be written as C: " and the step's place. */
void reproducer_refuse(reproducer_t *reproducer, const char *format, ...) PRINTF_LIKE(2, 3);
/* What is being written cannot hold under a launcher, so the file is begun again with a host. */
void reproducer_want_host(reproducer_t *reproducer);
const char *reproducer_format(reproducer_t *reproducer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes over the text. */
const char *reproducer_keep(reproducer_t *reproducer, char *text);

/* How many processes the file has: those of the cluster, and with a host, a daemon for each node.
 */
uint32_t reproducer_process_count(const reproducer_t *reproducer);
/* Steps are numbered from 1 in the order of the document, those of handlers too. */
uint32_t reproducer_step_number(const reproducer_t *reproducer, const step_t *step);

#endif
