/* The rule for the names that write_file and find_file take, which validation needs too. */
#ifndef CONFORMANCE_SCRIPT_VERBS_CONTROL_FILES_H
#define CONFORMANCE_SCRIPT_VERBS_CONTROL_FILES_H

#include <stdbool.h>

/* Whether the name stays inside the run's folder. The verbs refuse any other. */
bool file_name_is_inside(const char *name);

#endif
