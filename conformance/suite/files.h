/* Finds the YAML files of a folder, in an order that is the same on every machine. */
#ifndef CONFORMANCE_SUITE_FILES_H
#define CONFORMANCE_SUITE_FILES_H

/* Appends to an argv `path` itself, or if it is a folder each YAML file in it or below, by name.
 * Returns NULL, or what is wrong, which the caller frees. */
char *find_yaml_files(const char *path, char ***paths);
/* Sorts an argv of paths, which may be NULL, by the last `parts` names of each. The built-in cases
 * and requirements are sorted so, which keeps the folders of their families out of it. */
void sort_by_last_parts(char **paths, unsigned parts);

#endif
