#include "sim/program/preload/image/call_site.h"

#include "sim/program/preload/image/object.h"
#include "sim/program/runtime.h"

#include <limits.h>
#include <unwind.h>

/* Such a call site's address is that of its text. */
static map_t script_sites_by_place, script_sites;

bool image_has(const void *address)
{
    const object_t *object = object_at(address);
    return object && !object->shared;
}

bool image_has_source(const void *address)
{
    const object_t *object = object_at(address);
    return object && !object->shared && (object->executable || object->has_lines);
}

static _Unwind_Reason_Code look_at(struct _Unwind_Context *frame, void *result)
{
    const void **found = result;
    int faulted = 0; /* so this is the instruction itself, not the one after a call */
    const char *address =
        (const char *)_Unwind_GetIPInfo(frame, &faulted); /* NOLINT(performance-no-int-to-ptr) */
    bool has_source = image_has_source(address);
    if (has_source || (!*found && image_has(address)))
        *found = address + faulted;
    return has_source ? _URC_END_OF_STACK : _URC_NO_REASON;
}

const void *image_caller(void)
{
    const void *found = NULL;
    _Unwind_Backtrace(look_at, (void *)&found);
    return found;
}

const char *image_call_site(const void *address)
{
    static char text[2 * PATH_MAX];
    if (map_get(&script_sites, (const void *)&address, sizeof(address)))
        return address;
    const object_t *object = object_at(address);
    if (!object || object->shared)
        return "";
    snprintf(text, sizeof(text), " at " CALL_SITE_MARK "%tx%s" CALL_SITE_MARK,
             (const char *)address - 1 - object->elf.base, object->path);
    return text;
}

const void *image_script_call_site(const char *place)
{
    char *call_site = map_get(&script_sites_by_place, TEXT_KEY(place));
    if (!call_site) {
        call_site = mem_format(" at %s", place);
        map_put(&script_sites_by_place, TEXT_KEY(place), call_site);
        map_put(&script_sites, (const void *)&call_site, sizeof(call_site), call_site);
    }
    return call_site;
}
