/* client finalizes|leaves|reads|exits: prints the library's version, and does as it is told. */
#include <pmix.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    pmix_proc_t me;
    char line[64];
    if (argc != 2 || PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 2;
    printf("%u on %s\n", me.rank, PMIx_Get_version());
    if (strcmp(argv[1], "reads") == 0)
        printf("%u read %s", me.rank, fgets(line, sizeof(line), stdin) ? line : "nothing\n");
    if (strcmp(argv[1], "leaves") != 0)
        PMIx_Finalize(NULL, 0);
    return strcmp(argv[1], "exits") == 0 ? 3 : 0;
}
