/* The library's table of data types, as C for a reproducer. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_TYPE_ROWS_H
#define CONFORMANCE_REPRODUCE_SOURCE_TYPE_ROWS_H

#include "conformance/reproduce/reproducer.h"

/* Adds `type_table` to the reproducer's definitions. */
void type_rows_write(reproducer_t *reproducer);

#endif
