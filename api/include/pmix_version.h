/* PMIX_VERSION_MAJOR and its kin, which configure scripts look for here. */
#ifndef PMIX_VERSION_H
#define PMIX_VERSION_H

#include <pmix/constants.h>

#endif
