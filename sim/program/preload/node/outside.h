/* What ranks share apart from PMIx: files, locks, sockets and memory. A search of every order
 * cannot see into those, so to it they are all one thing. These calls do nothing outside a rank. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_OUTSIDE_H
#define SIM_PROGRAM_PRELOAD_NODE_OUTSIDE_H

#include <pmixsim/footprint.h>

/* The current rank may change it in this turn. */
void outside_change(void);
/* It has opened something through which it may so use it, in this turn and in each that follows. */
void outside_open(thing_use_t use);

#endif
