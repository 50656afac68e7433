/* Opens libraries at run time. What each behaviour requires is what dlopen(3) says of one process.
 */
#include "conformance/tests/simulated/image/libraries/library.h"
#include "conformance/tests/simulated/libc/programs/require.h"
#include "conformance/tests/simulated/programs/behaviours.h"

#include <dlfcn.h>
#include <errno.h>
#include <sys/mman.h>

#define IN(handle, function) ((__typeof__(function) *)dlsym(handle, #function))

const char *late_name(void);
int use_internal(const char *which);

static void *opened;

static void *open_library(const char *name, int flags)
{
    void *handle = dlopen(name, flags);
    if (!handle)
        puts(dlerror());
    REQUIRE(handle);
    return handle;
}

static void *sets_thread_value(void *unused)
{
    int *value = IN(opened, library_thread_value_address)();
    REQUIRE(*value == FIRST_VALUE && value == dlsym(opened, "library_thread_value"));
    *value = -1;
    return NULL;
}

static void keeps_state(void)
{
    opened = open_library(words[2], RTLD_NOW);
    int *value = IN(opened, library_value_address)(),
        *thread_value = IN(opened, library_thread_value_address)();
    pthread_t thread;
    for (int round = 0; round < 2; round++) {
        REQUIRE(*value == FIRST_VALUE && *thread_value == FIRST_VALUE);
        *value = *thread_value = (int)me.rank;
        pthread_create(&thread, NULL, sets_thread_value, NULL);
        pthread_join(thread, NULL);
        REQUIRE(dlopen(words[2], RTLD_NOW) == opened && dlclose(opened) == 0);
        fence();
        REQUIRE(*value == (int)me.rank && *thread_value == (int)me.rank);
        REQUIRE(dlclose(opened) == 0 && !dlopen(words[2], RTLD_NOW | RTLD_NOLOAD));
        opened = open_library(words[2], RTLD_NOW);
        value = IN(opened, library_value_address)();
        thread_value = IN(opened, library_thread_value_address)();
    }
}

static void closes(void)
{
    dlclose(open_library("libneeder.so", RTLD_NOW));
    puts("closed");
    dlclose(open_library("libopener.so", RTLD_NOW | RTLD_NODELETE));
    puts("kept");
}

/* Each opens another library with the same symbols, the last rank none. */
static void sees_only_its_own(void)
{
    static const char *const names[] = {"first", "second"}, *const files[] = {"libfirst.so",
                                                                              "libsecond.so"};
    for (pmix_rank_t turn = 0; turn < 2; turn++) {
        if (me.rank == turn)
            opened = open_library(files[turn], RTLD_LAZY | RTLD_GLOBAL);
        fence();
    }
    if (!opened) {
        REQUIRE(!dlsym(RTLD_DEFAULT, "library_name") &&
                !dlsym(dlopen(NULL, RTLD_NOW), "library_name"));
        REQUIRE(!dlopen("liblate.so", RTLD_NOW));
        REQUIRE(strstr(dlerror(), "liblate.so: undefined symbol: library_name") && !dlerror());
        return;
    }
    REQUIRE(!dlopen(files[1 - me.rank], RTLD_NOW | RTLD_NOLOAD));
    REQUIRE(strcmp(IN(RTLD_DEFAULT, library_name)(), names[me.rank]) == 0);
    REQUIRE(strcmp(IN(opened, library_called_name)(), names[me.rank]) == 0);
    REQUIRE(IN(opened, library_value_address)() == dlsym(opened, "library_value"));
    REQUIRE(strcmp(IN(open_library("liblate.so", RTLD_NOW), late_name)(), names[me.rank]) == 0);
}

static void binds_late(void)
{
    void *late = open_library("liblate.so", RTLD_LAZY),
         *first = open_library("libfirst.so", RTLD_LAZY);
    REQUIRE(!dlsym(RTLD_DEFAULT, "library_name"));
    if (word_count > 2)
        IN(late, late_name)();
    open_library("libfirst.so", RTLD_LAZY | RTLD_NOLOAD | RTLD_GLOBAL);
    REQUIRE(strcmp(IN(late, late_name)(), "first") == 0);
    /* What is bound to a library keeps it open. */
    REQUIRE(dlclose(first) == 0 && dlclose(first) == 0 &&
            dlopen("libfirst.so", RTLD_LAZY | RTLD_NOLOAD));
    void *deep = open_library("libsecond.so", RTLD_NOW | RTLD_DEEPBIND);
    REQUIRE(strcmp(IN(deep, library_called_name)(), "second") == 0);
}

static void searches_from_its_caller(void)
{
    REQUIRE(!dlopen("libhidden.so", RTLD_NOW));
    fence();
    REQUIRE(strcmp(dlerror(),
                   "libhidden.so: cannot open shared object file: No such file or directory") == 0);
    fence();
    void *first = open_library("$ORIGIN/libfirst.so", RTLD_NOW);
    REQUIRE(IN(first, library_open)("libhidden.so"));
    REQUIRE(!dlsym(first, "absent") && strstr(dlerror(), "libfirst.so: undefined symbol: absent"));
}

static void finds_stand_ins(void)
{
    void *pmix = open_library(words[2], RTLD_NOW), *libc = open_library("libc.so.6", RTLD_NOW);
    REQUIRE(IN(pmix, PMIx_Initialized)() &&
            dlvsym(pmix, "PMIx_Init", "PMIX_1") == (void *)PMIx_Init);
    REQUIRE(!dlsym(pmix, "pmix_internal_function") && dlclose(pmix) == 0);
    REQUIRE(IN(libc, getpid)() == getpid());
}

static void uses_internals(void)
{
    printf("%d\n", IN(open_library(words[2], RTLD_NOW), use_internal)(words[3]));
}

static void rewrites_code(void)
{
    const size_t page = (size_t)getpagesize();
    char *own = (char *)rewrites_code, *libc = dlsym(RTLD_DEFAULT, "qsort"),
         *heap = aligned_alloc(page, page);
    REQUIRE(mprotect(own - (size_t)own % page, page, PROT_READ | PROT_WRITE | PROT_EXEC) < 0 &&
            errno == EACCES);
    REQUIRE(mprotect(libc - (size_t)libc % page, page, PROT_READ | PROT_WRITE | PROT_EXEC) < 0 &&
            errno == EACCES);
    REQUIRE(mprotect(heap, page, PROT_READ) == 0 &&
            mprotect(heap, page, PROT_READ | PROT_WRITE) == 0);
    free(heap);
}

static void gives_up_globals(void)
{
    enum { PAGE = 4096 };

    static _Alignas(PAGE) char page[PAGE];
    REQUIRE(madvise(page, PAGE, MADV_WILLNEED) == 0);
    if (strcmp(words[2], "madvise") == 0)
        madvise(page, PAGE, MADV_DONTNEED);
    else if (strcmp(words[2], "munmap") == 0)
        munmap(page, PAGE);
    else
        REQUIRE(mmap(page, PAGE, PROT_WRITE, MAP_FIXED | MAP_SHARED | MAP_ANONYMOUS, -1, 0) ==
                page);
}

static void makes_namespace(void)
{
    dlmopen(LM_ID_NEWLM, "libfirst.so", RTLD_NOW);
}

static void sets_allocator(void)
{
    void (*set)(void *, void *) =
        dlsym(open_library("libjansson.so.4", RTLD_NOW), "json_set_alloc_funcs");
    set((void *)malloc, (void *)free);
}

static void waits_in_library(void)
{
    if (me.rank == 0)
        IN(open_library(words[2], RTLD_NOW), library_fence)(); /* waits_in_library */
    else
        pause();
}

MAIN(BEHAVIOUR(keeps_state), BEHAVIOUR(closes), BEHAVIOUR(sees_only_its_own), BEHAVIOUR(binds_late),
     BEHAVIOUR(searches_from_its_caller), BEHAVIOUR(finds_stand_ins), BEHAVIOUR(uses_internals),
     BEHAVIOUR(rewrites_code), BEHAVIOUR(gives_up_globals), BEHAVIOUR(makes_namespace),
     BEHAVIOUR(sets_allocator), BEHAVIOUR(waits_in_library))
