/* Time, in seconds. */
#include "conformance/reproduce/pieces/case.h"

#include <time.h>

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void pause_for(double seconds)
{
    struct timespec left = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    while (nanosleep(&left, &left) != 0)
        continue;
}

void pause_since(double start)
{
    pause_for(0.0005 + (now() - start) / 200);
}

bool will_retry(bool wanted, double start, double every, double limit)
{
    if (!wanted || now() - start + every > limit)
        return false;
    pause_for(every);
    return true;
}
