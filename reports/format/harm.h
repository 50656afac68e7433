/* What a failure does to a program. It is read from the words of the result's message, which every
 * release has written, so a stored result ranks as a new one does. */
#ifndef REPORTS_FORMAT_HARM_H
#define REPORTS_FORMAT_HARM_H

#include <jansson.h>
#include <stdbool.h>

/* From the worst. */
typedef enum {
    HARM_CRASH,
    HARM_HANG,
    HARM_WRONG_DATA,
    HARM_LOST_DATA,
    HARM_FAILED_CALL,
    HARM_BEHAVIOUR,
    HARM_UPCALL,
    HARM_STATUS,
    HARMS
} harm_t;

typedef struct {
    const char *name;    /* as the member `harm` has it: "lost data" */
    const char *heading; /* "Lost data" */
} harm_info_t;

extern const harm_info_t harms[HARMS];

/* Of a result that failed, hung, crashed or was warned: its `harm`, or else that of its worst
 * finding. */
harm_t result_harm(const json_t *result);

/* A crash, a hang, or data that is wrong or lost. */
bool harm_is_grave(harm_t harm);

#endif
