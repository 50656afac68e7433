/* Where the data is. */
#ifndef CONFORMANCE_SUITE_FILES_H
#define CONFORMANCE_SUITE_FILES_H

/* A path in the installation that this program belongs to, which may be a build tree: for example
 * "share/pmixsim/scenarios". The caller frees it. */
char *installed_path(const char *relative);
/* Appends to an argv `path` itself, or if it is a folder each YAML file in it or below, by name.
 * Returns NULL, or what is wrong, which the caller frees. */
char *find_yaml_files(const char *path, char ***paths);
/* Orders an argv of paths, which may be NULL, by the last `parts` names of each. The built-in cases
 * and requirements are ordered so, which keeps the folders of their families out of it. */
void sort_by_last_parts(char **paths, unsigned parts);

#endif
