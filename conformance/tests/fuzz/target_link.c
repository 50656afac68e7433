/* What the harness hears from its helper programs. An input is a stream of frames. Observations are
 * judged, and daemons' messages go to a controller. What follows the last whole frame is the head
 * of one more message, so that a mutation can change its length. */
#include "api/tests/generate.h"
#include "conformance/targets/link/frame.h"
#include "conformance/targets/real/aliases.h"
#include "conformance/tests/fuzz/link.h"

enum { LIMIT = 4096 };

static const scenarios_t *the_scenarios(void)
{
    static scenarios_t *loaded;
    return fuzz_fixture(&loaded, "conformance/tests/fuzz/link.yaml");
}

static bool take_hello(reader_t *body)
{
    const char *start = body->at;
    hello_t hello, again;
    writer_t out = {0};
    if (!hello_read(body, &hello))
        return false;
    hello_write(&out, &hello);
    reader_t in = reader_on(out.bytes.data, out.bytes.size);
    PROMISE(out.bytes.size <= (size_t)(body->at - start) && hello_read(&in, &again));
    PROMISE(strcmp(hello.token, again.token) == 0 && hello.rank == again.rank);
    free(out.bytes.data);
    return true;
}

static void check_round_trip(const observation_t *observation)
{
    observation_t again;
    writer_t out = {0};
    observation_write(&out, observation);
    reader_t in = reader_on(out.bytes.data, out.bytes.size);
    PROMISE(out.status == PMIX_SUCCESS && observation_read(&in, &again) && in.at == in.end);
    PROMISE(again.status == observation->status && again.values.count == observation->values.count);
    PROMISE(item_compare(PMIX_VALUE, &again.value, &observation->value) == 0);
    observation_release(&again);
    free(out.bytes.data);
}

static bool take_observation(reader_t *body)
{
    observation_t observation;
    bool taken = observation_read(body, &observation);
    if (taken) {
        aliases_t aliases = {0};
        check_round_trip(&observation);
        aliases_add(&aliases, "a", "real");
        aliases_from_real(&aliases, verb_named("commit"), NULL, &observation);
        aliases_release(&aliases);
        link_judge(the_scenarios()->items[1], &observation);
    }
    observation_release(&observation);
    return taken;
}

static void take_record(link_host_t *host, blob_t *head, blob_t *payload)
{
    link_host_receive(host, head, payload);
    counted_drop(head);
    counted_drop(payload);
}

static bool take_frame(link_host_t *host, frame_kind_t kind, reader_t *body)
{
    blob_t *head, *payload;
    if (kind == FRAME_HELLO)
        return take_hello(body);
    if (kind == FRAME_RETURNED)
        return take_observation(body);
    if (kind != FRAME_HOST_MESSAGE) {
        link_host_wait(host);
        return true;
    }
    host_message_read(body, &head, &payload);
    take_record(host, head, payload);
    return body->status == PMIX_SUCCESS;
}

static bool run(const char *data, size_t size)
{
    if (fuzz_has_xml(data, size))
        return false;
    link_host_t *host = link_host_new(the_scenarios()->items[0]);
    inbox_t inbox = {0};
    frame_kind_t kind;
    reader_t body;
    bool taken = true;
    for (size_t half = 0; half < 2; half++) {
        bytes_add(&inbox.bytes, data + half * (size / 2), (size + half) / 2);
        while (inbox_take(&inbox, LIMIT, &kind, &body) > 0) {
            PROMISE(body.end == inbox.bytes.data + inbox.taken && inbox.taken <= inbox.bytes.size);
            taken &= take_frame(host, kind, &body);
        }
    }
    if (inbox.taken < size)
        take_record(host, blob_new(data + inbox.taken, size - inbox.taken), NULL);
    link_host_free(host);
    free(inbox.bytes.data);
    return taken;
}

/* Frees the bytes of `body`. */
static void add_frame(writer_t *stream, frame_kind_t kind, writer_t *body)
{
    write_number(stream, body->bytes.size, 4);
    write_number(stream, kind, 1);
    bytes_add(&stream->bytes, body->bytes.data, body->bytes.size);
    free(body->bytes.data);
}

static void seed_frame(const fuzz_seeds_t *seeds, frame_kind_t kind, writer_t *body)
{
    writer_t stream = {0};
    add_frame(&stream, kind, body);
    if (!fuzz_has_xml(stream.bytes.data, stream.bytes.size))
        seeds->input(stream.bytes.data, stream.bytes.size);
    free(stream.bytes.data);
}

static void seed_observations(const fuzz_seeds_t *seeds)
{
    unsigned dice = 1;
    for (pmix_data_type_t id = 0; id != TYPE_KEY; id++) {
        if (!public_type(id))
            continue;
        observation_t observation = {0};
        writer_t body = {0};
        generate(&dice, id, value_make(&observation.value, id), 2);
        PMIx_Value_xfer(&infos_slot(&observation.values, "k")->value, &observation.value);
        infos_add(&observation.publishers, "k", &(pmix_proc_t){"real", 0}, PMIX_PROC);
        observation_write(&body, &observation);
        seed_frame(seeds, FRAME_RETURNED, &body);
        observation_release(&observation);
    }
}

/* Each message is a seed after those that came just before it. */
static void seed_records(const fuzz_seeds_t *seeds, const link_record_t *records, size_t count)
{
    for (size_t last = 0; last < count; last++) {
        writer_t stream = {0};
        for (size_t i = last < 3 ? 0 : last - 3; i <= last; i++) {
            writer_t body = {0};
            write_bytes(&body, records[i].head->data, records[i].head->size);
            if (records[i].payload)
                write_bytes(&body, records[i].payload->data, records[i].payload->size);
            add_frame(&stream, FRAME_HOST_MESSAGE, &body);
        }
        seeds->input(stream.bytes.data, stream.bytes.size);
        free(stream.bytes.data);
    }
}

static void seed(const fuzz_seeds_t *seeds)
{
    writer_t hello = {0};
    size_t count;
    hello_write(&hello, &(hello_t){"token", .nspace = "a", .hostname = "n1", .version = "1"});
    seed_frame(seeds, FRAME_HELLO, &hello);
    seed_observations(seeds);
    link_record_t *records = link_record(the_scenarios()->items[0], &count);
    seed_records(seeds, records, count);
    link_seed_directives(seeds, records, count);
    for (size_t i = 0; i < count; i++) {
        counted_drop(records[i].head);
        counted_drop(records[i].payload);
    }
    free(records);
    for (size_t i = 0; i < attribute_count; i++)
        seeds->word(attribute_table[i].key);
}

static const fuzz_target_t target = {"link", seed, run};
REGISTRY_ADD(fuzz_targets, target);
