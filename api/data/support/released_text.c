#include "api/data/support/released_text.h"

#include <time.h>

#define NO_PREFIX " "

enum { DATE_SIZE = 26 }; /* what asctime_r writes */

void released_text_directives(pmix_info_directives_t directives, bytes_t *out)
{
    if (directives & PMIX_INFO_QUALIFIER) {
        bytes_print(out, "QUALIFIER");
        return;
    }
    bytes_print(out, "%s%s%s", directives & PMIX_INFO_REQD ? "REQUIRED" : "OPTIONAL",
                directives & PMIX_INFO_REQD_PROCESSED ? ":PROCESSED" : "",
                directives & PMIX_INFO_ARRAY_END ? ":END" : "");
}

static void print_rank(pmix_rank_t rank, bytes_t *out)
{
    if (rank >= PMIX_RANK_VALID && constant_short_name(type_of(PMIX_PROC_RANK)->names, rank))
        bytes_print(out, "PMIX_RANK_");
    item_print(PMIX_PROC_RANK, &rank, out);
}

static void print_date(const time_t *time, bytes_t *out)
{
    struct tm date;
    char text[DATE_SIZE];
    if (gmtime_r(time, &date) && strftime(text, sizeof(text), "%a %b %e %T %Y", &date))
        bytes_print(out, "%s", text);
}

/* NULL unless the type has a function that names its values. */
static const char *name_of(pmix_data_type_t id, const void *item)
{
    switch (id) {
    case PMIX_BOOL:
        return *(const bool *)item ? "TRUE" : "FALSE";
    case PMIX_STRING:
        return *(char *const *)item ? *(char *const *)item : "NULL pointer";
    case PMIX_STATUS:
        return PMIx_Error_string(*(const pmix_status_t *)item);
    case PMIX_SCOPE:
        return PMIx_Scope_string(*(const pmix_scope_t *)item);
    case PMIX_DATA_RANGE:
        return PMIx_Data_range_string(*(const pmix_data_range_t *)item);
    case PMIX_PROC_STATE:
        return PMIx_Proc_state_string(*(const pmix_proc_state_t *)item);
    case PMIX_JOB_STATE:
        return PMIx_Job_state_string(*(const pmix_job_state_t *)item);
    case PMIX_LINK_STATE:
        return PMIx_Link_state_string(*(const pmix_link_state_t *)item);
    default:
        return NULL;
    }
}

static void print_plain(pmix_data_type_t id, const void *item, bytes_t *out)
{
    const char *name = name_of(id, item);
    const struct timeval *time = item;
    if (name)
        bytes_print(out, "%s", name);
    else if (id == PMIX_BYTE)
        bytes_print(out, "%x", *(const uint8_t *)item);
    else if (id == PMIX_PERSIST)
        bytes_print(out, "%u", *(const pmix_persistence_t *)item);
    else if (id == PMIX_FLOAT)
        bytes_print(out, "%f", *(const float *)item);
    else if (id == PMIX_DOUBLE)
        bytes_print(out, "%f", *(const double *)item);
    else if (id == PMIX_TIME)
        print_date(item, out);
    else if (id == PMIX_TIMEVAL)
        bytes_print(out, "%ld.%06ld", time->tv_sec, time->tv_usec);
    else if (id == PMIX_PROC_RANK)
        print_rank(*(const pmix_rank_t *)item, out);
    else if (id == PMIX_INFO_DIRECTIVES)
        released_text_directives(*(const pmix_info_directives_t *)item, out);
    else
        item_print(id, item, out);
}

static void print_array(const pmix_data_array_t *array, const char *prefix, bytes_t *out)
{
    const type_t *type = type_of(array->type);
    bytes_print(out, "Type: %s\tSize: %zu", PMIx_Data_type_string(array->type), array->size);
    for (size_t i = 0; type && array->array && i < array->size; i++) {
        bytes_print(out, "\n%s", prefix);
        released_text_item(array->type, (const char *)array->array + i * type->size, prefix, out);
    }
}

static void print_envar(const pmix_envar_t *envar, bytes_t *out)
{
    bytes_print(out, "Name: %s\tValue: %s\tSeparator: %c", envar->envar ? envar->envar : "NULL",
                envar->value ? envar->value : "NULL", envar->separator ? envar->separator : ' ');
}

static void print_typed(pmix_data_type_t id, const void *item, const char *prefix, bytes_t *out)
{
    bytes_print(out, "Data type: %s%s", PMIx_Data_type_string(id), id == PMIX_UNDEF ? "" : "\t");
    if (id == PMIX_UNDEF)
        return;
    if (!item) {
        bytes_print(out, "Value: NULL pointer");
    } else if (id == PMIX_DATA_ARRAY) {
        print_array(item, prefix, out);
    } else if (id == PMIX_BYTE_OBJECT) {
        bytes_print(out, "Size: %zu", ((const pmix_byte_object_t *)item)->size);
    } else if (id == PMIX_ENVAR) {
        print_envar(item, out);
    } else {
        bytes_print(out, "Value: ");
        print_plain(id, item, out);
    }
}

static void print_info(const pmix_info_t *info, const char *prefix, bytes_t *out)
{
    bytes_print(out, "KEY: %.*s\n%s\t", PMIX_MAX_KEYLEN, PMIx_Get_attribute_name(info->key),
                prefix);
    released_text_item(PMIX_INFO_DIRECTIVES, &info->flags, prefix, out);
    bytes_print(out, "\n%s\t", prefix);
    released_text_item(PMIX_VALUE, &info->value, prefix, out);
}

void released_text_item(pmix_data_type_t id, const void *item, const char *prefix, bytes_t *out)
{
    const pmix_proc_t *proc = item;
    const pmix_value_t *value = item;
    prefix = prefix ? prefix : NO_PREFIX;
    bytes_print(out, "%s", prefix);
    if (item && id == PMIX_PROC) {
        bytes_print(out, "PROC: %.*s:", PMIX_MAX_NSLEN, proc->nspace);
        print_rank(proc->rank, out);
    } else if (item && id == PMIX_VALUE) {
        bytes_print(out, "PMIX_VALUE: ");
        released_text_item(value->type, value_item(value), NULL, out);
    } else if (item && id == PMIX_INFO) {
        print_info(item, prefix, out);
    } else {
        print_typed(id, item, prefix, out);
    }
}

void released_text_proc(const pmix_proc_t *proc, bytes_t *out)
{
    if (!proc) {
        bytes_print(out, "[NO-NAME]");
        return;
    }
    bytes_print(out, "[%.*s,", PMIX_MAX_NSLEN, proc->nspace);
    item_print(PMIX_PROC_RANK, &proc->rank, out);
    bytes_print(out, "]");
}

static void print_list(const char *label, char **words, bytes_t *out)
{
    bytes_print(out, "\n    %s:%s", label, words ? "" : "\n        NONE");
    for (size_t i = 0; words && words[i]; i++)
        bytes_print(out, "\n        %s[%zu]: %s", label, i, words[i]);
}

void released_text_app(const pmix_app_t *app, bytes_t *out)
{
    bytes_print(out, "CMD: %s", app->cmd ? app->cmd : "NULL");
    print_list("ARGV", app->argv, out);
    print_list("ENV", app->env, out);
    bytes_print(out, "\n    CWD: %s\n    MAXPROCS: %d\n    INFO:%s", app->cwd ? app->cwd : "NULL",
                app->maxprocs, app->info ? "" : " NONE");
    for (size_t i = 0; app->info && i < app->ninfo; i++) {
        bytes_print(out, "\n        INFO[%zu]: ", i);
        released_text_item(PMIX_INFO, &app->info[i], NULL, out);
    }
}
