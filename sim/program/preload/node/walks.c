/* The C library's walks over folders, which would otherwise read the real ones. */
#include "sim/program/preload/descriptor_table.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/path.h"

#include <dirent.h>
#include <fts.h>
#include <ftw.h>
#include <glob.h>

#define SCANS(name, name_at, entry)                                                                \
    STAND_IN int name_at(int folder, const char *path, struct entry ***list,                       \
                         int (*keep)(const struct entry *),                                        \
                         int (*compare)(const struct entry **, const struct entry **))             \
    {                                                                                              \
        folder = real_descriptor(folder);                                                          \
        return REAL(name_at)(folder, NODE_PATH_AT(folder, path), list, keep, compare);             \
    }                                                                                              \
    STAND_IN int name(const char *path, struct entry ***list, int (*keep)(const struct entry *),   \
                      int (*compare)(const struct entry **, const struct entry **))                \
    {                                                                                              \
        return name_at(AT_FDCWD, path, list, keep, compare);                                       \
    }

SCANS(scandir, scandirat, dirent)
SCANS(scandir64, scandirat64, dirent64)

static void *open_folder(const char *path)
{
    return opendir(path);
}

static struct dirent *read_folder(void *folder)
{
    return readdir(folder);
}

static void close_folder(void *folder)
{
    closedir(folder);
}

STAND_IN int glob(const char *pattern, int flags, int (*failed)(const char *, int), glob_t *found)
{
    if (current_thread && !(flags & GLOB_ALTDIRFUNC)) {
        found->gl_opendir = open_folder;
        found->gl_readdir = read_folder;
        found->gl_closedir = close_folder;
        found->gl_stat = stat;
        found->gl_lstat = lstat;
        flags |= GLOB_ALTDIRFUNC;
    }
    return REAL(glob)(pattern, flags, failed, found);
}

STAND_IN int glob64(const char *pattern, int flags, int (*failed)(const char *, int),
                    glob64_t *found)
{
    return glob(pattern, flags, failed, (glob_t *)found);
}

/* The functions of a thread's innermost walk; one is NULL. */
typedef struct {
    __nftw_func_t visit;
    __ftw_func_t visit_plainly;
    bool changes_folder;
} visitor_t;

static visitor_t *visitor(void)
{
    static const part_kind_t kind = {sizeof(visitor_t), NULL};
    return parts_get(&current_thread->parts, &kind);
}

static int show(const char *path, const struct stat *status, int type, struct FTW *place)
{
    char *name = strdupa(path);
    struct stat shown = *status;
    if (visitor()->changes_folder)
        node_note_working_folder();
    node_show_path(name);
    node_show_owners(&shown.st_uid, &shown.st_gid);
    if (!visitor()->visit)
        return visitor()->visit_plainly(name, &shown, type == FTW_SLN ? FTW_NS : type);
    struct FTW shown_place = {place->base - (int)(strlen(path) - strlen(name)), place->level};
    return visitor()->visit(name, &shown, type, &shown_place);
}

static int walk(const char *path, visitor_t own, int descriptors, int flags)
{
    visitor_t outer = *visitor();
    own.changes_folder = flags & FTW_CHDIR;
    *visitor() = own;
    int result = REAL(nftw)(NODE_PATH(path), show, descriptors, flags);
    if (own.changes_folder)
        node_note_working_folder();
    *visitor() = outer;
    return result;
}

#define WALKS(name, plain_name, visit_type, plain_type)                                            \
    STAND_IN int name(const char *path, visit_type visit, int descriptors, int flags)              \
    {                                                                                              \
        return current_thread                                                                      \
                   ? walk(path, (visitor_t){.visit = (__nftw_func_t)visit}, descriptors, flags)    \
                   : REAL(name)(path, visit, descriptors, flags);                                  \
    }                                                                                              \
    STAND_IN int plain_name(const char *path, plain_type visit, int descriptors)                   \
    {                                                                                              \
        return current_thread                                                                      \
                   ? walk(path, (visitor_t){.visit_plainly = (__ftw_func_t)visit}, descriptors, 0) \
                   : REAL(plain_name)(path, visit, descriptors);                                   \
    }

WALKS(nftw, ftw, __nftw_func_t, __ftw_func_t)
WALKS(nftw64, ftw64, __nftw64_func_t, __ftw64_func_t)

static void require_real(char *const *paths)
{
    char room[PATH_MAX];
    for (; *paths; paths++)
        if (node_path(AT_FDCWD, *paths, room) != *paths)
            rank_refuse("calls fts_open on a virtual folder");
}

/* The C library would change the working folder unseen, and the rank's next turn would find its
 * `fts_accpath` somewhere else. */
#define OPENS_TREE(name, tree, entry)                                                              \
    STAND_IN tree *name(char *const *paths, int options,                                           \
                        int (*compare)(const entry **, const entry **))                            \
    {                                                                                              \
        FOR_RANK(name, paths, options, compare);                                                   \
        require_real(paths);                                                                       \
        return REAL(name)(paths, options | FTS_NOCHDIR, compare);                                  \
    }

OPENS_TREE(fts_open, FTS, FTSENT)
OPENS_TREE(fts64_open, FTS64, FTSENT64)
