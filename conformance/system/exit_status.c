#include "conformance/system/exit_status.h"

#include <stdio.h>
#include <stdlib.h>

int refuse_command(char *message)
{
    if (*message)
        fprintf(stderr, "%s\n", message);
    free(message);
    return EXIT_REFUSED;
}
