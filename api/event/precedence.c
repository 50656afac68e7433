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

static bool precedes(const event_handler_t *one, const event_handler_t *other)
{
    return one->tier != other->tier ? one->tier < other->tier : one->place < other->place;
}

int precedence_compare(const void *a, const void *b)
{
    const event_handler_t *one = *(event_handler_t *const *)a,
                          *other = *(event_handler_t *const *)b;
    return precedes(other, one) - precedes(one, other);
}

/* The first with that name. */
static const event_handler_t *named(const event_handler_t *list, const char *name)
{
    const event_handler_t *first = NULL;
    for (; list && name; list = list->next) {
        const char *own = infos_string(list->directives, PMIX_EVENT_HDLR_NAME);
        if (own && strcmp(own, name) == 0 && (!first || precedes(list, first)))
            first = list;
    }
    return first;
}

/* Beside an ordinary handler the new one joins that one's tier; otherwise it comes as near as its
 * own tier allows. */
static bool place_beside(precedence_t *order, event_handler_t *handler, bool before)
{
    const event_handler_t *other =
        named(order->handlers, infos_string(handler->directives, before ? PMIX_EVENT_HDLR_BEFORE
                                                                        : PMIX_EVENT_HDLR_AFTER));
    if (!other)
        return false;
    if (!is_ordinary(other->tier)) {
        handler->place = before ? ++order->last_place : --order->first_place;
        return before == (handler->tier < other->tier);
    }
    handler->tier = other->tier;
    handler->place = other->place + !before;
    for (event_handler_t *later = order->handlers; later; later = later->next)
        later->place += later->place >= handler->place;
    order->last_place++;
    return true;
}

pmix_status_t precedence_insert(precedence_t *order, event_handler_t *handler)
{
    infos_t directives = handler->directives;
    bool before = infos_find(directives, PMIX_EVENT_HDLR_BEFORE), fits = true;
    handler->tier = tier_of(handler);
    if (!is_ordinary(handler->tier))
        fits = !(order->used_tiers & 1U << handler->tier);
    else if (before || infos_find(directives, PMIX_EVENT_HDLR_AFTER))
        fits = place_beside(order, handler, before);
    else if (infos_flag(directives, PMIX_EVENT_HDLR_PREPEND))
        handler->place = --order->first_place;
    else
        handler->place = ++order->last_place;
    if (!fits)
        return PMIX_ERR_EVENT_REGISTRATION;
    order->used_tiers |= 1U << handler->tier;
    DL_APPEND(order->handlers, handler);
    return PMIX_SUCCESS;
}

void precedence_remove(precedence_t *order, event_handler_t *handler)
{
    order->used_tiers &= ~(1U << handler->tier);
    DL_DELETE(order->handlers, handler);
}
