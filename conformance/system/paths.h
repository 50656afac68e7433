/* Where this installation's files are, and making folders. The helper program links this too. */
#ifndef CONFORMANCE_SYSTEM_PATHS_H
#define CONFORMANCE_SYSTEM_PATHS_H

#include <sys/types.h>

/* A path in the installation that this program belongs to, which may be a build tree: for example
 * "share/pmixsim/scenarios". The caller frees it. */
char *installed_path(const char *relative);
/* As `mkdir -p`, except that a file in the last folder's place is left for the caller to find.
 * Returns NULL, or what is wrong, which the caller frees. */
char *make_folders(const char *folder, mode_t mode);

#endif
