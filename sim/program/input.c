#include "sim/program/input.h"

#include <fcntl.h>
#include <pmixsim/mem.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

static off_t start;    /* in a file, which can be read again as it is */
static int spool = -1; /* what has come from anything else; it is sealed at the end */

void input_keep(void)
{
    if (spool < 0 && (start = lseek(STDIN_FILENO, 0, SEEK_CUR)) < 0)
        spool = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
}

/* By readv, since a simulated program's `read` comes here. */
static ssize_t read_further(void *data, size_t size, off_t offset)
{
    if (fcntl(spool, F_GET_SEALS) & F_SEAL_GROW)
        return 0;
    ssize_t got = readv(STDIN_FILENO, &(struct iovec){data, size}, 1);
    if (got == 0)
        fcntl(spool, F_ADD_SEALS, F_SEAL_GROW);
    else if (got > 0 && pwrite(spool, data, (size_t)got, offset) != got)
        mem_exhausted();
    return got;
}

ssize_t input_read(void *data, size_t size, off_t offset)
{
    if (start >= 0)
        return pread(STDIN_FILENO, data, size, start + offset);
    ssize_t got = pread(spool, data, size, offset);
    if (got != 0 || !size)
        return got;
    /* Another copy may be reading the same part. */
    fcntl(spool, F_SETLKW, &(struct flock){.l_type = F_WRLCK});
    if ((got = pread(spool, data, size, offset)) == 0)
        got = read_further(data, size, offset);
    fcntl(spool, F_SETLK, &(struct flock){.l_type = F_UNLCK});
    return got;
}
