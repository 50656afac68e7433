/* The part of the port through which processes share what is equal among them. */
#ifndef API_CORE_PORT_INTERNED_H
#define API_CORE_PORT_INTERNED_H

#include <pmixsim/intern.h>

/* The one table of all processes of the simulation. */
intern_table_t *port_interned(void) __attribute__((returns_nonnull));

#endif
