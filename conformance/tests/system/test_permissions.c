/* The permissions of what the command makes. */
#include "conformance/tests/support/shell.h"

TEST(new_files_and_folders_have_what_the_umask_allows)
{
    assert_string_equal(
        shell(0,
              "cd $T; for mask in 002 027; do umask $mask; pmixsim lesson 1 $mask//in/ >/dev/null; "
              "stat -c %a $mask $mask/in $mask/in/*; done | xargs"),
        "775 775 664 750 750 640\n");
}
