/* Puts the parts of a run together again. A result document that is not the whole of its run
 * says which shards it has, in its member "shard". */
#ifndef CONFORMANCE_RUN_SHARDS_H
#define CONFORMANCE_RUN_SHARDS_H

#include <jansson.h>
#include <stdint.h>

enum { MAX_SHARDS = 1000000 };

/* The document is shard `part` of `parts`, of a selection of that many `cases`. */
void shards_note(json_t *results, uint64_t part, uint64_t parts, size_t cases);
/* After that: the shards all have every case, and share out so many schedules of each. */
void shards_note_schedules(json_t *results, uint64_t schedules);
/* Takes over an array of documents, and returns one in which those of one run are joined. */
json_t *shards_merge(json_t *documents);

/* Each returns NULL, or what is wrong, which the caller frees. */

char *shards_check_record(const json_t *results);
/* Of an array of documents, once they are merged. */
char *shards_missing(const json_t *documents);

#endif
