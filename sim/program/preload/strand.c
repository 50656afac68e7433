/* How strands wait, wake each other and give way. */
#include "sim/program/preload/guest.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/watchdog.h"

enum { LUMP = 100, INTERPRETER_LUMP = 10000 };

vtime_t strand_now(void)
{
    return engine_now(the_world->engine);
}

visit_t visit_begin(const char *name, const void *site)
{
    visit_t visit = {strand_current, {0}};
    if (visit.strand) {
        visit.outer = visit.strand->in;
        /* One of our functions that calls another is still in the first. */
        if (!visit.outer.name || image_has(site))
            visit.strand->in =
                (whereabouts_t){name, interpreting ? visit.strand->script_site : site};
    }
    return visit;
}

void visit_end(const visit_t *visit)
{
    if (visit->strand)
        visit->strand->in = visit->outer;
}

static void charge(strand_t *strand, uint32_t *calls, uint32_t lump)
{
    if (!strand->in_pmix && ++*calls >= lump)
        strand_wait(strand, &strand->unpaid, strand_now() + lump);
}

void strand_charge(strand_t *strand)
{
    if (interpreting)
        charge(strand, &strand->unheeded, INTERPRETER_LUMP);
    else
        charge(strand, &strand->unpaid, LUMP);
}

static void give_way(strand_t *strand)
{
    charge(strand, &strand->unpaid, LUMP);
    engine_yield(the_world->engine);
}

void strand_give_way(strand_t *strand)
{
    if (!strand->in_pmix && !interpreting && image_has(strand->in.site))
        give_way(strand);
}

void strand_leave_pmix(strand_t *strand)
{
    if (!strand->in_pmix && (interpreting || image_has(strand->in.site)))
        give_way(strand);
}

wait_end_t strand_wait(strand_t *strand, const void *address, vtime_t deadline)
{
    static uint64_t tickets;
    if (!interpreting && !image_has(strand->in.site))
        strand->in.site = image_caller();
    if (deadline != VTIME_FOREVER)
        watchdog_note_poll(strand, deadline);
    strand->awaited = address;
    strand->ticket = tickets++;
    strand->interrupted = false;
    strand->unpaid = strand->unheeded = 0;
    strand->sleeper = engine_any_thread(the_world->engine);
    engine_block_until(the_world->engine, deadline);
    bool woken = !strand->sleeper;
    strand->sleeper = NULL;
    return strand->interrupted ? WAIT_INTERRUPTED : woken ? WAIT_WOKEN : WAIT_TIMED_OUT;
}

static void wake(strand_t *strand)
{
    engine_wake(the_world->engine, strand->sleeper);
    strand->sleeper = NULL;
}

unsigned strands_wake(guest_t *guest, const void *address, unsigned most)
{
    for (unsigned count = 0;; count++) {
        strand_t *first = NULL;
        for (strand_t *strand = &guest->main; strand; strand = strand->next)
            if (strand->sleeper && strand->awaited == address &&
                (!first || strand->ticket < first->ticket))
                first = strand;
        if (!first || count == most)
            return count;
        wake(first);
    }
}

void strand_interrupt(strand_t *strand)
{
    if (!strand->sleeper)
        return;
    strand->interrupted = true;
    wake(strand);
}
