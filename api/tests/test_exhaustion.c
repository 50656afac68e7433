/* What hwloc fails to allocate ends the process as our own allocations do. */
#include "api/tests/unit.h"

#include <dlfcn.h>
#include <pmixsim/hardware.h>
#include <sys/wait.h>
#include <unistd.h>

static enum { NOTHING, BITMAPS, RANGES } failing;

/* These two stand in for hwloc's in the whole test program. */
hwloc_bitmap_t hwloc_bitmap_alloc(void)
{
    static __typeof__(hwloc_bitmap_alloc) *real;
    if (!real)
        real = dlsym(RTLD_NEXT, "hwloc_bitmap_alloc");
    return failing == BITMAPS ? NULL : real();
}

int hwloc_bitmap_set_range(hwloc_bitmap_t bitmap, unsigned begin, int end)
{
    static __typeof__(hwloc_bitmap_set_range) *real;
    if (!real)
        real = dlsym(RTLD_NEXT, "hwloc_bitmap_set_range");
    return failing == RANGES ? -1 : real(bitmap, begin, end);
}

static void assert_exhausts(int what, const char *locality)
{
    int ends[2], status;
    char message[64] = "";
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        pmix_locality_t shared;
        dup2(ends[1], STDERR_FILENO);
        failing = what;
        locality_shared(locality, locality, &shared);
        _exit(0);
    }
    close(ends[1]);
    assert_true(read(ends[0], message, sizeof(message) - 1) >= 0);
    close(ends[0]);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_string_equal(message, "pmixsim: out of memory\n");
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 2);
}

TEST(a_bitmap_that_cannot_be_made_is_out_of_memory)
{
    assert_exhausts(BITMAPS, "hwloc:CR0");
}

TEST(a_bitmap_that_cannot_grow_is_out_of_memory_and_no_wrong_answer)
{
    assert_exhausts(RANGES, "hwloc:CR0-900");
    assert_exhausts(RANGES, "hwloc:CR900-");
}
