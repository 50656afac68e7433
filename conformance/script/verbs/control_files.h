/* The rule for the names that write_file and find_file take, which validation needs too. */
#ifndef CONFORMANCE_SCRIPT_VERBS_CONTROL_FILES_H
#define CONFORMANCE_SCRIPT_VERBS_CONTROL_FILES_H

#include "conformance/script/verb.h"

/* Whether the name stays inside the run's folder. The verbs refuse any other. */
bool file_name_is_inside(const char *name);

/* The folder of the files, which the caller frees. NULL, and the step is declined, if there is
 * none. */
char *file_folder(act_t *act);
bool file_write(const act_t *act, const char *path, bool is_folder, uint32_t bytes);
bool file_write_real(const char *path, bool is_folder, uint32_t bytes);
bool file_exists(const act_t *act, const char *path);

#endif
