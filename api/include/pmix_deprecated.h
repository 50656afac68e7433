/* OpenPMIx declares the support functions and their macros here. */
#ifndef PMIX_DEPRECATED_H
#define PMIX_DEPRECATED_H

#include <pmix.h>

#endif
