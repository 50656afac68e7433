#include <pmixsim/module_layout.h>

#include <string.h>

#define AT(slot) offsetof(pmix_server_module_t, slot)

enum { SLOT = sizeof(void (*)(void)), COMMON = AT(tool_connected2), MOST_LATER_SLOTS = 4 };

/* Where our layout has the slots that follow the common ones. Each list ends with 0. */
static const size_t later_slots[][MOST_LATER_SLOTS + 1] = {
    [MODULE_OF_6_1] = {AT(tool_connected2), AT(log2), AT(session_control), AT(resource_block)},
    [MODULE_OF_6_0] = {AT(session_control), AT(resource_block)},
    [MODULE_OF_5_0] = {AT(session_control)},
    [MODULE_OF_4_0] = {0},
};

bool module_has(module_layout_t layout, size_t our_offset)
{
    for (const size_t *offset = later_slots[layout]; *offset; offset++)
        if (*offset == our_offset)
            return true;
    return our_offset < COMMON;
}

padded_module_t module_export(module_layout_t layout, const pmix_server_module_t *ours)
{
    padded_module_t theirs = {0};
    memcpy(&theirs, ours, COMMON);
    for (size_t i = 0; later_slots[layout][i]; i++)
        memcpy((char *)&theirs + COMMON + i * SLOT, (const char *)ours + later_slots[layout][i],
               SLOT);
    return theirs;
}

pmix_server_module_t module_import(module_layout_t layout, const void *theirs)
{
    pmix_server_module_t ours = {0};
    memcpy(&ours, theirs, COMMON);
    for (size_t i = 0; later_slots[layout][i]; i++)
        memcpy((char *)&ours + later_slots[layout][i], (const char *)theirs + COMMON + i * SLOT,
               SLOT);
    return ours;
}
