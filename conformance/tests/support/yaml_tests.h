/* Tests that are YAML files, with no C of their own. conformance/tests/README.md describes them. */
#ifndef CONFORMANCE_TESTS_SUPPORT_YAML_TESTS_H
#define CONFORMANCE_TESTS_SUPPORT_YAML_TESTS_H

#include "conformance/tests/support/documents.h"

/* Makes a test of each document in the YAML file at `path`, or in any below that folder. Finding
 * none is a failure. */
#define TEST_YAML(name, path)                                                                      \
    TEST_LISTER(name)                                                                              \
    {                                                                                              \
        yaml_tests_add(path);                                                                      \
    }
void yaml_tests_add(const char *path);

/* NULL if the document is refused, or fails, as its directives say. Otherwise what is wrong with
 * it or with them, which the caller frees. */
char *yaml_test_mismatch(const test_document_t *document);

#endif
