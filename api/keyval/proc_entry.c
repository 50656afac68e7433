#include "api/keyval/proc_entry.h"

void proc_data_write(writer_t *out, const char *key, pmix_scope_t scope, infos_t qualifiers,
                     const pmix_value_t *value)
{
    write_string(out, key);
    write_number(out, scope, sizeof(uint8_t));
    size_t start = write_open(out);
    if (qualifiers.count)
        write_infos(out, qualifiers);
    write_close(out, start);
    start = write_open(out);
    write_item(out, PMIX_VALUE, value);
    write_close(out, start);
}

bool proc_entry_read(reader_t *in, proc_data_entry_t *entry)
{
    if (in->at == in->end)
        return false;
    entry->start = in->at;
    entry->key = read_string(in);
    entry->scope = (pmix_scope_t)read_number(in, sizeof(uint8_t));
    entry->qualifiers = read_bytes(in, &entry->qualifiers_size);
    entry->value = read_bytes(in, &entry->value_size);
    entry->end = in->at;
    return entry->key && in->status == PMIX_SUCCESS;
}

void proc_entries_export(const char *bytes, size_t size, writer_t *out)
{
    reader_t in = reader_on(bytes, size);
    for (proc_data_entry_t entry; proc_entry_read(&in, &entry);) {
        if (entry.scope == PMIX_LOCAL) {
            write_string(out, entry.key);
            write_number(out, entry.scope, sizeof(uint8_t));
            write_bytes(out, entry.qualifiers, entry.qualifiers_size);
            write_bytes(out, NULL, 0);
        } else if (entry.scope != PMIX_INTERNAL) {
            bytes_add(&out->bytes, entry.start, (size_t)(entry.end - entry.start));
        }
    }
}

bool proc_entry_replaces(const proc_data_entry_t *entry, const proc_data_entry_t *earlier)
{
    return entry->scope == earlier->scope && entry->qualifiers_size == earlier->qualifiers_size &&
           strcmp(entry->key, earlier->key) == 0 &&
           (!entry->qualifiers || !earlier->qualifiers ||
            memcmp(entry->qualifiers, earlier->qualifiers, entry->qualifiers_size) == 0);
}
