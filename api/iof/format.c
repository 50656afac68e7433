#include "api/iof/format.h"
#include "api/core/library.h"
#include "api/core/port_io.h"

static const char *channel_name(pmix_iof_channel_t channel)
{
    if (channel & PMIX_FWD_STDOUT_CHANNEL)
        return "stdout";
    return channel & PMIX_FWD_STDERR_CHANNEL ? "stderr" : "stddiag";
}

static void add_escaped(bytes_t *out, const char *data, size_t size)
{
    for (const unsigned char *at = (const unsigned char *)data; size--; at++)
        if (strchr("<>&\"\n\r\t", *at) && *at)
            bytes_print(out, "&#%d;", *at);
        else /* XML has no way to write the other control characters. */
            bytes_add(out, *at < ' ' ? (const unsigned char *)"?" : at, 1);
}

static void add_time(bytes_t *out, const char *before, const char *after)
{
    bytes_print(out, "%s%llu.%06llu%s", before, (unsigned long long)(port_now() / SECOND),
                (unsigned long long)(port_now() % SECOND), after);
}

static void add_element(const iof_source_t *origin, bool timed, const char *data, size_t size,
                        bytes_t *out)
{
    bytes_print(out, "<%s nspace=\"", channel_name(origin->channel));
    add_escaped(out, origin->source.nspace, strlen(origin->source.nspace));
    bytes_print(out, "\" rank=\"%u\"", origin->source.rank);
    if (timed)
        add_time(out, " timestamp=\"", "\"");
    bytes_print(out, ">");
    add_escaped(out, data, size);
    bytes_print(out, "</%s>\n", channel_name(origin->channel));
}

void iof_format(iof_source_t *origin, infos_t directives, infos_t info, const char *data,
                size_t size, bytes_t *out)
{
#define ASKED(key) (infos_flag(directives, key) || infos_flag(info, key))
    bool tagged = ASKED(PMIX_IOF_TAG_OUTPUT), ranked = ASKED(PMIX_IOF_RANK_OUTPUT),
         timed = ASKED(PMIX_IOF_TIMESTAMP_OUTPUT);
    if (size && ASKED(PMIX_IOF_XML_OUTPUT)) {
        add_element(origin, timed, data, size, out);
        return;
    }
#undef ASKED
    while (size) {
        const char *end = memchr(data, '\n', size);
        size_t length = end ? (size_t)(end + 1 - data) : size;
        if (!origin->mid_line && timed)
            add_time(out, "[", "]");
        if (!origin->mid_line && tagged)
            bytes_print(out, "[%s,%u]", origin->source.nspace, origin->source.rank);
        else if (!origin->mid_line && ranked)
            bytes_print(out, "[%u]", origin->source.rank);
        if (!origin->mid_line && (tagged || ranked || timed))
            bytes_print(out, "<%s>: ", channel_name(origin->channel));
        bytes_add(out, data, length);
        origin->mid_line = !end;
        data += length;
        size -= length;
    }
}

/* Diagnostics go with errors. */
static pmix_iof_channel_t destination(const iof_source_t *origin, infos_t directives)
{
    return origin->channel & PMIX_FWD_STDOUT_CHANNEL ||
                   infos_flag(directives, PMIX_IOF_MERGE_STDERR_STDOUT)
               ? PMIX_FWD_STDOUT_CHANNEL
               : PMIX_FWD_STDERR_CHANNEL;
}

static void fill_pattern(const char *pattern, const pmix_proc_t *source, bytes_t *path)
{
    for (; *pattern; pattern++)
        if (pattern[0] != '%' || (pattern[1] != 'n' && pattern[1] != 'r'))
            bytes_add(path, pattern, 1);
        else if (*++pattern == 'n')
            bytes_print(path, "%s", source->nspace);
        else
            bytes_print(path, "%u", source->rank);
}

bool iof_write_files(const iof_source_t *origin, infos_t directives, const bytes_t *text)
{
    const char *file = infos_string(directives, PMIX_IOF_OUTPUT_TO_FILE),
               *folder = infos_string(directives, PMIX_IOF_OUTPUT_TO_DIRECTORY);
    const pmix_proc_t *source = &origin->source;
    bytes_t path = {0};
    if (!file && !folder)
        return true;
    if (folder)
        bytes_print(&path, "%s/%s/rank.%u/", folder, source->nspace, source->rank);
    else if (infos_flag(directives, PMIX_IOF_FILE_PATTERN))
        fill_pattern(file, source, &path);
    else
        bytes_print(&path, "%s.%s.%u", file, source->nspace, source->rank);
    bytes_print(&path, "%s%s", folder ? "" : ".", channel_name(destination(origin, directives)));
    if (text->size)
        port_file_append(path.data, text->data, text->size);
    free(path.data);
    return !infos_flag(directives, PMIX_IOF_FILE_ONLY);
}

void iof_write_own(const iof_source_t *origin, infos_t directives, const bytes_t *text)
{
    if (text->size)
        port_write(destination(origin, directives), text->data, text->size);
}
