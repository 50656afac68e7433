/* Monitoring a file for signs of life. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include <sys/stat.h>

/* A text that changes with each sign of life that is watched for; by default, modification. */
static const char *signs_of_life(const char *path, host_infos_t info)
{
    struct stat file = {0};
    bool size = find_info(info, PMIX_MONITOR_FILE_SIZE),
         access = find_info(info, PMIX_MONITOR_FILE_ACCESS),
         modify = find_info(info, PMIX_MONITOR_FILE_MODIFY) || (!size && !access);
    stat(path, &file);
    return text("%lld %ld.%ld %ld.%ld", (long long)file.st_size * size,
                (long)file.st_atime * access, file.st_atim.tv_nsec * access,
                (long)file.st_mtime * modify, file.st_mtim.tv_nsec * modify);
}

/* Raises the request's event once the file has been still for too long. */
void *watch_file(void *argument)
{
    const host_request_t *request = argument;
    const pmix_info_t *monitor = find_info(request->info, "arg.monitor")->data.darray->array;
    const char *path = monitor->value.data.string, *seen = signs_of_life(path, request->info);
    long drops = find_number(request->info, PMIX_MONITOR_FILE_DROPS, 0);
    for (long missed = 0; missed <= drops;) {
        const char *before = seen;
        pause_for((double)find_number(request->info, PMIX_MONITOR_FILE_CHECK_TIME, 1));
        seen = signs_of_life(path, request->info);
        missed = strcmp(seen, before) == 0 ? missed + 1 : 0;
    }
    const case_process_t *requester = &processes[request->process];
    pmix_status_t code = find_info(request->info, "arg.error")->data.status;
    host_infos_t info = event_info();
    add_info(&info, PMIX_MONITOR_FILE, string(path));
    if (find_info(request->info, PMIX_MONITOR_ID))
        add_info(&info, PMIX_MONITOR_ID, *find_info(request->info, PMIX_MONITOR_ID));
    raise_event(code ? code : PMIX_MONITOR_FILE_ALERT, proc(requester->nspace, requester->rank),
                (pmix_data_range_t)find_number(request->info, PMIX_RANGE, PMIX_RANGE_NAMESPACE),
                info);
    return NULL;
}
