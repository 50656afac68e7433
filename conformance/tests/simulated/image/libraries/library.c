#include "conformance/tests/simulated/image/libraries/library.h"

#include <dlfcn.h>
#include <pmix.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef NAME
#define NAME "linked"
#endif

int library_value = FIRST_VALUE;
__thread int library_thread_value = FIRST_VALUE;
static int *const volatile value_in_constants = &library_value;
static int *volatile value_in_data = &library_value;

static void say(const char *what)
{
    if (getenv("SPEAK"))
        printf("%s %s\n", what, NAME);
}

static void at_exit(void)
{
    say("atexit");
}

static __attribute__((constructor)) void construct(void)
{
    /* So that other ranks open it meanwhile. */
    usleep(1000);
    if (strcmp(NAME, "opener") == 0 && !dlopen("libfirst.so", RTLD_NOW))
        abort();
    say("construct");
    atexit(at_exit);
}

static __attribute__((destructor)) void destruct(void)
{
    say("destruct");
}

int *library_value_address(void)
{
    return value_in_constants == &library_value && value_in_data == &library_value ? &library_value
                                                                                   : NULL;
}

int *library_thread_value_address(void)
{
    return &library_thread_value;
}

const char *library_name(void)
{
    return NAME;
}

const char *library_called_name(void)
{
    return library_name();
}

void *library_open(const char *name)
{
    return dlopen(name, RTLD_NOW);
}

int library_fence(void)
{
    return PMIx_Fence(NULL, 0, NULL, 0); /* library_fence */
}
