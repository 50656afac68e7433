/* Each rank's message catalogs: its text domain, and what it has bound domains to. They are in
 * place only for its turns. */
#include "sim/program/preload/state/state.h"

#include <libintl.h>

#define DEFAULT_DOMAIN "messages"
/* A codeset cannot be unbound, but this one means the locale's, as none does. */
#define LOCALE_CODESET ""

typedef char *bind_domain_fn(const char *domain, const char *value);

/* A domain's folder, or its codeset. */
typedef struct {
    bind_domain_fn *bind;
    char *domain, *value, *outer_value;
} domain_binding_t;

typedef struct {
    char *domain; /* NULL until it has chosen one */
    domain_binding_t *bindings;
    size_t binding_count;
} rank_catalogs_t;

static void release_catalogs(void *part)
{
    rank_catalogs_t *own = part;
    for (size_t i = 0; i < own->binding_count; i++) {
        free(own->bindings[i].domain);
        free(own->bindings[i].value);
        free(own->bindings[i].outer_value);
    }
    free(own->bindings);
    free(own->domain);
}

static rank_catalogs_t *catalogs_of(program_rank_t *rank)
{
    static const part_kind_t kind = {sizeof(rank_catalogs_t), release_catalogs};
    return parts_get(&rank->parts, &kind);
}

static void apply_catalogs(rank_thread_t *thread)
{
    const rank_catalogs_t *own = catalogs_of(thread->rank);
    REAL(textdomain)(own->domain);
    for (size_t i = 0; i < own->binding_count; i++)
        own->bindings[i].bind(own->bindings[i].domain, own->bindings[i].value);
}

static void leave_catalogs(rank_thread_t *thread)
{
    const rank_catalogs_t *own = catalogs_of(thread->rank);
    REAL(textdomain)(DEFAULT_DOMAIN);
    for (size_t i = 0; i < own->binding_count; i++)
        own->bindings[i].bind(own->bindings[i].domain, own->bindings[i].outer_value);
}

static const rank_hooks_t hooks = {.begin_turn = apply_catalogs, .end_turn = leave_catalogs};

STAND_IN char *textdomain(const char *name)
{
    FOR_RANK(textdomain, name);
    rank_catalogs_t *own = catalogs_of(self->rank);
    if (name) {
        char *old = own->domain;
        own->domain = mem_strdup(REAL(textdomain)(name));
        free(old);
        rank_add_hooks(self->rank, &hooks);
    }
    return own->domain ? own->domain : REAL(textdomain)(NULL);
}

/* NULL if the rank has made none. */
static domain_binding_t *find_binding(const rank_catalogs_t *own, bind_domain_fn *bind,
                                      const char *domain)
{
    for (size_t i = 0; i < own->binding_count; i++)
        if (own->bindings[i].bind == bind && strcmp(own->bindings[i].domain, domain) == 0)
            return &own->bindings[i];
    return NULL;
}

static char *bind_for_rank(bind_domain_fn *bind, const char *domain, const char *value)
{
    if (!domain || !*domain)
        return NULL;
    rank_catalogs_t *own = catalogs_of(current_thread->rank);
    domain_binding_t *binding = find_binding(own, bind, domain);
    if (!value)
        return binding ? binding->value : bind(domain, NULL);
    if (!binding) {
        const char *outer = bind(domain, NULL);
        binding = PUSH(own->bindings, own->binding_count);
        *binding = (domain_binding_t){bind, mem_strdup(domain), NULL,
                                      mem_strdup(outer ? outer : LOCALE_CODESET)};
        rank_add_hooks(current_thread->rank, &hooks);
    }
    char *old = binding->value;
    binding->value = mem_strdup(bind(domain, value));
    free(old);
    return binding->value;
}

STAND_IN char *bindtextdomain(const char *domain, const char *folder)
{
    FOR_RANK(bindtextdomain, domain, folder);
    return bind_for_rank(REAL(bindtextdomain), domain, folder);
}

STAND_IN char *bind_textdomain_codeset(const char *domain, const char *codeset)
{
    FOR_RANK(bind_textdomain_codeset, domain, codeset);
    char *bound = bind_for_rank(REAL(bind_textdomain_codeset), domain, codeset);
    return codeset || (bound && strcmp(bound, LOCALE_CODESET) != 0) ? bound : NULL;
}
