/* libFuzzer's entry points. `run` sets FUZZ_TARGET, FUZZ_FOLDER and FUZZ_SECONDS. */
#include "conformance/tests/fuzz/fuzz.h"

#include <signal.h>
#include <stdint.h>
#include <time.h>

static const fuzz_target_t *target;
static const char *folder;
static char *scratch;
static FILE *dictionary;

static void save_input(const void *data, size_t size)
{
    static unsigned count;
    char *path = mem_format("%s/seeds/%u", folder, count++);
    FILE *file = fopen(path, "we");
    PROMISE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    free(path);
}

static void save_word(const char *word)
{
    fputc('"', dictionary);
    for (; *word; word++)
        fprintf(dictionary, "\\x%02x", (unsigned char)*word);
    fputs("\"\n", dictionary);
}

static void save_seeds(void)
{
    char *path = mem_format("%s/dictionary", folder);
    PROMISE(dictionary = fopen(path, "we"));
    save_word(","); /* libFuzzer refuses an empty dictionary */
    target->seed(&(fuzz_seeds_t){save_input, save_word});
    PROMISE(fclose(dictionary) == 0);
    free(path);
}

/* libFuzzer's own limit is of wall time, which says little on a busy machine. */
static void stop_after_cpu_time(time_t seconds)
{
    struct sigevent stop = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1};
    timer_t timer;
    PROMISE(timer_create(CLOCK_PROCESS_CPUTIME_ID, &stop, &timer) == 0 &&
            timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = seconds}, NULL) == 0);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *name = getenv("FUZZ_TARGET"), *seconds = getenv("FUZZ_SECONDS");
    folder = getenv("FUZZ_FOLDER");
    target = name ? fuzz_target(name) : NULL;
    if (!target || !folder) {
        fputs("fuzzer: FUZZ_TARGET must name a target, and FUZZ_FOLDER its folder\n", stderr);
        exit(2);
    }
    scratch = mem_format("%s/scratch", folder);
    if (seconds) {
        save_seeds();
        stop_after_cpu_time(strtol(seconds, NULL, 10));
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run(target, scratch, data, size);
    return 0;
}
