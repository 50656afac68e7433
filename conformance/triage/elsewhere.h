/* Tells, of each failure on a real target, what the same case gave on other targets of its kind and
 * under its profile: the member `elsewhere` of results.md. */
#ifndef CONFORMANCE_TRIAGE_ELSEWHERE_H
#define CONFORMANCE_TRIAGE_ELSEWHERE_H

#include <jansson.h>

/* `results` is one document, or the array of a report's runs. The others are those, and the
 * published runs, which are read only if there is such a failure. */
void elsewhere_note(json_t *results);

#endif
