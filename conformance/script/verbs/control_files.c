/* Files for clean-ups and monitors to act on. They make no PMIx call.
 *
 * A name is relative to one folder: in the simulator's file system, or on a real target in the
 * temporary folder that is removed with the run. One that ends in a slash is a folder. */
#include "conformance/script/verbs/control_files.h"

#include "sim/cluster/files.h"

#include "conformance/system/paths.h"
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define SIMULATED_FOLDER "/scratch"

enum { NAME, BYTES };

static files_t *simulated(const act_t *act)
{
    return act->executor->ops->files ? act->executor->ops->files(act->executor) : NULL;
}

bool file_name_is_inside(const char *name)
{
    char *padded = mem_format("/%s/", name);
    bool inside = *name && *name != '/' && !strstr(padded, "/../") && !strstr(padded, "/./") &&
                  !strstr(name, "//");
    free(padded);
    return inside;
}

char *file_folder(act_t *act)
{
    const char *parent = simulated(act) ? "" : getenv("TMPDIR");
    if (simulated(act) || (parent && strstr(parent, "/pmixsim.")))
        return mem_format("%s" SIMULATED_FOLDER, parent);
    act->observation->declined = mem_strdup("the process does not have the run's temporary folder");
    return NULL;
}

/* Without a slash at its end. NULL, and the step says why, if there is no place for it. */
static char *path_of(act_t *act, bool *is_folder)
{
    const char *name = act_string(act, NAME);
    if (!file_name_is_inside(name)) {
        observe_complaint(act->observation, "\"%s\" is not a name inside the run's folder", name);
        return NULL;
    }
    *is_folder = name[strlen(name) - 1] == '/';
    char *parent = file_folder(act),
         *path =
             parent ? mem_format("%s/%.*s", parent, (int)(strlen(name) - *is_folder), name) : NULL;
    free(parent);
    return path;
}

static bool write_simulated(files_t *files, const char *path, bool is_folder, uint32_t bytes)
{
    file_t *file = files_make(files, path, is_folder);
    if (file && !is_folder) {
        file->size += bytes;
        file->modified++;
        file->accessed += !bytes;
    }
    return file;
}

bool file_write_real(const char *path, bool is_folder, uint32_t bytes)
{
    struct stat about;
    char *folder =
        is_folder ? mem_strdup(path) : mem_format("%.*s", (int)(strrchr(path, '/') - path), path);
    /* A failure shows in what follows. */
    free(make_folders(folder, S_IRWXU));
    free(folder);
    if (is_folder)
        return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return false;
    bool written = bytes ? fstat(fd, &about) == 0 && ftruncate(fd, about.st_size + bytes) == 0
                         : futimens(fd, NULL) == 0;
    return close(fd) == 0 && written;
}

bool file_write(const act_t *act, const char *path, bool is_folder, uint32_t bytes)
{
    return simulated(act) ? write_simulated(simulated(act), path, is_folder, bytes)
                          : file_write_real(path, is_folder, bytes);
}

bool file_exists(const act_t *act, const char *path)
{
    return simulated(act) ? files_find(simulated(act), path) != NULL : access(path, F_OK) == 0;
}

/* Makes it, and the folders above, and adds the bytes; none only sets its times. The value is its
 * path. */
static pmix_status_t write_file(act_t *act)
{
    bool is_folder;
    char *path = path_of(act, &is_folder);
    uint32_t bytes = (uint32_t)act_integer(act, BYTES, 1);
    bool written = path && file_write(act, path, is_folder, bytes);
    if (written)
        PMIx_Value_load(&act->observation->value, path, PMIX_STRING);
    free(path);
    return written ? PMIX_SUCCESS : PMIX_ERROR;
}

static pmix_status_t find_file(act_t *act)
{
    bool is_folder;
    char *path = path_of(act, &is_folder);
    bool found = path && file_exists(act, path);
    free(path);
    return found ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND;
}

VERB(write_file, PMIx_Init, write_file, 0, NULL, YIELDS(YIELD_VALUE),
     NEEDED("name", PARAM_VALUE, PMIX_STRING), PARAM("bytes", PARAM_VALUE, PMIX_UINT32));
VERB(find_file, PMIx_Init, find_file, 0, NULL, STATUS_ONLY,
     NEEDED("name", PARAM_VALUE, PMIX_STRING));
