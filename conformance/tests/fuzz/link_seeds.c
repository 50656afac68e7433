/* Messages of our own daemons. The linker sends calls of controller_receive through here. */
#include "conformance/targets/target.h"
#include "conformance/tests/fuzz/link.h"
#include "sim/host/service.h"

REGISTRY_DECLARE(services);

void __real_controller_receive(controller_t *controller, uint32_t node, blob_t *head,
                               blob_t *payload);

static bool recording;
static link_record_t *recorded;
static size_t recorded_count;

void __wrap_controller_receive(controller_t *controller, uint32_t node, blob_t *head,
                               blob_t *payload)
{
    if (recording) {
        blob_t *marked = blob_new(head->data, head->size);
        marked->data[0] = (char)node;
        *PUSH(recorded, recorded_count) = (link_record_t){marked, counted_hold(payload)};
    }
    __real_controller_receive(controller, node, head, payload);
}

link_record_t *link_record(const scenario_t *scenario, size_t *count)
{
    target_t *simulator = simulator_target(&(simulator_options_t){0});
    outcome_t outcome = {0};
    recorded = NULL;
    recorded_count = 0;
    recording = true;
    simulator->run(simulator, scenario, &(trial_t){.quiet = true}, &outcome);
    recording = false;
    PROMISE(outcome.verdict == VERDICT_PASS && recorded_count);
    outcome_release(&outcome);
    target_free(simulator);
    *count = recorded_count;
    return recorded;
}

static void add_directive(infos_t *directives, const char *key)
{
    const attribute_t *attribute = attribute_with_key(key);
    pmix_data_type_t id = attribute && attribute->type ? attribute->type : PMIX_STRING;
    void *item = value_make(&infos_slot(directives, key)->value, id);
    if (type_of(id)->form <= FORM_UNSIGNED)
        item_set_bits(type_of(id), item, 1);
    else if (id == PMIX_STRING)
        *(char **)item = mem_strdup("n1");
    else if (id == PMIX_PROC)
        PMIx_Load_procid(item, "a", 1);
}

/* False if the head is for another service. */
static bool vary(const fuzz_seeds_t *seeds, const service_t *service, const blob_t *head)
{
    for (const char *const *key = service->attributes; *key; key++) {
        reader_t in = reader_on(head->data, head->size);
        writer_t out = {0};
        read_number(&in, 4);
        if (strcmp(read_string(&in), service->name) != 0)
            return false;
        read_number(&in, 4);
        bytes_add(&out.bytes, head->data, (size_t)(in.at - head->data));
        infos_t directives = read_infos(&in);
        add_directive(&directives, *key);
        write_infos(&out, directives);
        bytes_add(&out.bytes, in.at, (size_t)(in.end - in.at));
        out.bytes.data[1] = 1; /* too long for a frame */
        seeds->input(out.bytes.data, out.bytes.size);
        infos_free(&directives);
        free(out.bytes.data);
    }
    return true;
}

void link_seed_directives(const fuzz_seeds_t *seeds, const link_record_t *records, size_t count)
{
    const service_t *service;
    REGISTRY_EACH (services, service) {
        seeds->word(service->name);
        for (size_t i = 0; service->attributes && i < count; i++)
            if (vary(seeds, service, records[i].head))
                break;
    }
}
