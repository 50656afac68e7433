/* A template is a rank as it was when it had started: its image, its start heap, and what the C
 * library keeps for it. Another rank begins from there if it would
 * have got there too. Templates are kept for good. */
#ifndef SIM_PROGRAM_PRELOAD_PYTHON_TEMPLATE_H
#define SIM_PROGRAM_PRELOAD_PYTHON_TEMPLATE_H

#include "sim/program/preload/image/start_record.h"

typedef struct template template_t;

/* Both are for the current rank's main thread, and `environment` is the one that it began with. */

/* Whether there is room for another, and it could hold all that the rank has now. */
bool template_is_possible(void);
/* Puts one in front of the list, unless there is no memory for that. Takes over the record's lists.
 */
bool template_make(template_t **list, start_record_t *record, char **environment);
/* Makes the rank, which has no image yet, a copy of one of the list. False if none suits it. */
bool template_inherit(template_t *list);

#endif
