#include "api/keyval/proc_entry.h"

#include "api/keyval/compact.h"

void proc_data_write(writer_t *out, const char *key, pmix_scope_t scope, infos_t qualifiers,
                     const pmix_value_t *value)
{
    compact_write_run(out, key, strlen(key) + 1);
    write_number(out, scope, sizeof(uint8_t));
    size_t start = compact_open(out);
    if (qualifiers.count)
        write_infos(out, qualifiers);
    compact_close(out, start);
    start = compact_open(out);
    write_item(out, PMIX_VALUE, value);
    compact_close(out, start);
}

bool proc_entry_read(reader_t *in, proc_data_entry_t *entry)
{
    if (in->at == in->end)
        return false;
    entry->start = in->at;
    entry->key = compact_read_text(in);
    entry->scope = (pmix_scope_t)read_number(in, sizeof(uint8_t));
    entry->qualifiers = compact_read_run(in, &entry->qualifiers_size);
    entry->value = compact_read_run(in, &entry->value_size);
    entry->end = in->at;
    return entry->key && in->status == PMIX_SUCCESS;
}

void proc_entries_export(const char *bytes, size_t size, writer_t *out)
{
    reader_t in = reader_on(bytes, size);
    for (proc_data_entry_t entry; proc_entry_read(&in, &entry);) {
        if (entry.scope == PMIX_LOCAL) {
            compact_write_run(out, entry.key, strlen(entry.key) + 1);
            write_number(out, entry.scope, sizeof(uint8_t));
            compact_write_run(out, entry.qualifiers, entry.qualifiers_size);
            compact_write(out, 0);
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
