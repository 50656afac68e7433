/* Places in the program's code, and how a report names them. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_CALL_SITE_H
#define SIM_PROGRAM_PRELOAD_IMAGE_CALL_SITE_H

#include <stdbool.h>

/* Whether it is in the program: an executable, or a library that each rank has to itself. Another
 * rank may run in the middle of such code. */
bool image_has(const void *address);
/* Whether it is in a part of that which the user knows: an executable, or a library with source
 * lines. A report names such a place if it can. */
bool image_has_source(const void *address);
/* The innermost return address on this stack that has source, or else that is in the program; or
 * NULL. */
const void *image_caller(void);
/* " at " and the marked call site of the call that returns there; or "". The next call overwrites
 * it. */
const char *image_call_site(const void *address);
/* An address for a place that is not in compiled code, such as "app.py:3". */
const void *image_script_call_site(const char *place);

#endif
