/* What single verbs need of the harness. */
#include "conformance/reproduce/source/pieces/events.h"
#include "conformance/reproduce/source/pieces/harness.h"

char *file_folder(act_t *act)
{
    return text("%s/scratch", folder);
}

bool file_write(const act_t *act, const char *path, bool is_folder, uint32_t size)
{
    return file_write_real(path, is_folder, size);
}

bool file_exists(const act_t *act, const char *path)
{
    return access(path, F_OK) == 0;
}

bool scripted_reply(const pmix_value_t *given, pmix_status_t *reply)
{
    *reply = given->data.status;
    return given->type == PMIX_STATUS;
}

pmix_fabric_t *script_fabric(step_executor_t *executor, const char *name)
{
    static infos_t fabrics;
    const char *key = name ? name : "";
    if (!infos_find(fabrics, key))
        infos_slot(&fabrics, key)->value.data.ptr =
            LIST(pmix_fabric_t, {.name = mem_strdup(name), .index = SIZE_MAX});
    return infos_find(fabrics, key)->data.ptr;
}

void write_infos(writer_t *out, infos_t infos)
{
    pmix_data_buffer_t buffer = {0};
    PMIx_Data_pack(NULL, &buffer, &infos.count, 1, PMIX_SIZE);
    for (size_t i = 0; i < infos.count; i++)
        PMIx_Data_pack(NULL, &buffer, &infos.items[i], 1, PMIX_INFO);
    out->bytes = (bytes_t){.data = buffer.base_ptr, .size = buffer.bytes_used};
}

reader_t reader_on(const void *data, size_t size)
{
    char *start = keep(data, size);
    return (reader_t){start, start + size, start, size, size};
}

infos_t read_infos(reader_t *in)
{
    infos_t infos = {0};
    pmix_info_t info = {0};
    size_t count = 0;
    PMIx_Data_unpack(NULL, in, &count, &(int32_t){1}, PMIX_SIZE);
    while (infos.count < count) {
        if (PMIx_Data_unpack(NULL, in, &info, &(int32_t){1}, PMIX_INFO) != PMIX_SUCCESS)
            give_up("the library cannot unpack the infos that it has packed");
        infos_append(&infos, &info);
    }
    return infos;
}

bool script_handler_await(act_t *act, const event_filter_t *filter, vtime_t limit)
{
    call_result_t *got = new_result();
    if (await_event(got, filter->handler, NULL, 0, (double)limit / SECOND) != PMIX_SUCCESS)
        return false;
    act->observation->value = *got->value;
    act->observation->values = (infos_t){got->info, got->ninfo};
    return true;
}
