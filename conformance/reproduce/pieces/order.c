/* The order of steps among the processes. */
#include "conformance/reproduce/pieces/case.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>

int me;
const char *folder;

/* What all the processes see, in a mapped file. Each of them counts every step, its own or not. Its
 * mark is twice that count during a step, and one more after it. */
static atomic_int *marks, *current_steps, *begun_steps;

/* The marks that each process must reach before the next step starts, and before it may end. */
static int *due, *owed;
/* Seconds that must then pass. */
static double delay;

int verdict(void)
{
    return *outcome;
}

static int open_shared(const char *name, int number)
{
    char path[PATH_MAX];
    snprintf(path, sizeof(path), "%s/%s.%d", folder, name, number);
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        give_up("cannot open %s", path);
    return file;
}

void join(const char *shared_folder, int process)
{
    size_t size = (size_t)(2 * process_count + step_count + 3) * sizeof(atomic_int);
    folder = shared_folder;
    me = process;
    int file = open_shared("marks", 0);
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (ftruncate(file, (off_t)size) != 0 || shared == MAP_FAILED)
        give_up("cannot share a file in %s", folder);
    outcome = shared;
    marks = outcome + 1;
    current_steps = marks + process_count;
    begun_steps = current_steps + process_count + 1;
    due = calloc((size_t)process_count, sizeof(int));
    owed = calloc((size_t)process_count, sizeof(int));
    if (me == process_count)
        return;
    snprintf(self.nspace, sizeof(self.nspace), "%s", processes[me].nspace);
    self.rank = processes[me].rank;
    flock(open_shared("alive", me), LOCK_EX);
    marks[me] = 1;
    watch_signals();
}

const char *launcher_folder(void)
{
    const char *top = getenv("PMIX_SERVER_TMPDIR");
    char *path = text("%s/case-%s", top ? top : "/run/pmixsim", getenv("PMIX_NAMESPACE"));
    mkdir(path, S_IRWXU);
    return path;
}

void join_launched(void)
{
    start_launched();
    join(launcher_folder(), (int)self.rank);
    snprintf(self.nspace, sizeof(self.nspace), "%s", launched_nspace);
}

/* A process holds a lock for as long as it lives. */
bool has_ended(int process)
{
    if (!marks[process] || process == me)
        return false;
    int file = open_shared("alive", process);
    bool ended = flock(file, LOCK_SH | LOCK_NB) == 0;
    close(file);
    return ended;
}

void mark_begun(int number)
{
    begun_steps[number] = true;
}

void expect_begun(int number)
{
    if (!has_begun(number))
        give_up("no handler has taken step %d", number);
}

bool has_begun(int number)
{
    return begun_steps[number];
}

int step_of(int process)
{
    return current_steps[process];
}

static bool has_word(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

bool is_among(int process, const char *who)
{
    return has_word(who, processes[process].name) || has_word(who, processes[process].nspace);
}

static void await_turn(void)
{
    double start = now();
    alarm(0);
    for (int other = 0; other < process_count; other++) {
        while (marks[other] < due[other] && !verdict() && !has_ended(other)) {
            if (!marks[other] && now() - start > patience)
                give_up("%s has not started on this node", processes[other].name);
            pause_since(start);
        }
        if (verdict())
            _exit(verdict());
        if (marks[other] < owed[other] && has_ended(other) && marks[other] < owed[other])
            fail("%s has ended too early, at step %d", processes[other].name, current_steps[other]);
    }
    pause_for(delay);
}

bool step(int number, const char *who, int how)
{
    static int count;
    bool mine = is_among(me, who);
    marks[me] = 2 * count++ + 1;
    if (mine) {
        await_turn();
        current_steps[me] = current_steps[process_count] = number;
        begun_steps[number] = true;
        marks[me] = 2 * count;
        begin_step(number);
    }
    delay = 0;
    for (int process = 0; process < process_count; process++) {
        if (is_among(process, who))
            due[process] = 2 * count + !(how & BACKGROUND);
        if (has_word(who, processes[process].name) && !(how & MAY_END))
            owed[process] = 2 * count + 1;
    }
    return mine;
}

/* The process takes no more steps, but stays until the others have taken theirs. */
static void on_allowed_hang(int number)
{
    marks[me] = INT_MAX;
    for (int other = 0; other < process_count; other++)
        due[other] = marks[other] ? INT_MAX : 0;
    await_turn();
    _exit(0);
}

void allow_hang(bool allowed)
{
    signal(SIGALRM, allowed ? on_allowed_hang : on_signal);
}

void sleep_step(double seconds)
{
    delay += seconds;
}

void end_background(const char *who)
{
    for (int process = 0; process < process_count; process++)
        due[process] |= due[process] && is_among(process, who);
}

void finish(void)
{
    marks[me] = INT_MAX;
    await_turn();
}

branches_t start_branches(void)
{
    size_t size = (size_t)process_count * sizeof(int);
    return (branches_t){keep(due, size), keep(due, size), delay, 0};
}

void end_branch(branches_t *branches, bool last)
{
    if (delay > branches->delay_after)
        branches->delay_after = delay;
    delay = last ? branches->delay_after : branches->delay_before;
    for (int process = 0; process < process_count; process++) {
        if (due[process] > branches->after[process])
            branches->after[process] = due[process];
        due[process] = last ? branches->after[process] : branches->before[process];
    }
}

void tally(pmix_status_t rc, unsigned fits, const char *who, const int *counts, unsigned outcomes)
{
    int callers = 0, posted = 0, by_fit[UCHAR_MAX + 1] = {0};
    post(text("fits.%d.%d", marks[me], me), &fits, sizeof(fits));
    for (int process = 0; process < process_count; process++) {
        const unsigned *its = peek(text("fits.%d.%d", marks[me], process), NULL);
        callers += its || (is_among(process, who) && !has_ended(process));
        posted += its != NULL;
        by_fit[its ? *its : 0] += its != NULL;
    }
    /* Hall's condition: no set of outcomes has more processes that fit only it than places. */
    for (unsigned set = 0, all = (1U << outcomes) - 1; set <= all; set++) {
        int places = 0, confined = 0;
        for (unsigned n = 0; n < outcomes; n++)
            places += set >> n & 1 ? counts[n] : 0;
        for (unsigned fit = 0; fit <= all; fit++)
            confined += fit & ~set ? 0 : by_fit[fit];
        if (confined > places || (set == all && posted == callers && confined != places))
            fail("the outcomes do not come in the numbers expected; this call gave %s",
                 PMIx_Error_string(rc));
    }
}
