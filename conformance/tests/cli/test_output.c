/* Output that cannot be written is an error, and spoils no file. */
#include "conformance/tests/support/shell.h"

#include <endian.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <pmixsim/mem.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define RACE "$BUILD/share/pmixsim/scenarios/examples/race.yaml"
#define RESULT "cd $T; pmixsim check put --format json --output in.json; "

static const char *const reporting[] = {"run lesson:1",
                                        "explain lesson:1",
                                        "explain ranges",
                                        "explain put.reserved-key",
                                        "explore lesson:1 --runs 2",
                                        "check put",
                                        "check put --jobs 2",
                                        "list cases put",
                                        "report in.json"};
static const char *const printing[] = {"--help",          "--version", "help manual",
                                       "help completion", "lesson 1",  "lesson 1 --format html"};

/* Runs `form` for each of the commands as $c, in $T. Each must exit with 2 and name the cause. */
static void assert_all_refused(const char *const *commands, size_t count, const char *form,
                               const char *cause)
{
    bytes_t script = {0};
    bytes_print(&script, RESULT "for c in");
    for (size_t i = 0; i < count; i++)
        bytes_print(&script, " '%s'", commands[i]);
    bytes_print(&script,
                "; do said=$( (%s) 2>&1); s=$?; case $s$said in 2*'%s'*) ;; "
                "*) echo \"$c: $s: $said\";; esac; done; ls | grep part; true",
                form, cause);
    assert_string_equal(shell(0, script.data), "");
    free(script.data);
}

TEST(a_standard_output_that_is_full_closed_or_unread_is_an_error)
{
    const char *const ways[][2] = {
        {"pmixsim $c >/dev/full", "standard output: No space"},
        {"pmixsim $c >&-", "standard output: Bad file"},
        {"rm -f p; mkfifo p; exec 3<>p 4>p 3<&-; pmixsim $c >&4 2>e; s=$?; "
         "[ -s e ] || echo in silence; exit $s",
         "in silence"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        assert_all_refused(reporting, COUNT_OF(reporting), ways[i][0], ways[i][1]);
        assert_all_refused(printing, COUNT_OF(printing), ways[i][0], ways[i][1]);
    }
}

TEST(a_report_that_cannot_be_written_is_an_error_and_the_older_one_stays)
{
    const char *const ways[][2] = {
        {"pmixsim $c --output /dev/full", "/dev/full: No space"},
        {"pmixsim $c --output no/r", "no/r: No such file"},
        {"echo old >r; (ulimit -f 0; pmixsim $c --output r); s=$?; grep -qx old r && exit $s",
         "File too large"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_all_refused(reporting, COUNT_OF(reporting), ways[i][0], ways[i][1]);
}

TEST(so_it_is_with_every_other_file)
{
    const char *const commands[] = {"run lesson:1 --trace", "check put --trace",
                                    "check put --write-expect", "explore " RACE " --save"};
    const char *const ways[][2] = {
        {"eval pmixsim $c /dev/full", "/dev/full: No space"},
        {"eval pmixsim $c no/r", "no/r: No such file"},
        {"eval pmixsim $c .", ".: Is a directory"},
        {"eval pmixsim $c '\"\"'", "No such file"},
        {"echo '# old' >r; (ulimit -f 0; eval pmixsim $c r); s=$?; grep -qx '# old' r && exit $s",
         "File too large"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_all_refused(commands, COUNT_OF(commands), ways[i][0], ways[i][1]);
}

TEST(a_lesson_and_its_page_are_whole_or_not_there)
{
    assert_string_equal(shell(0, "cd $T; (ulimit -f 1; pmixsim lesson 1); echo $?; ls"), "2\n");
    assert_string_equal(
        shell(0, "cd $T; pmixsim lesson 1 --format html >/dev/null; echo old "
                 ">>01-put-commit-fence.html; "
                 "(ulimit -f 8; pmixsim lesson 1 --format html); echo $?; tail -qn 1 *.html*"),
        "2\nold\n");
    assert_contains(shell_errors(), "File too large");
    shell(2, "pmixsim lesson all /dev/null/lessons");
}

TEST(a_run_without_room_for_its_own_records_is_no_verdict)
{
    assert_contains(shell(2, "ulimit -f 1; pmixsim explain lesson:1"), "File too large");
    shell(2, "ulimit -f 1; pmixsim check put --jobs 2");
}

TEST(a_closed_standard_output_does_not_become_another_file)
{
    assert_string_equal(shell(0, "cd $T; pmixsim run lesson:1 --trace a >/dev/null; "
                                 "pmixsim run lesson:1 --trace b >&-; echo $?; cmp a b"),
                        "2\n");
    shell(0, "pmixsim run lesson:1 --output $T/r >&- && test -s $T/r");
}

TEST(a_replaced_file_keeps_its_permissions_and_a_log_is_not_replaced)
{
    assert_string_equal(
        shell(0, "cd $T; touch r; chmod 640 r; pmixsim list lessons --output r; stat -c %a r"),
        "640\n");
    assert_string_equal(
        shell(0, "cd $T; echo old >log; pmixsim list lessons --output /dev/stdout >>log; "
                 "head -n 1 log; grep -c put-commit-fence log"),
        "old\n1\n");
    assert_string_equal(shell(0, "cd $T; echo old >r; chmod 444 r; [ -w r ] || "
                                 "{ pmixsim list lessons --output r; [ $? = 2 ]; } && cat r"),
                        "old\n");
}

/* A folder's default ACL takes the place of the umask. This one shuts out all but the group. */
TEST(a_new_file_has_the_permissions_that_its_folder_gives)
{
    const struct {
        struct posix_acl_xattr_header header;
        struct posix_acl_xattr_entry entries[3];
    } acl = {{htole32(POSIX_ACL_XATTR_VERSION)},
             {{.e_tag = htole16(ACL_USER_OBJ), .e_perm = htole16(S_IRWXO)},
              {.e_tag = htole16(ACL_GROUP_OBJ), .e_perm = htole16(S_IRWXO)},
              {.e_tag = htole16(ACL_OTHER)}}};

    char folder[] = "/tmp/pmixsim-acl-XXXXXX";
    assert_non_null(mkdtemp(folder));
    bool has_acl = setxattr(folder, "system.posix_acl_default", &acl, sizeof(acl), 0) == 0;
    char *command = mem_format(
        "cd %s; umask 022; pmixsim list lessons --output r; stat -c %%a r; rm r", folder);
    const char *mode = shell(0, command);
    rmdir(folder);
    free(command);
    assert_string_equal(mode, has_acl ? "660\n" : "644\n");
}

TEST(two_spellings_of_one_file_are_refused)
{
    assert_string_equal(shell(0, "cd $T; pmixsim run lesson:1 --output r --trace ./r; echo $?; ls"),
                        "2\n");
    assert_contains(shell_errors(), "named for two outputs");
}
