/* Saves a text under a name that the user has not chosen, and so must replace nothing. */
#ifndef CONFORMANCE_SYSTEM_NEW_FILE_H
#define CONFORMANCE_SYSTEM_NEW_FILE_H

/* Sets `*path` to the first of STEM.SUFFIX, STEM.2.SUFFIX and so on that is free, or has just this
 * text already. `suffix` begins with its dot. Returns NULL, or what is wrong. The caller frees both
 * texts. */
char *new_file_write(const char *stem, const char *suffix, const char *text, char **path);

#endif
