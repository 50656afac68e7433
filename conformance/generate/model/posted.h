/* What the model knows of posted data, for the actions that post it and those that read it.
 *
 * Each put of a key makes a version, numbered from 1. The documents let a library fetch more than
 * it is asked for, and keep it, so the model tracks which versions each reader may still be given.
 * They also let a commit return before the server has the data, so only a fence says that it has.
 */
#ifndef CONFORMANCE_GENERATE_MODEL_POSTED_H
#define CONFORMANCE_GENERATE_MODEL_POSTED_H

#include "conformance/generate/model/actions.h"

enum {
    MAX_VERSIONS = 31,
    STRANGERS = 2 /* processes that do not exist, of which a value can be stored all the same */
};

/* One process's key. */
typedef struct {
    const char *values[MAX_VERSIONS + 1];
    unsigned put, committed; /* the newest versions, or 0 */
    bits_t shared;           /* the versions that may have left the process */
    const char *about;       /* the requirement that its values try, if they are unusual */
} posting_t;

/* What one reader has of that. */
typedef struct {
    unsigned at_server; /* the oldest version that its server may give it */
    unsigned oldest;    /* and that it may get at all, which its cache can hold back */
    bool fetched;       /* some version may be in that cache */
    bool at_hand;       /* some version is surely at its server */
    bool collected;     /* a fence has brought it there */
    bits_t read;        /* the versions of which it has surely read one */
} sight_t;

struct posted_state {
    posting_t postings[PLAN_PROCESSES][PLAN_KEYS];
    sight_t sights[PLAN_PROCESSES][PLAN_PROCESSES][PLAN_KEYS]; /* by reader, and then poster */
    bits_t heard_from[PLAN_NODES]; /* for each node, those whose data its server may have */
    bits_t uncommitted;            /* the processes that have put since their last commit */
    const char *stored[PLAN_PROCESSES][PLAN_PROCESSES + STRANGERS]; /* by whom, and of whom */
    bits_t stored_unsure[PLAN_PROCESSES];
};

posted_scope_t posted_scope(const model_t *model, unsigned key);
bool posted_reaches(const model_t *model, unsigned poster, unsigned key, unsigned reader);
/* Adds the key, and any qualifiers. */
void posted_add_key(model_t *model, model_call_t *call, unsigned key);
/* Both write the step. The first needs room for another version. */
void posted_put(model_t *model, unsigned poster, unsigned key);
void posted_commit(model_t *model, unsigned poster);
/* The reader has asked for something of the poster's, and may have been sent all of it. */
void posted_note_fetch(model_t *model, unsigned reader, unsigned poster);

#endif
