/* What the C library remembers for a process lasts across fences: the place of getopt_long and of
 * strtok, the environment, and the sequence of rand. */
#include <getopt.h>
#include <pmix.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pmix_proc_t me;

static void fence(void)
{
    if (PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        exit(1);
}

static void parse_options(void)
{
    static const struct option options[] = {
        {"label", required_argument, NULL, 'l'}, {"verbose", no_argument, NULL, 'v'}, {0}};
    char label[32];
    snprintf(label, sizeof(label), "--label=r%u", me.rank);
    char *words[] = {"libc_state", "-vv", label, "input", NULL};
    int verbose = 0, option;
    const char *given = "none";
    while ((option = getopt_long(4, words, "l:v", options, NULL)) != -1) {
        fence();
        verbose += option == 'v';
        if (option == 'l')
            given = optarg;
    }
    printf("rank %u: verbose %d, label %s, then %s\n", me.rank, verbose, given, words[optind]);
}

static void split_variable(void)
{
    char text[32];
    snprintf(text, sizeof(text), "a%u,b%u,c%u", me.rank, me.rank, me.rank);
    setenv("EXAMPLE_LIST", text, 1);
    fence();
    snprintf(text, sizeof(text), "%s", getenv("EXAMPLE_LIST"));
    for (char *word = strtok(text, ","); word; word = strtok(NULL, ",")) {
        fence();
        printf("rank %u: word %s\n", me.rank, word);
    }
}

static void draw_numbers(void)
{
    int first[3], same = 0;
    srand(me.rank + 1);
    for (int i = 0; i < 3; i++)
        first[i] = rand();
    srand(me.rank + 1);
    for (int i = 0; i < 3; i++) {
        fence();
        same += rand() == first[i];
    }
    printf("rank %u: %d of 3 numbers came again\n", me.rank, same);
}

int main(void)
{
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    parse_options();
    split_variable();
    draw_numbers();
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
