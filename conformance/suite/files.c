#include "conformance/suite/files.h"

#include <fnmatch.h>
#include <fts.h>
#include <pmix_common.h>
#include <pmixsim/mem.h>

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

char *find_yaml_files(const char *path, char ***paths)
{
    char *error = NULL;
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!walk)
        return mem_format("%s: cannot read it", path);
    for (const FTSENT *entry; !error && (entry = fts_read(walk));) {
        bool is_yaml = fnmatch("[!.]*.y?(a)ml", entry->fts_name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
        /* A link that leads nowhere is kept, so that reading it says so. */
        bool is_file = entry->fts_info == FTS_F || entry->fts_info == FTS_SLNONE;
        if (entry->fts_errno)
            error =
                mem_format("%s: cannot read it: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (entry->fts_level == 0 ? entry->fts_info != FTS_D && entry->fts_info != FTS_DP
                                       : is_file && is_yaml)
            PMIx_Argv_append_nosize(paths, entry->fts_path);
    }
    fts_close(walk);
    return error;
}

static const char *last_parts(const char *path, unsigned parts)
{
    const char *start = path + strlen(path);
    while (start > path && (start[-1] != '/' || --parts))
        start--;
    return start;
}

static int by_last_parts(const void *a, const void *b, void *parts)
{
    return strcmp(last_parts(*(char *const *)a, *(unsigned *)parts),
                  last_parts(*(char *const *)b, *(unsigned *)parts));
}

void sort_by_last_parts(char **paths, unsigned parts)
{
    if (paths)
        qsort_r(paths, (size_t)PMIx_Argv_count(paths), sizeof(*paths), by_last_parts, &parts);
}
