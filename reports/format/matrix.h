/* The results of several documents, arranged by requirement. */
#ifndef REPORTS_FORMAT_MATRIX_H
#define REPORTS_FORMAT_MATRIX_H

#include <jansson.h>

/* A new object, {family: {id: row}}. A row is {"about": the requirement, "cells": an array of
 * results for each document}. A case that cites nothing is a row in the last family, about its
 * title. */
json_t *matrix_new(const json_t *documents);

#endif
