/* Where a new event handler goes among the others. */
#include "api/event/handlers.h"

#include <utlist.h>

/* Each category has three tiers: its first handler, the ordinary ones, and its last. Only a tier of
 * ordinary handlers has room for several. */
enum { TIER_FIRST, TIER_SINGLE_CODE = 2, TIER_MULTI_CODE = 5, TIER_DEFAULT = 8, TIER_LAST = 10 };

static bool is_ordinary(unsigned tier)
{
    return tier == TIER_SINGLE_CODE || tier == TIER_MULTI_CODE || tier == TIER_DEFAULT;
}

static unsigned tier_of(const event_handler_t *handler)
{
    infos_t directives = handler->directives;
    unsigned tier = TIER_DEFAULT;
    if (handler->code_count)
        tier = handler->code_count > 1 ? TIER_MULTI_CODE : TIER_SINGLE_CODE;
    if (infos_flag(directives, PMIX_EVENT_HDLR_FIRST))
        return TIER_FIRST;
    if (infos_flag(directives, PMIX_EVENT_HDLR_LAST))
        return TIER_LAST;
    if (infos_flag(directives, PMIX_EVENT_HDLR_FIRST_IN_CATEGORY))
        return tier - 1;
    return infos_flag(directives, PMIX_EVENT_HDLR_LAST_IN_CATEGORY) ? tier + 1 : tier;
}

static event_handler_t *named(event_handler_t *list, const char *name)
{
    for (; list && name; list = list->next) {
        const char *own = infos_string(list->directives, PMIX_EVENT_HDLR_NAME);
        if (own && strcmp(own, name) == 0)
            return list;
    }
    return NULL;
}

static event_handler_t *first_from(event_handler_t *list, unsigned tier)
{
    while (list && list->tier < tier)
        list = list->next;
    return list;
}

/* Finds the handler that the new one goes in front of, or NULL for the end. Beside an ordinary
 * handler it joins that one's tier; otherwise it comes as near as its own tier allows. */
static bool find_beside(event_handler_t *list, event_handler_t *handler, bool before,
                        event_handler_t **next)
{
    event_handler_t *other =
        named(list, infos_string(handler->directives,
                                 before ? PMIX_EVENT_HDLR_BEFORE : PMIX_EVENT_HDLR_AFTER));
    if (!other)
        return false;
    if (is_ordinary(other->tier)) {
        handler->tier = other->tier;
        *next = before ? other : other->next;
        return true;
    }
    *next = first_from(list, handler->tier + before);
    return before == (handler->tier < other->tier);
}

pmix_status_t precedence_insert(event_handler_t **list, event_handler_t *handler)
{
    infos_t directives = handler->directives;
    bool before = infos_find(directives, PMIX_EVENT_HDLR_BEFORE), fits = true;
    handler->tier = tier_of(handler);
    event_handler_t *next = first_from(*list, handler->tier);
    if (!is_ordinary(handler->tier))
        fits = !next || next->tier != handler->tier;
    else if (before || infos_find(directives, PMIX_EVENT_HDLR_AFTER))
        fits = find_beside(*list, handler, before, &next);
    else if (!infos_flag(directives, PMIX_EVENT_HDLR_PREPEND))
        next = first_from(next, handler->tier + 1);
    if (!fits)
        return PMIX_ERR_EVENT_REGISTRATION;
    DL_PREPEND_ELEM(*list, next, handler);
    return PMIX_SUCCESS;
}
