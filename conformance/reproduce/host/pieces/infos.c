/* Growing arrays of infos, and how the daemons hand them to each other. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

void add_info(host_infos_t *list, const char *key, pmix_value_t value)
{
    pmix_info_t *items = realloc(list->items, (list->count + 1) * sizeof(pmix_info_t));
    if (!items)
        give_up("the host is out of memory");
    items[list->count++] = entry(key, value);
    list->items = items;
}

void add_copies(host_infos_t *list, const pmix_info_t *info, size_t ninfo)
{
    for (size_t i = 0; info && i < ninfo; i++) {
        if (info[i].value.type == PMIX_POINTER)
            continue;
        add_info(list, info[i].key, copy_value(&info[i].value));
        list->items[list->count - 1].flags = info[i].flags & ~PMIX_INFO_ARRAY_END;
    }
}

const pmix_value_t *find_info(host_infos_t list, const char *key)
{
    for (size_t i = list.count; i-- > 0;)
        if (strcmp(list.items[i].key, key) == 0)
            return &list.items[i].value;
    return NULL;
}

bool has_flag(host_infos_t list, const char *key)
{
    const pmix_value_t *value = find_info(list, key);
    return value && (value->type == PMIX_UNDEF || (value->type == PMIX_BOOL && value->data.flag));
}

const char *find_string(host_infos_t list, const char *key)
{
    const pmix_value_t *value = find_info(list, key);
    return value && value->type == PMIX_STRING ? value->data.string : NULL;
}

long find_number(host_infos_t list, const char *key, long otherwise)
{
    const pmix_value_t *value = find_info(list, key);
    if (!value)
        return otherwise;
    return value->type == PMIX_UINT8 || value->type == PMIX_DATA_RANGE ? value->data.uint8
                                                                       : value->data.integer;
}

pmix_value_t copied_bytes(const char *data, size_t size)
{
    return (pmix_value_t){PMIX_BYTE_OBJECT, {.bo = {size ? keep(data, size) : NULL, size}}};
}

void post_list(const char *name, host_infos_t list)
{
    pmix_data_buffer_t buffer = {0};
    need(PMIx_Data_pack(NULL, &buffer, &list.count, 1, PMIX_SIZE), "PMIx_Data_pack");
    for (size_t i = 0; i < list.count; i++)
        need(PMIx_Data_pack(NULL, &buffer, &list.items[i], 1, PMIX_INFO), "PMIx_Data_pack");
    post(name, buffer.base_ptr, buffer.bytes_used);
}

bool peek_list(const char *name, host_infos_t *list)
{
    size_t size, count;
    char *data = peek(name, &size);
    if (!data)
        return false;
    pmix_data_buffer_t buffer = {data, data + size, data, size, size};
    need(PMIx_Data_unpack(NULL, &buffer, &count, &(int32_t){1}, PMIX_SIZE), "PMIx_Data_unpack");
    while (count-- > 0) {
        add_info(list, "", (pmix_value_t){0});
        need(PMIx_Data_unpack(NULL, &buffer, &list->items[list->count - 1], &(int32_t){1},
                              PMIX_INFO),
             "PMIx_Data_unpack");
    }
    return true;
}

int lock_posts(void)
{
    int lock = open(text("%s/lock", folder), O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (flock(lock, LOCK_EX) != 0)
        give_up("the host cannot lock a file in %s", folder);
    return lock;
}

void send_message(const char *series, host_infos_t message)
{
    int lock = lock_posts();
    const int *last = peek(series, NULL);
    int number = last ? *last + 1 : 0;
    post_list(text("%s.%d", series, number), message);
    post(series, &number, sizeof(number));
    close(lock);
}

host_infos_t await_message(const char *series, int number)
{
    host_infos_t message = {0};
    const char *name = text("%s.%d", series, number);
    await_post(name, NULL);
    peek_list(name, &message);
    return message;
}
