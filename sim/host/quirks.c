/* The releases of OpenPMIx that differ, and the renaming of keys for them. */
#include "sim/host/quirks.h"

/* In our headers each of these keys has two names, and the library has given one a new key. The
 * other members tell which of the two an entry means. */
typedef struct renamed_key {
    const char *ours, *theirs;
    pmix_data_type_t type; /* that its value has, unless PMIX_UNDEF */
    const char *beside;    /* a flag that is set in the same array, unless NULL */
    const char *function;  /* that it is passed to, unless NULL */
} renamed_key_t;

typedef struct renumbered_status {
    pmix_status_t ours, theirs;
} renumbered_status_t;

static const renamed_key_t keys_of_7[] = {
    {PMIX_PROGRESS_THREAD_NAME, "pmix.pthrdnm", .function = "PMIx_Progress_thread_stop"},
    {PMIX_QUERY_SUPPORTED_QUALIFIERS, "pmix.qry.supqual", .type = PMIX_BOOL},
    {PMIX_JOB_CTRL_CHECKPOINT_TIMEOUT, "pmix.jctrl.ckpttime",
     .beside = PMIX_JOB_CTRL_CHECKPOINT_EVENT},
    {PMIX_FABRIC_DEVICE_COORDINATES, "pmix.fabdev.coord", .type = PMIX_GEOMETRY},
    {0},
};

static const renumbered_status_t statuses_of_7[] = {
    {PMIX_ERR_LOST_PRECISION, -202},
    {PMIX_ERR_CHANGE_SIGN, -203},
    {0},
};

/* Every OpenPMIx needs these, and they do no other library any harm. */
#define CAUTIOUS                                                                                   \
    .foreign = true, .keeps_fence_data = true, .frees_group_data = true, .pull_at_once = true,     \
    .host_get_fails_fast = true, .names_tools_itself = true, .resolves_from_bare_answer = true,    \
    .awaits_lost_client = true

/* Newest first. A row holds from its release until the next row's; the last is for all others. */
static const struct {
    unsigned long major, minor;
    quirks_t quirks;
} releases[] = {
    {7,
     0,
     {CAUTIOUS, .module = MODULE_OF_6_1, .surveys_own_node = true, .small_job_segment = true,
      .keys = keys_of_7, .statuses = statuses_of_7}},
    {6,
     1,
     {CAUTIOUS, .module = MODULE_OF_6_1, .surveys_own_node = true, .small_job_segment = true}},
    {6, 0, {CAUTIOUS, .module = MODULE_OF_6_0, .small_job_segment = true}},
    {5,
     0,
     {CAUTIOUS, .module = MODULE_OF_5_0, .destruct_at_once = true, .small_job_segment = true}},
    {0, 0, {CAUTIOUS, .module = MODULE_OF_4_0, .notify_at_once = true}},
};

static const char openpmix_prefix[] = "OpenPMIx ";

bool version_is_openpmix(const char *version)
{
    return version && strncmp(version, openpmix_prefix, strlen(openpmix_prefix)) == 0;
}

quirks_t quirks_of(const char *version)
{
    unsigned long major = 0, minor = 0;
    if (version_is_openpmix(version)) {
        char *end;
        major = strtoul(version + strlen(openpmix_prefix), &end, 10);
        minor = *end == '.' ? strtoul(end + 1, NULL, 10) : 0;
    }
    size_t row = 0;
    while (major < releases[row].major ||
           (major == releases[row].major && minor < releases[row].minor))
        row++;
    return releases[row].quirks;
}

typedef struct {
    const renamed_key_t *keys;
    bool exporting;
    const char *function;
} key_renaming_t;

static bool means(const renamed_key_t *row, const pmix_info_t *info, infos_t among,
                  const char *function)
{
    return PMIX_CHECK_KEY(info, row->ours) && (!row->type || info->value.type == row->type) &&
           (!row->beside || infos_flag(among, row->beside)) &&
           (!row->function || (function && strcmp(row->function, function) == 0));
}

static void rename_within(const key_renaming_t *how, pmix_value_t *value);

static void rename_keys(const key_renaming_t *how, infos_t infos)
{
    for (size_t i = 0; how->keys && i < infos.count; i++) {
        pmix_info_t *info = &infos.items[i];
        for (const renamed_key_t *row = how->keys; row->ours; row++)
            if (how->exporting ? means(row, info, infos, how->function)
                               : PMIX_CHECK_KEY(info, row->theirs))
                PMIx_Load_key(info->key, how->exporting ? row->theirs : row->ours);
        rename_within(how, &info->value);
    }
}

static void rename_within(const key_renaming_t *how, pmix_value_t *value)
{
    size_t count;
    rename_keys(how, infos_in(value));
    pmix_query_t *queries = value_array(value, PMIX_QUERY, &count);
    for (size_t i = 0; i < count; i++)
        rename_keys(how, INFOS(queries[i].qualifiers, queries[i].nqual));
    pmix_data_array_t *arrays = value_array(value, PMIX_DATA_ARRAY, &count);
    for (size_t i = 0; i < count; i++)
        rename_within(how, &(pmix_value_t){.type = PMIX_DATA_ARRAY, .data.darray = &arrays[i]});
}

void quirks_export(const quirks_t *quirks, const char *function, infos_t infos)
{
    rename_keys(&(key_renaming_t){quirks->keys, true, function}, infos);
}

void quirks_import(const quirks_t *quirks, infos_t infos)
{
    rename_keys(&(key_renaming_t){quirks->keys, false, NULL}, infos);
}

void quirks_export_value(const quirks_t *quirks, const char *function, pmix_value_t *value)
{
    rename_within(&(key_renaming_t){quirks->keys, true, function}, value);
}

void quirks_import_value(const quirks_t *quirks, pmix_value_t *value)
{
    rename_within(&(key_renaming_t){quirks->keys, false, NULL}, value);
}

pmix_status_t quirks_import_status(const quirks_t *quirks, pmix_status_t status)
{
    for (const renumbered_status_t *row = quirks->statuses; row && row->ours; row++)
        if (row->theirs == status)
            return row->ours;
    return status;
}
