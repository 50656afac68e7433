/* rules.mk builds library.c under several names. Each library has all of these, and says its NAME
 * when it is constructed and destructed if SPEAK is set. */
#ifndef CONFORMANCE_TESTS_SIMULATED_IMAGE_LIBRARIES_LIBRARY_H
#define CONFORMANCE_TESTS_SIMULATED_IMAGE_LIBRARIES_LIBRARY_H

/* Each starts as FIRST_VALUE. */
enum { FIRST_VALUE = 7 };

extern int library_value;
extern __thread int library_thread_value;

/* These tell what the library's own references mean. */
int *library_value_address(void);
int *library_thread_value_address(void);
const char *library_name(void);
const char *library_called_name(void);
void *library_open(const char *name);
int library_fence(void);

#endif
