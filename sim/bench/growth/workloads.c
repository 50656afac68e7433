/* The C side of the growth table: `workloads NAME ROUNDS ITEMS SIZE`. growth_rows.py has the same
 * workloads as scenarios. Each checks what it gets, and a rank that finds anything wrong exits 1.
 */
#include <pmix.h>
#include <semaphore.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __LINE__))
#define OK(call) CHECK((call) == PMIX_SUCCESS)
#define EACH(i, count) for (unsigned i = 0; i < (count); i++)
/* An info that owns nothing. */
#define INFO(name, its_type, member, datum)                                                        \
    (&(pmix_info_t){.key = name, .value = {.type = (its_type), .data.member = (datum)}})
#define FLAG(name) INFO(name, PMIX_BOOL, flag, true)

enum { CODE = 7001, FIRST_OF_MANY_CODES = 70000, HARMLESS_SIGNAL = 28 };

static pmix_proc_t me, job, next, first;
static unsigned ranks, turn, items, size;
static char *text, *program;
static sem_t called;
static pmix_status_t heard_code;
static pmix_rank_t heard_from;

static void fail(const char *condition, int line)
{
    fprintf(stderr, "%s:%u: line %d: %s\n", me.nspace, me.rank, line, condition);
    exit(1);
}

/* Valid until the next call. */
static __attribute__((format(printf, 1, 2))) char *name(const char *format, ...)
{
    static pmix_key_t made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made, sizeof(made), format, arguments);
    va_end(arguments);
    return made;
}

/* A text of `size` bytes that differs with the number. Valid until the next call. */
static char *text_of(unsigned number)
{
    text[sprintf(text, "%010u", number)] = 'x';
    return text;
}

static void fence(void)
{
    OK(PMIx_Fence(NULL, 0, NULL, 0));
}

static void put(const char *key, unsigned number)
{
    OK(PMIx_Put(PMIX_GLOBAL, key, &(pmix_value_t){PMIX_STRING, .data.string = text_of(number)}));
}

static void collect(void)
{
    OK(PMIx_Commit());
    OK(PMIx_Fence(NULL, 0, FLAG(PMIX_COLLECT_DATA), 1));
}

static void get(const pmix_proc_t *proc, const char *key, pmix_info_t *info, unsigned number)
{
    pmix_value_t *value;
    OK(PMIx_Get(proc, key, info, info != NULL, &value));
    CHECK(strcmp(value->data.string, text_of(number)) == 0);
    PMIx_Value_free(value, 1);
}

static uint32_t get_reserved(const pmix_proc_t *proc, const char *key)
{
    pmix_value_t *value;
    OK(PMIx_Get(proc, key, NULL, 0, &value));
    uint32_t number = value->data.uint32;
    PMIx_Value_free(value, 1);
    return number;
}

static void publish(const char *key, unsigned number, const pmix_info_t *directive)
{
    pmix_info_t info[2] = {*INFO("", PMIX_STRING, string, text_of(number))};
    PMIx_Load_key(info[0].key, key);
    if (directive)
        info[1] = *directive;
    OK(PMIx_Publish(info, directive ? 2 : 1));
}

static void look_up(const char *key, unsigned number, const pmix_info_t *directive)
{
    pmix_pdata_t found = {0};
    PMIx_Load_key(found.key, key);
    OK(PMIx_Lookup(&found, 1, directive, directive != NULL));
    CHECK(strcmp(found.value.data.string, text_of(number)) == 0);
    PMIx_Value_destruct(&found.value);
}

/* Every rank by itself. The caller frees the list. */
static pmix_proc_t *everyone(void)
{
    pmix_proc_t *procs = PMIx_Proc_create(ranks);
    EACH(rank, ranks)
    PMIx_Load_procid(&procs[rank], me.nspace, rank);
    return procs;
}

/* This rank and the one that is half of the job away. */
static const pmix_proc_t *pair(void)
{
    static pmix_proc_t procs[2];
    PMIx_Load_procid(&procs[0], me.nspace, me.rank % (ranks / 2));
    PMIx_Load_procid(&procs[1], me.nspace, procs[0].rank + ranks / 2);
    return procs;
}

static void on_event(size_t ref, pmix_status_t code, const pmix_proc_t *source, pmix_info_t *info,
                     size_t ninfo, pmix_info_t *results, size_t nresults,
                     pmix_event_notification_cbfunc_fn_t done, void *cbdata)
{
    heard_code = code;
    heard_from = source->rank;
    done(PMIX_EVENT_ACTION_COMPLETE, NULL, 0, NULL, NULL, cbdata);
    sem_post(&called);
}

static size_t listen_for(pmix_status_t code)
{
    pmix_status_t ref = PMIx_Register_event_handler(&code, 1, NULL, 0, on_event, NULL, NULL);
    CHECK(ref >= 0);
    return (size_t)ref;
}

static void listen_from_the_start(pmix_status_t code)
{
    if (turn == 0) {
        listen_for(code);
        fence();
    }
}

/* The length of the array under the key, at any depth; or 1 for any other value. */
static size_t count_under(const pmix_info_t *info, size_t count, const char *key)
{
    size_t found = 0;
    EACH(i, count)
    {
        const pmix_value_t *value = &info[i].value;
        const pmix_data_array_t *array = value->type == PMIX_DATA_ARRAY ? value->data.darray : NULL;
        if (PMIx_Check_key(info[i].key, key))
            found += array ? array->size : 1;
        else if (array && array->type == PMIX_INFO)
            found += count_under(array->array, array->size, key);
    }
    return found;
}

/* Makes a call whose last arguments are its results, and checks what is under the key. */
#define RESULTS(key, wanted, function, ...)                                                        \
    do {                                                                                           \
        pmix_info_t *results = NULL;                                                               \
        size_t count = 0;                                                                          \
        OK(function(__VA_ARGS__, &results, &count));                                               \
        CHECK(count_under(results, count, key) == (wanted));                                       \
        PMIx_Info_free(results, count);                                                            \
    } while (0)

static void core_init(void)
{
    OK(PMIx_Init(NULL, NULL, 0));
    CHECK(PMIx_Initialized());
    OK(PMIx_Finalize(NULL, 0));
}

static void data_pack(void)
{
    pmix_data_buffer_t buffer = {0};
    EACH(i, items)
    OK(PMIx_Data_pack(NULL, &buffer, &(char *){text_of(i)}, 1, PMIX_STRING));
    EACH(i, items)
    {
        char *unpacked;
        OK(PMIx_Data_unpack(NULL, &buffer, &unpacked, &(int32_t){1}, PMIX_STRING));
        CHECK(strcmp(unpacked, text_of(i)) == 0);
        free(unpacked);
    }
    PMIx_Data_buffer_destruct(&buffer);
}

static void keyval_exchange(void)
{
    put(name("k%u", turn), me.rank);
    collect();
    get(&next, name("k%u", turn), NULL, next.rank);
}

static void keyval_direct(void)
{
    put(name("k%u", turn), me.rank);
    OK(PMIx_Commit());
    fence();
    get(&next, name("k%u", turn), FLAG(PMIX_GET_REFRESH_CACHE), next.rank);
    fence();
}

static void keyval_keys(void)
{
    EACH(i, items)
    put(name("k%u", i), i);
    collect();
    EACH(i, items)
    get(&next, name("k%u", i), NULL, i);
}

static void keyval_wait(void)
{
    if (me.rank == 0) {
        sleep(1);
        put("k", 0);
        OK(PMIx_Commit());
    }
    get(&first, "k", NULL, 0);
}

static void jobinfo_get(void)
{
    CHECK(get_reserved(&job, PMIX_JOB_SIZE) == ranks);
    get_reserved(&job, PMIX_UNIV_SIZE);
    get_reserved(&next, PMIX_HOSTNAME);
    get_reserved(&next, PMIX_LOCAL_RANK);
}

static void jobinfo_resolve(void)
{
    pmix_proc_t *peers;
    size_t count;
    char *nodes;
    OK(PMIx_Resolve_peers(NULL, me.nspace, &peers, &count));
    OK(PMIx_Resolve_nodes(me.nspace, &nodes));
    CHECK(count > 0 && strncmp(nodes, "n1", 2) == 0);
    free(peers);
    free(nodes);
}

static void connect_among(const pmix_proc_t *procs, size_t count)
{
    OK(PMIx_Fence(procs, count, NULL, 0));
    OK(PMIx_Connect(procs, count, NULL, 0));
    OK(PMIx_Disconnect(procs, count, NULL, 0));
}

static void collective_connect(void)
{
    connect_among(&job, 1);
}

static void collective_list(void)
{
    pmix_proc_t *procs = everyone();
    connect_among(procs, ranks);
    free(procs);
}

static void collective_pairs(void)
{
    connect_among(pair(), 2);
}

static void publish_exchange(void)
{
    publish(name("%s.%u", me.nspace, me.rank), me.rank, NULL);
    fence();
    look_up(name("%s.%u", me.nspace, next.rank), next.rank, NULL);
    fence();
    OK(PMIx_Unpublish((char *[]){name("%s.%u", me.nspace, me.rank), NULL}, NULL, 0));
}

static void publish_keys(void)
{
    EACH(i, items)
    publish(name("%u.%u", me.rank, i), i, NULL);
    EACH(i, items)
    look_up(name("%u.%u", me.rank, i), i, NULL);
    EACH(i, items)
    OK(PMIx_Unpublish((char *[]){name("%u.%u", me.rank, i), NULL}, NULL, 0));
}

static void publish_namesakes(void)
{
    const pmix_info_t *range = INFO(PMIX_RANGE, PMIX_DATA_RANGE, range, PMIX_RANGE_PROC_LOCAL);
    publish("k", me.rank, range);
    look_up("k", me.rank, range);
}

static void publish_wait(void)
{
    if (me.rank == 0) {
        sleep(1);
        publish("k", 0, NULL);
    }
    look_up("k", 0, FLAG(PMIX_WAIT));
}

static void on_found(pmix_status_t status, pmix_pdata_t *found, size_t count, void *cbdata)
{
    CHECK(status == PMIX_SUCCESS && count == 1);
    sem_post(&called);
}

/* The answers come in the reverse order. */
static void publish_pending(void)
{
    EACH(i, items)
    OK(PMIx_Lookup_nb((char *[]){name("%u.%u", me.rank, i), NULL}, FLAG(PMIX_WAIT), 1, on_found,
                      NULL));
    EACH(i, items)
    publish(name("%u.%u", me.rank, items - 1 - i), i, NULL);
    EACH(i, items)
    sem_wait(&called);
}

static void query_own_job(char *key, size_t wanted)
{
    pmix_info_t qualifiers[] = {*INFO(PMIX_NSPACE, PMIX_STRING, string, me.nspace),
                                *FLAG(PMIX_QUERY_REFRESH_CACHE)};
    pmix_query_t query = {(char *[]){key, NULL}, qualifiers, 2};
    RESULTS(key, wanted, PMIx_Query_info, &query, 1);
}

static void query_status(void)
{
    query_own_job(PMIX_QUERY_JOB_STATUS, 1);
}

static void query_table(void)
{
    query_own_job(PMIX_QUERY_PROC_TABLE, ranks);
}

static void query_batch(void)
{
    char *keys[] = {PMIX_QUERY_NAMESPACES, NULL};
    pmix_query_t *queries = PMIx_Query_create(items);
    pmix_info_t *qualifiers = PMIx_Info_create(items);
    EACH(i, items)
    {
        qualifiers[i] = *INFO("my.n", PMIX_UINT32, uint32, i);
        queries[i] = (pmix_query_t){keys, &qualifiers[i], 1};
    }
    RESULTS(keys[0], items, PMIx_Query_info, queries, items);
    free(queries);
    free(qualifiers);
}

static void event_neighbour(void)
{
    pmix_info_t info[] = {*INFO(PMIX_EVENT_CUSTOM_RANGE, PMIX_PROC, proc, &next),
                          *INFO("my.text", PMIX_STRING, string, text_of(turn))};
    listen_from_the_start(CODE);
    OK(PMIx_Notify_event(CODE, &me, PMIX_RANGE_CUSTOM, info, 2, NULL, NULL));
    sem_wait(&called);
    CHECK((heard_from + 1) % ranks == me.rank);
}

static void event_broadcast(void)
{
    listen_from_the_start(CODE);
    if (me.rank == 0)
        OK(PMIx_Notify_event(CODE, &me, PMIX_RANGE_NAMESPACE, NULL, 0, NULL, NULL));
    sem_wait(&called);
    CHECK(heard_from == 0);
}

static void event_all(void)
{
    listen_from_the_start(CODE);
    OK(PMIx_Notify_event(CODE, &me, PMIX_RANGE_NAMESPACE, NULL, 0, NULL, NULL));
    EACH(i, ranks)
    sem_wait(&called);
}

static void event_handlers(void)
{
    size_t *refs = calloc(items + 1, sizeof(size_t));
    EACH(i, items)
    refs[i] = listen_for(FIRST_OF_MANY_CODES + (int)i);
    EACH(i, items)
    {
        pmix_status_t code = FIRST_OF_MANY_CODES + (int)i;
        OK(PMIx_Notify_event(code, &me, PMIX_RANGE_PROC_LOCAL, NULL, 0, NULL, NULL));
        sem_wait(&called);
        CHECK(heard_code == code);
    }
    EACH(i, items)
    OK(PMIx_Deregister_event_handler(refs[i], NULL, NULL));
    free(refs);
}

static void construct(const char *group, const pmix_proc_t *procs, size_t length)
{
    RESULTS(PMIX_GROUP_MEMBERSHIP, length, PMIx_Group_construct, group, procs, length,
            FLAG(PMIX_GROUP_ASSIGN_CONTEXT_ID), 1);
}

static void group_construct(void)
{
    pmix_proc_t group;
    PMIx_Load_procid(&group, name("g%s", me.nspace), PMIX_RANK_WILDCARD);
    construct(group.nspace, &job, 1);
    OK(PMIx_Fence(&group, 1, NULL, 0));
    OK(PMIx_Group_destruct(group.nspace, NULL, 0));
}

static void group_list(void)
{
    pmix_proc_t *procs = everyone();
    construct("g", procs, ranks);
    free(procs);
    OK(PMIx_Group_destruct("g", NULL, 0));
}

static void group_pairs(void)
{
    const char *group = name("%s.%u", me.nspace, pair()->rank);
    construct(group, pair(), 2);
    fence();
    OK(PMIx_Group_destruct(group, NULL, 0));
}

static void group_many(void)
{
    EACH(i, items)
    construct(name("g%u", i), &job, 1);
    EACH(i, items)
    OK(PMIx_Group_destruct(name("g%u", i), NULL, 0));
}

static void group_invite(void)
{
    listen_from_the_start(PMIX_GROUP_INVITED);
    if (me.rank == 0) {
        RESULTS(PMIX_GROUP_MEMBERSHIP, ranks, PMIx_Group_invite, "g", &job, 1, NULL, 0);
    } else {
        sem_wait(&called);
        RESULTS(PMIX_GROUP_MEMBERSHIP, ranks, PMIx_Group_join, "g", &first, PMIX_GROUP_ACCEPT, NULL,
                0);
    }
    OK(PMIx_Group_destruct("g", NULL, 0));
}

static void group_leave(void)
{
    construct(name("g%u", turn), &job, 1);
    fence();
    OK(PMIx_Group_leave(name("g%u", turn), NULL, 0));
}

static void spawn(unsigned jobs, unsigned children)
{
    char *arguments[] = {program, "collective.fence", "1", "1", "32", NULL};
    pmix_app_t app = {.cmd = program, .argv = arguments, .maxprocs = (int)children};
    pmix_nspace_t nspace;
    EACH(i, me.rank == 0 ? jobs : 0)
    OK(PMIx_Spawn(NULL, 0, &app, 1, nspace));
}

static void spawn_job(void)
{
    spawn(1, items);
}

static void spawn_many(void)
{
    spawn(items, 100);
}

static void control_log(void)
{
    OK(PMIx_Log(INFO(PMIX_LOG_JOB_RECORD, PMIX_STRING, string, text_of(turn)), 1, NULL, 0));
}

static void control_signal(void)
{
    RESULTS("", 0, PMIx_Job_control, &next, 1,
            INFO(PMIX_JOB_CTRL_SIGNAL, PMIX_INT, integer, HARMLESS_SIGNAL), 1);
    fence();
}

static void control_monitor(void)
{
    pmix_info_t info[] = {*INFO(PMIX_MONITOR_HEARTBEAT_TIME, PMIX_UINT32, uint32, 100),
                          *INFO(PMIX_MONITOR_ID, PMIX_STRING, string, "m")};
    RESULTS("", 0, PMIx_Process_monitor, FLAG(PMIX_MONITOR_HEARTBEAT), CODE, info, 2);
    PMIx_Heartbeat();
    RESULTS("", 0, PMIx_Process_monitor, INFO(PMIX_MONITOR_CANCEL, PMIX_STRING, string, "m"), CODE,
            NULL, 0);
}

static void scheduler_extend(void)
{
    RESULTS("", 0, PMIx_Allocation_request, PMIX_ALLOC_EXTEND,
            INFO(PMIX_ALLOC_TIME, PMIX_UINT32, uint32, 1), 1);
}

static void hardware_local(void)
{
    pmix_topology_t topology = {0};
    pmix_cpuset_t cpuset = {0};
    pmix_device_distance_t *distances;
    size_t count;
    OK(PMIx_Load_topology(&topology));
    OK(PMIx_Get_cpuset(&cpuset, PMIX_CPUBIND_PROCESS));
    OK(PMIx_Compute_distances(&topology, &cpuset, NULL, 0, &distances, &count));
    CHECK(count == 1);
    PMIx_Device_distance_free(distances, count);
    PMIx_Cpuset_destruct(&cpuset);
}

static void hardware_fabric(void)
{
    pmix_fabric_t fabric = {0};
    OK(PMIx_Fabric_register(&fabric, NULL, 0));
    CHECK(fabric.ninfo > 0);
    OK(PMIx_Fabric_deregister(&fabric));
}

static void security_credential(void)
{
    pmix_byte_object_t credential;
    OK(PMIx_Get_credential(NULL, 0, &credential));
    RESULTS(PMIX_USERID, 1, PMIx_Validate_credential, &credential, NULL, 0);
    PMIx_Byte_object_destruct(&credential);
}

static void iof_print(void)
{
    CHECK(puts(text_of(turn)) >= 0);
}

/* The scenario inflicts it after one second, while the others wait for rank 0. */
static void fault(void)
{
    listen_for(PMIX_EVENT_PROC_TERMINATED);
    if (me.rank == 0)
        sleep(2);
    CHECK(PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS);
    PMIx_Finalize(NULL, 0);
    exit(0);
}

// clang-format off
#define ROW(family, workload) {#family "." #workload, family##_##workload}
static const struct {
    const char *name;
    void (*run)(void);
} workloads[] = {
    ROW(core, init), ROW(data, pack), ROW(keyval, exchange), ROW(keyval, direct), ROW(keyval, keys),
    ROW(keyval, wait), ROW(jobinfo, get), ROW(jobinfo, resolve), {"collective.fence", fence},
    ROW(collective, connect), ROW(collective, list), ROW(collective, pairs), ROW(publish, exchange),
    ROW(publish, keys), ROW(publish, namesakes), ROW(publish, wait), ROW(publish, pending),
    ROW(query, status), ROW(query, table), ROW(query, batch), ROW(event, neighbour),
    ROW(event, broadcast), ROW(event, all), ROW(event, handlers), ROW(group, construct),
    ROW(group, list), ROW(group, pairs), ROW(group, many), ROW(group, invite), ROW(group, leave),
    ROW(spawn, job), ROW(spawn, many), ROW(control, log), ROW(control, signal),
    ROW(control, monitor), ROW(scheduler, extend), ROW(hardware, local), ROW(hardware, fabric),
    ROW(security, credential), ROW(iof, print), {"fault", fault}, {NULL, NULL}};

// clang-format on

int main(int argc, char **argv)
{
    size_t row = 0;
    CHECK(argc == 5);
    while (workloads[row].name && strcmp(workloads[row].name, argv[1]) != 0)
        row++;
    CHECK(workloads[row].name);
    unsigned rounds = (unsigned)strtoul(argv[2], NULL, 10);
    items = (unsigned)strtoul(argv[3], NULL, 10);
    size = (unsigned)strtoul(argv[4], NULL, 10);
    program = argv[0];
    CHECK((text = calloc(size + 1, 1)));
    memset(text, 'x', size);
    sem_init(&called, 0, 0);

    OK(PMIx_Init(&me, NULL, 0));
    PMIx_Load_procid(&job, me.nspace, PMIX_RANK_WILDCARD);
    ranks = get_reserved(&job, PMIX_JOB_SIZE);
    PMIx_Load_procid(&first, me.nspace, 0);
    PMIx_Load_procid(&next, me.nspace, (me.rank + 1) % ranks);
    for (turn = 0; turn < rounds; turn++)
        workloads[row].run();
    fence();
    OK(PMIx_Finalize(NULL, 0));
    return 0;
}
