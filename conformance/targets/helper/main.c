/* pmixsim-helper rank|daemon ADDRESS TOKEN INDEX PROFILE LIBRARY [CLIENT-LIBRARY FOLDER WRAPPER]
 * pmixsim-helper program ADDRESS TOKEN INDEX library=[CLIENT-LIBRARY] WORD...
 *
 * A daemon's CLIENT-LIBRARY and WRAPPER are empty if the user has named none. A program's WORDs are
 * those of link/program_words.h. */
#include "conformance/targets/helper/helper.h"
#include "conformance/targets/link/address.h"
#include "conformance/targets/link/program_words.h"
#include "conformance/targets/link/witness.h"
#include "sim/host/tool/tool.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

/* Places in the command line. A program has its client library in place of the profile, and its own
 * words from where the library would be. */
enum { ROLE = 1, ADDRESS, TOKEN, INDEX, PROFILE, LIBRARY, CLIENT_LIBRARY, FOLDER, WRAPPER };

enum { PROGRAM_LIBRARY = PROFILE, PROGRAM_WORDS };

enum { CANNOT_START = 127 }; /* a shell's status for that */

/* Returns NULL, or what is wrong. */
static const char *load(helper_t *helper)
{
    /* A library's own plugins look for its symbols among the global ones. */
    void *library = dlopen(helper->library, RTLD_LAZY | RTLD_GLOBAL);
    if (!library)
        return mem_format("cannot load the library: %s", dlerror());
#define LOOK_UP_FUNCTION(name) helper->api.name = (__typeof__(name) *)dlsym(library, #name);
    PMIX_FUNCTIONS(LOOK_UP_FUNCTION)
    if (!helper->api.PMIx_Init || !helper->api.PMIx_Finalize)
        return mem_format("%s is not a PMIx library: it has no PMIx_Init", helper->library);
    const char *version = helper->api.PMIx_Get_version ? helper->api.PMIx_Get_version() : NULL;
    helper->hello.version = version ? version : "unknown";
    if (strncmp(helper->hello.version, "pmixsim", strlen("pmixsim")) == 0)
        return mem_format("%s is the simulator's own library, which cannot span real processes",
                          helper->library);
    if (helper->hello.daemon && !helper->api.PMIx_server_init)
        return mem_format("%s has no server half; judge it with --launcher and --client-library",
                          helper->library);
    helper_adapt(helper);
    return NULL;
}

/* A rank must be known before, and without, PMIx_Init. */
static const char *identify(hello_t *hello)
{
    static const char *const variables[] = {TOOL_RANK_VARIABLE, "PMIX_RANK", "PMI_RANK",
                                            "FLUX_TASK_RANK", "SLURM_PROCID"};
    const char *nspace =
        getenv(getenv(TOOL_RANK_VARIABLE) ? TOOL_NSPACE_VARIABLE : "PMIX_NAMESPACE");
    hello->nspace = nspace ? mem_strdup(nspace) : "";
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *rank = getenv(variables[i]);
        hello->rank = rank ? (uint32_t)strtoul(rank, NULL, 10) : 0;
        if (rank)
            return NULL;
    }
    return "the process was started without PMIX_RANK in its environment, so not by a PMIx "
           "launcher";
}

static helper_t helper;
static void (*receiver)(frame_kind_t kind, reader_t *body);

static void *read_link(void *unused)
{
    inbox_t inbox = {0};
    frame_kind_t kind;
    reader_t body;
    while (inbox_fill(&inbox, helper.link))
        while (inbox_take(&inbox, SIZE_MAX, &kind, &body) > 0)
            receiver(kind, &body);
    _exit(0);
}

void helper_listen(helper_t *self, void (*receive)(frame_kind_t kind, reader_t *body))
{
    pthread_t thread;
    receiver = receive;
    if (pthread_create(&thread, NULL, read_link, NULL) != 0)
        mem_exhausted();
}

/* What follows the prefix, or NULL if the word does not begin with it. */
static char *after(const char *prefix, char *word)
{
    return strncmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : NULL;
}

/* Sets the variables and the folder, and yields the program's argv; or says why not, and NULL. */
static char **take_program_words(char **given)
{
    char **words = NULL, *value;
    for (; *given; given++) {
        if ((value = after(HELPER_ARG, *given))) {
            PMIx_Argv_append_nosize(&words, value);
        } else if ((value = after(HELPER_ENV, *given))) {
            putenv(value);
        } else if (!(value = after(HELPER_WDIR, *given))) {
            fputs("pmixsim: the launcher does not take \":\" between applications\n", stderr);
            return NULL;
        } else if (chdir(value) != 0 || setenv("PWD", value, true) != 0) {
            fprintf(stderr, "pmixsim: cannot start in %s: %s\n", value, strerror(errno));
            return NULL;
        }
    }
    return words;
}

static int become_program(char **argv)
{
    char **words = take_program_words(argv + PROGRAM_WORDS);
    if (!words)
        return CANNOT_START;
    char **environment = PMIx_Argv_copy(environ);
    witness_preload(&(witness_setup_t){.helper = argv[0],
                                       .address = argv[ADDRESS],
                                       .token = argv[TOKEN],
                                       .job = (uint32_t)strtoul(argv[INDEX], NULL, 10),
                                       .client_library = strchr(argv[PROGRAM_LIBRARY], '=') + 1},
                    &environment);
    execvpe(words[0], words, environment);
    fprintf(stderr, "pmixsim: cannot start %s: %s\n", words[0], strerror(errno));
    return CANNOT_START;
}

int main(int argc, char **argv)
{
    static char hostname[HOST_NAME_MAX + 1];
    if (argc > PROGRAM_WORDS && strcmp(argv[ROLE], "program") == 0 &&
        strchr(argv[PROGRAM_LIBRARY], '='))
        return become_program(argv);
    bool daemon = argc == WRAPPER + 1 && strcmp(argv[ROLE], "daemon") == 0;
    if ((argc != LIBRARY + 1 && !daemon) || !profile_named(argv[PROFILE], &helper.profile)) {
        fputs("pmixsim-helper is started by pmixsim, for --library and --launcher\n", stderr);
        return 2;
    }
    helper.path = argv[0];
    helper.address = argv[ADDRESS];
    helper.token = argv[TOKEN];
    helper.index = (uint32_t)strtoul(argv[INDEX], NULL, 10);
    helper.library = argv[LIBRARY];
    helper.client_library = daemon ? argv[CLIENT_LIBRARY] : NULL;
    helper.folder = daemon ? argv[FOLDER] : NULL;
    helper.wrapper = daemon ? argv[WRAPPER] : NULL;
    gethostname(hostname, sizeof(hostname) - 1);
    helper.hello = (hello_t){.token = helper.token,
                             .daemon = daemon,
                             .index = helper.index,
                             .uid = geteuid(),
                             .gid = getegid(),
                             .nspace = "",
                             .hostname = hostname,
                             .version = ""};
    /* A crash is a verdict, and a core file would be litter. */
    if (!daemon)
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});

    char *problem;
    if ((helper.link = address_connect(helper.address, &problem)) < 0) {
        fprintf(stderr, "pmixsim-helper: %s\n", problem);
        _exit(2);
    }
    if (!(helper.hello.problem = load(&helper)) && !daemon)
        helper.hello.problem = identify(&helper.hello);
    writer_t hello = {0};
    hello_write(&hello, &helper.hello);
    if (!frame_send(helper.link, FRAME_HELLO, &hello))
        _exit(2);
    if (helper.hello.problem) {
        /* Stay until the harness hangs up, or the news of this exit could overtake its cause. */
        for (inbox_t inbox = {0}; inbox_fill(&inbox, helper.link);)
            continue;
        _exit(2);
    }

    helper_catch_crashes(&helper);
    if (daemon)
        node_main(&helper);
    rank_main(&helper);
}
