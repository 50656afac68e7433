/* Spawns that need a file of this machine. */
#include "conformance/tests/support/simulate.h"

#include <unistd.h>

TEST(a_hostfile_is_read_as_people_write_it)
{
    char path[] = "/tmp/hostfile.XXXXXX";
    int file = mkstemp(path);
    assert_true(dprintf(file, "\xef\xbb\xbfnode3 SLOTS=1\r\n\r\n# spare\r\n  node2 # big\r\n") > 0);
    close(file);
    char *yaml = mem_format("%srows: [{name: temporary, path: %s}]\n", DOCUMENT("hostfile"), path);
    assert_passes(yaml);
    unlink(path);
    free(yaml);
}
