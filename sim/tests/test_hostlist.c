#include "api/tests/unit.h"
#include "sim/cluster/hostlist.h"

TEST(host_lists_expand_as_in_slurm)
{
    static const char *const rows[][2] = {
        {"a, b", "a b"},
        {"n[08-10,7]", "n08 n09 n10 n7"},
        {"r[1-2]n[1-2]", "r1n1 r1n2 r2n1 r2n2"},
        {"n[1", "a [ is not closed"},
        {"n[2-1]", "a range runs backwards"},
        {"a,,b", "a name is empty"},
        {"n[]", "brackets take numbers and ranges, as in [1-4,7]"},
        {"a/b", "a name may hold only letters, digits and - _ ."},
        {"n[1-999999999]", "it names more nodes than the limit"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char **names = NULL;
        size_t count = 0;
        bytes_t all = {0};
        const char *problem = hostlist_expand(rows[i][0], 8, &names, &count);
        for (size_t n = 0; n < count; n++) {
            bytes_join(&all, " ", names[n]);
            free(names[n]);
        }
        assert_string_equal(problem ? problem : all.data, rows[i][1]);
        free(all.data);
        free(names);
    }
}
