/* The layouts that pmix_server_module_t has had. It has no size field, and releases have inserted
 * slots as well as appended them, so only the first 28 mean the same everywhere. */
#ifndef PMIXSIM_MODULE_LAYOUT_H
#define PMIXSIM_MODULE_LAYOUT_H

#include <pmix_server.h>

/* Each is named for the first OpenPMIx that had it. Our headers have that of 6.1. */
typedef enum { MODULE_OF_6_1, MODULE_OF_6_0, MODULE_OF_5_0, MODULE_OF_4_0 } module_layout_t;

/* A module in any layout. It ends in empty slots, for a later library that has more. */
typedef struct {
    pmix_server_module_t slots[2];
} padded_module_t;

#define MODULE_HAS(layout, slot) module_has(layout, offsetof(pmix_server_module_t, slot))
bool module_has(module_layout_t layout, size_t our_offset);

/* Lays ours out for another library, without the slots that it lacks. */
padded_module_t module_export(module_layout_t layout, const pmix_server_module_t *ours);
/* The reverse. It reads no more of `theirs` than that layout has. */
pmix_server_module_t module_import(module_layout_t layout, const void *theirs);

#endif
