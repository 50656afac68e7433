/* What the page's scripts are given. All that is judged or ranked is settled here, by the code that
 * the other formats use; the scripts only choose and arrange. results.js describes the members. */
#ifndef REPORTS_FORMAT_MATRIX_DATA_H
#define REPORTS_FORMAT_MATRIX_DATA_H

#include <jansson.h>

/* A new object. `labels` are those of document_labels. */
json_t *matrix_data(const json_t *documents, const json_t *labels);

#endif
