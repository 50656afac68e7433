/* Shows what differs between the profiles. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <pmix_tool.h>
#include <semaphore.h>

static void query(void)
{
    pmix_info_t *results;
    size_t count;
    pmix_query_t namespaces = {.keys = (char *[]){PMIX_QUERY_NAMESPACES, NULL}};
    if (PMIx_Query_info(&namespaces, 1, &results, &count) == PMIX_SUCCESS)
        puts(PMIX_CHECK_KEY(results, PMIX_QUERY_RESULTS) ? "nested" : "flat");
}

static void post(pmix_status_t status, void *semaphore)
{
    sem_post(semaphore);
}

static void await_callback(void)
{
    static sem_t called;
    sem_init(&called, 0, 0);
    PMIx_Fence_nb(NULL, 0, NULL, 0, post, &called);
    sem_wait(&called);
}

static void show(char *text)
{
    printf("%s|\n", text);
    free(text);
}

static void print(void)
{
    pmix_info_t info = {0};
    char *text;
    show(PMIx_Proc_string(&(pmix_proc_t){"job", PMIX_RANK_WILDCARD}));
    PMIx_Info_load(&info, PMIX_JOB_SIZE, &(uint32_t){7}, PMIX_UINT32);
    show(PMIx_Info_string(&info));
    PMIx_Data_print(&text, ">", &(pmix_data_array_t){PMIX_BOOL, 1, &(bool){true}}, PMIX_DATA_ARRAY);
    show(text);
    show(PMIx_App_string(&(pmix_app_t){.cmd = "c", .argv = (char *[]){"x", NULL}, .maxprocs = 2}));
}

static void unload(void)
{
    void *data = NULL;
    puts(PMIx_Error_string(
        PMIx_Value_unload(&(pmix_value_t){.type = PMIX_SIZE}, &data, &(size_t){0})));
    free(data);
}

static void child(void)
{
    printf("%s %d\n", basename(words[0]), word_count);
}

/* The child's arguments are the words that follow. */
static void spawn(void)
{
    PMIx_Spawn(NULL, 0, &(pmix_app_t){.cmd = words[0], .argv = words + 2, .maxprocs = 1}, 1, NULL);
}

static void post_object(size_t handler, pmix_status_t code, const pmix_proc_t *source,
                        pmix_info_t *info, size_t count, pmix_info_t *results, size_t result_count,
                        pmix_event_notification_cbfunc_fn_t done, void *cbdata)
{
    for (size_t i = 0; i < count; i++)
        if (PMIX_CHECK_KEY(&info[i], PMIX_EVENT_RETURN_OBJECT))
            sem_post(info[i].value.data.ptr);
    done(PMIX_EVENT_ACTION_COMPLETE, NULL, 0, NULL, NULL, cbdata);
}

/* It stays until its child, which it names without a folder, has ended. */
static void launch(void)
{
    static sem_t ended;
    pmix_info_t how[3] = {0};
    sem_init(&ended, 0, 0);
    PMIx_Finalize(NULL, 0);
    PMIx_Info_load(&how[0], PMIX_LAUNCHER, NULL, PMIX_BOOL);
    PMIx_Info_load(&how[1], PMIX_TOOL_DO_NOT_CONNECT, NULL, PMIX_BOOL);
    PMIx_Info_load(&how[2], PMIX_EVENT_RETURN_OBJECT, &ended, PMIX_POINTER);
    PMIx_tool_init(&me, how, 2);
    PMIx_Register_event_handler(&(pmix_status_t){PMIX_EVENT_JOB_END}, 1, &how[2], 1, post_object,
                                NULL, NULL);
    char *arguments[] = {basename(words[0]), "child", NULL};
    PMIx_Spawn(NULL, 0, &(pmix_app_t){.cmd = arguments[0], .argv = arguments, .maxprocs = 2}, 1,
               NULL);
    sem_wait(&ended);
    puts("ended");
    PMIx_tool_finalize();
}

static void wait_for_keys(void)
{
    pmix_info_t info = {0};
    pmix_pdata_t keys[] = {{.key = "published"}, {.key = "absent"}};
    if (me.rank) {
        sleep(1);
        PMIx_Info_load(&info, keys[0].key, NULL, PMIX_BOOL);
        PMIx_Publish(&info, 1);
    } else {
        PMIx_Info_load(&info, PMIX_WAIT, &(int){0}, PMIX_INT);
        puts(PMIx_Error_string(PMIx_Lookup(keys, 2, &info, 1)));
        puts(PMIx_Error_string(PMIx_Lookup(keys, 2, NULL, 0)));
    }
    fence();
}

MAIN(BEHAVIOUR(wait_for_keys), BEHAVIOUR(launch), BEHAVIOUR(query), BEHAVIOUR(await_callback),
     BEHAVIOUR(print), BEHAVIOUR(unload), BEHAVIOUR(child), BEHAVIOUR(spawn))
