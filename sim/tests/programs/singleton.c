/* A program linked to libpmix.so.2 and started directly is a job of one rank. */
#include <pmix.h>

#include <stdatomic.h>
#include <unistd.h>

static atomic_int published = 1;

static void on_published(pmix_status_t status, void *cbdata)
{
    published = status;
}

int main(void)
{
    pmix_proc_t self;
    pmix_value_t *size = NULL;
    pmix_info_t info;
    pmix_pdata_t found = {.key = "port"};
    if (PMIx_Init(&self, NULL, 0) != PMIX_SUCCESS)
        return 1;
    printf("rank %u\n", self.rank);
    self.rank = PMIX_RANK_WILDCARD;
    if (PMIx_Get(&self, PMIX_JOB_SIZE, NULL, 0, &size) != PMIX_SUCCESS)
        return 1;
    printf("size %u\n", size->data.uint32);
    PMIX_VALUE_RELEASE(size);
    printf("fence %s\n", PMIx_Error_string(PMIx_Fence_nb(NULL, 0, NULL, 0, on_published, NULL)));

    PMIX_INFO_LOAD(&info, "port", "tcp://a", PMIX_STRING);
    if (PMIx_Publish_nb(&info, 1, on_published, NULL) != PMIX_SUCCESS)
        return 1;
    while (published == 1)
        usleep(100);
    PMIX_INFO_DESTRUCT(&info);
    if (PMIx_Lookup(&found, 1, NULL, 0) != PMIX_SUCCESS)
        return 1;
    printf("port %s\n", found.value.data.string);
    PMIX_PDATA_DESTRUCT(&found);
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
