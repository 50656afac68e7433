/* What a rank does while it starts, from which python/template.h tells whether other ranks may
 * begin where it has got to. The stand-ins write it. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_START_RECORD_H
#define SIM_PROGRAM_PRELOAD_IMAGE_START_RECORD_H

#include <pmixsim/mem.h>
#include <pmixsim/parts.h>

typedef struct {
    /* So far only the interpreter's own code has run. That looks at the machine and the clock, but
     * keeps nothing that tells ranks apart. */
    bool trusted;
    char **variables_read, **variables_set; /* names, and entries as for putenv */
    char **paths;                           /* that it has looked at */
    /* Since it was trusted: */
    bytes_t entropy;
    unsigned time_of_day_reads;
} start_record_t;

/* NULL unless the running rank has done only what another would have done too. */
extern start_record_t *start_record;

/* The rank has had an effect that each rank must have. */
static inline void start_note_effect(void)
{
    start_record = NULL;
}

/* It has learnt something that may differ between ranks. */
static inline void start_note_identity(void)
{
    if (start_record && !start_record->trusted)
        start_record = NULL;
}

/* These need a `start_record`. */
void start_note_call(const char *name);
void start_note_path(const char *path);
void start_note_variable_read(const char *name);
void start_note_variable_set(const char *entry);

/* A part of a rank or of its main thread that a start may have. With any other, it is not shared.
 */
typedef struct {
    const part_kind_t *kind;
    void (*copy)(void *to, const void *from); /* into a zeroed one; NULL if it is left out */
    bool (*is_idle)(const void *part);        /* whether it can be left out; NULL for always */
} inherited_part_t;

#define INHERITED_PART(part, ...)                                                                  \
    static const inherited_part_t inherited_##part = {&part, __VA_ARGS__};                         \
    REGISTRY_ADD(inherited_parts, inherited_##part)

/* The `copy` of a part that is a pointer to what ranks may share. */
void inherit_pointer(void *to, const void *from);

bool inherited_parts_cover(const parts_t *parts);
void inherited_parts_copy(parts_t *to, const parts_t *from);

#endif
