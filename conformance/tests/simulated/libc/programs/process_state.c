/* In most of these, two ranks set something differently, meet, and look at it again. */
#include "conformance/tests/simulated/libc/programs/require.h"

#include <arpa/inet.h>
#include <error.h>
#include <fcntl.h>
#include <fenv.h>
#include <grp.h>
#include <libintl.h>
#include <locale.h>
#include <netdb.h>
#include <printf.h>
#include <pwd.h>
#include <search.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <syslog.h>
#include <wchar.h>
#include <xmmintrin.h>

enum { DAY = 86400, HOUR = 3600 };

static void in_thread(void *(*start)(void *))
{
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, start, NULL) == 0 && pthread_join(thread, NULL) == 0);
}

static void masks(void)
{
    struct stat status;
    char *name = BY_RANK("first", "second");
    fence();
    if (me.rank == 0)
        REQUIRE(umask(077) == 022);
    fence();
    REQUIRE(close(creat(name, 0666)) == 0 && stat(name, &status) == 0);
    REQUIRE((status.st_mode & 0777) == BY_RANK(0600, 0644));
}

static void *follows_rank_locale(void *unused)
{
    REQUIRE(MB_CUR_MAX == BY_RANK(1, 6) && uselocale(NULL) == LC_GLOBAL_LOCALE);
    return NULL;
}

static void locales(void)
{
    wchar_t letter;
    if (me.rank)
        SAME(setlocale(LC_CTYPE, "C.UTF-8"), "C.UTF-8");
    REQUIRE(!setlocale(LC_ALL, "nowhere"));
    fence();
    SAME(setlocale(LC_CTYPE, NULL), BY_RANK("C", "C.UTF-8"));
    SAME(setlocale(LC_NUMERIC, NULL), "C");
    char *whole = strdup(setlocale(LC_ALL, NULL));
    REQUIRE(setlocale(LC_ALL, "C") && MB_CUR_MAX == 1 && setlocale(LC_ALL, whole));
    free(whole);
    uselocale(newlocale(LC_ALL_MASK, BY_RANK("C.UTF-8", "C"), NULL));
    in_thread(follows_rank_locale);
    fence();
    REQUIRE(MB_CUR_MAX == BY_RANK(6, 1));
    uselocale(newlocale(LC_ALL_MASK, "C.UTF-8", NULL));
    REQUIRE(mbrtowc(&letter, BY_RANK("\xc3", "\xc2"), 1, NULL) == (size_t)-2);
    fence();
    REQUIRE(mbrtowc(&letter, "\xa9", 1, NULL) == 1 && letter == BY_RANK(0xe9, 0xa9));
}

static void catalogs(void)
{
    textdomain(BY_RANK("first", "second"));
    const char *folder = bindtextdomain("both", BY_RANK("/first", "/second"));
    if (me.rank)
        REQUIRE(bindtextdomain("one", "/one") && bind_textdomain_codeset("one", "UTF-16"));
    fence();
    SAME(textdomain(NULL), BY_RANK("first", "second"));
    SAME(folder, BY_RANK("/first", "/second"));
    SAME(bindtextdomain("both", NULL), folder);
    SAME(bindtextdomain("one", NULL), BY_RANK(bindtextdomain("unbound", NULL), "/one"));
    REQUIRE(!bind_textdomain_codeset("one", NULL) == !me.rank);
}

static void *inherits_rounding(void *unused)
{
    REQUIRE(fegetround() == BY_RANK(FE_TONEAREST, FE_UPWARD));
    fesetround(FE_DOWNWARD);
    return NULL;
}

static void floats(void)
{
    volatile double one = 1, zero = 0;
    volatile long double long_zero = 0;
    REQUIRE(!fetestexcept(FE_ALL_EXCEPT));
    if (me.rank) {
        fesetround(FE_UPWARD);
        feenableexcept(FE_DIVBYZERO);
        _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    }
    fence();
    if (!me.rank)
        REQUIRE(one / zero > 1 && long_zero / long_zero != 0);
    in_thread(inherits_rounding);
    PMIx_Put(PMIX_GLOBAL, "third", &(pmix_value_t){PMIX_DOUBLE, .data.dval = 1.0 / 3});
    PMIx_Commit();
    fence();
    REQUIRE(fetestexcept(FE_ALL_EXCEPT) == BY_RANK(FE_DIVBYZERO | FE_INVALID, 0));
    REQUIRE(fegetround() == BY_RANK(FE_TONEAREST, FE_UPWARD));
    REQUIRE(_MM_GET_FLUSH_ZERO_MODE() == BY_RANK(_MM_FLUSH_ZERO_OFF, _MM_FLUSH_ZERO_ON));
}

static void zones(void)
{
    struct tm parts;
    time_t noon = DAY / 2;
    setenv("TZ", BY_RANK("AAA3", "BBB-2"), true);
    tzset();
    fence();
    SAME(tzname[0], BY_RANK("AAA", "BBB"));
    REQUIRE(timezone == BY_RANK(3 * HOUR, -2 * HOUR));
    REQUIRE(localtime_r(&noon, &parts)->tm_hour == BY_RANK(9, 14));
    const char *text = ctime(&noon);
    fence();
    SAME(text, BY_RANK("Thu Jan  1 09:00:00 1970\n", "Thu Jan  1 14:00:00 1970\n"));
}

static void results(void)
{
    int point, sign;
    const struct tm *date = gmtime(&(time_t){BY_RANK(0, DAY)});
    const char *unknown = strerror(BY_RANK(1000, 1001)),
               *digits = ecvt(me.rank + 1, 2, &point, &sign),
               *address = inet_ntoa((struct in_addr){htonl(me.rank)}), *code = l64a(me.rank + 2);
    const struct passwd *user = getpwuid(BY_RANK(0, getuid()));
    const struct group *group = getgrgid(BY_RANK(0, getgid()));
    REQUIRE(hcreate(4) && hsearch((ENTRY){"key", BY_RANK("first", "second")}, ENTER));
    error_message_count = me.rank;
    h_errno = BY_RANK(TRY_AGAIN, NO_DATA);
    fence();
    REQUIRE(date->tm_mday == BY_RANK(1, 2) && h_errno == BY_RANK(TRY_AGAIN, NO_DATA));
    REQUIRE(error_message_count == me.rank);
    SAME(unknown, BY_RANK("Unknown error 1000", "Unknown error 1001"));
    SAME(digits, BY_RANK("10", "20"));
    SAME(address, BY_RANK("0.0.0.0", "0.0.0.1"));
    SAME(code, BY_RANK("0", "1"));
    REQUIRE(user->pw_uid == BY_RANK(0, getuid()) && group->gr_gid == BY_RANK(0, getgid()));
    SAME(hsearch((ENTRY){"key", NULL}, FIND)->data, BY_RANK("first", "second"));
}

static void users(void)
{
    char text[BUFSIZ];
    struct passwd entry, *found;
    REQUIRE(getpwuid_r(getuid(), &entry, text, sizeof(text), &found) == 0 && found);
    SAME(entry.pw_name, getlogin());
    REQUIRE(getpwnam(entry.pw_name)->pw_uid == getuid() && !getpwnam("no such user"));
    REQUIRE(getpwuid_r(getuid(), &entry, text, 2, &found) == ERANGE && !found);
    uid_t first = getpwent()->pw_uid;
    fence();
    printf("%s %u %u\n", getlogin(), first, getpwent()->pw_uid);
}

static void generators(void)
{
    static char table[64], other_table[64];
    struct random_data expected = {0};
    unsigned short parameters[] = {5, 0, 0, BY_RANK(2, 3), 0, 0, 0}, x[] = {0, 1, 0};
    int32_t number;
    char *old = initstate(me.rank + 2, table, sizeof(table));
    lcong48(parameters);
    fence();
    initstate_r(me.rank + 2, other_table, sizeof(other_table), &expected);
    REQUIRE(random_r(&expected, &number) == 0 && random() == number);
    REQUIRE(jrand48(x) == BY_RANK(2, 3) && seed48(x)[0] == 5);
    REQUIRE(setstate(old) == table);
}

static void entropy(void)
{
    unsigned number;
    char file[] = "fileXXXXXX.c", folder[] = "folderXXXXXX";
    REQUIRE(mkstemps(file, 2) >= 0 && mkdtemp(folder) && getentropy(&number, sizeof(number)) == 0);
    REQUIRE(mkstemp((char[]){"fileXXX"}) == -1 && errno == EINVAL);
    printf("name %s\nname %s\nnumber %x\nnumber %x\n", file, folder, number, arc4random());
}

static void limits(void)
{
    struct rlimit before, now;
    getrlimit(RLIMIT_NOFILE, &before);
    fence();
    if (me.rank) {
        REQUIRE(setrlimit(RLIMIT_NOFILE, &(struct rlimit){20, 30}) == 0 && nice(3) == 3);
        REQUIRE(setrlimit(RLIMIT_NOFILE, &before) == -1 && errno == EPERM);
        REQUIRE(prctl(PR_SET_NAME, "renamed") == 0 && prctl(PR_SET_DUMPABLE, 0) == 0);
    }
    fence();
    char name[16];
    REQUIRE(getrlimit(RLIMIT_NOFILE, &now) == 0 && now.rlim_cur == BY_RANK(before.rlim_cur, 20));
    REQUIRE(getpriority(PRIO_PROCESS, 0) == BY_RANK(0, 3));
    REQUIRE(prctl(PR_GET_DUMPABLE) == BY_RANK(1, 0) && prctl(PR_GET_NAME, name) == 0);
    SAME(name, BY_RANK("process_state", "renamed"));
}

static void variables(void)
{
    if (me.rank == 0) {
        SAME(strtok(getenv("LIST"), ":"), "a");
        REQUIRE(clearenv() == 0 && setenv("NEW", "1", true) == 0);
    }
    fence();
    SAME(getenv(BY_RANK("NEW", "LIST")), BY_RANK("1", "a:b"));
    REQUIRE(!getenv(BY_RANK("LIST", "NEW")));
    setenv("BRIEF", "1", true);
    char **array = environ;
    REQUIRE(unsetenv("BRIEF") == 0 && setenv("BRIEF", "2", true) == 0 && environ == array);
}

static int print_word(FILE *stream, const struct printf_info *info, const void *const *arguments)
{
    return fprintf(stream, "word");
}

static int take_nothing(const struct printf_info *info, size_t count, int *types, int *sizes)
{
    return 0;
}

static void prints(void)
{
    if (me.rank)
        register_printf_specifier('o', print_word, take_nothing);
    openlog(BY_RANK("first", "second"), LOG_PERROR, LOG_USER);
    setlogmask(LOG_UPTO(BY_RANK(LOG_INFO, LOG_ERR)));
    fence();
    syslog(LOG_INFO, "note");
    syslog(LOG_ERR, "%o", 8);
}

static void say_status(int status, void *name)
{
    printf("%s %u %d\n", (char *)name, me.rank, status);
}

static void say_quick(void)
{
    printf("quick %u\n", me.rank);
    fflush(stdout);
}

static void leaves(void)
{
    on_exit(say_status, "plain");
    at_quick_exit(say_quick);
    fence();
    PMIx_Finalize(NULL, 0);
    if (me.rank)
        quick_exit(0);
    exit(256);
}

static void limits_memory(void)
{
    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
}

static void lists_services(void)
{
    getservent();
}

static void shrinks_heap(void)
{
    sbrk(-1);
}

static void reads_past_arguments(void)
{
    for (char **entry = words + word_count + 1; *entry; entry++)
        if (strstr(*entry, "PMIX_RANK=") == *entry)
            puts(*entry);
}

static void assigns_streams(void)
{
    char text[16] = "";
    if (me.rank)
        stdout = fmemopen(text, sizeof(text), "w");
    fence();
    printf("from %u\n", me.rank);
    REQUIRE(fclose(stdout) == 0);
    SAME(text, BY_RANK("", "from 1\n"));
}

static void writes_wide(void)
{
    FILE *file = tmpfile();
    int number = 0;
    REQUIRE(fwprintf(file, L"%d", 42) == 2 && putwc(L'7', file) == L'7');
    rewind(file);
    REQUIRE(fwscanf(file, L"%d", &number) == 1 && number == 427);
    if (strcmp(words[2], "wprintf") == 0)
        wprintf(L"lost");
    putwc(L'x', stderr);
}

/* Each maps over what it has reserved. With a word, then over what rank 0 has. */
static void maps_fixed(void)
{
    enum { SIZE = 1 << 16, FLAGS = MAP_PRIVATE | MAP_ANONYMOUS };

    char *place = mmap(NULL, SIZE, PROT_NONE, FLAGS, -1, 0);
    fence();
    REQUIRE(mmap(place, SIZE / 2, PROT_WRITE, FLAGS | MAP_FIXED, -1, 0) == place);
    if (!words[2])
        return;
    FILE *note = fopen(words[2], "a+");
    if (me.rank == 0)
        REQUIRE(fwrite((void *)&place, sizeof(place), 1, note) == 1 && fflush(note) == 0);
    fence();
    REQUIRE(fseek(note, 0, SEEK_SET) == 0 && fread((void *)&place, sizeof(place), 1, note) == 1);
    REQUIRE(mmap(place, SIZE, PROT_WRITE, FLAGS | MAP_FIXED, -1, 0) == place);
}

MAIN(BEHAVIOUR(assigns_streams), BEHAVIOUR(writes_wide), BEHAVIOUR(maps_fixed), BEHAVIOUR(masks),
     BEHAVIOUR(locales), BEHAVIOUR(catalogs), BEHAVIOUR(floats), BEHAVIOUR(zones),
     BEHAVIOUR(results), BEHAVIOUR(users), BEHAVIOUR(generators), BEHAVIOUR(entropy),
     BEHAVIOUR(limits), BEHAVIOUR(variables), BEHAVIOUR(prints), BEHAVIOUR(leaves),
     BEHAVIOUR(limits_memory), BEHAVIOUR(lists_services), BEHAVIOUR(shrinks_heap),
     BEHAVIOUR(reads_past_arguments))
