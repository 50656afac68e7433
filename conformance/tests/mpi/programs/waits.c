/* Ways to wait and to poll. The arguments name those that each rank shows. */
#include <mpi.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MILLION = 1000000, HOUR = 3600 };

static int rank, size, value;

static void receive(int source, MPI_Comm communicator)
{
    MPI_Recv(&value, 1, MPI_INT, source, 0, communicator, MPI_STATUS_IGNORE); /* RECEIVE */
}

static MPI_Request expect_next(void)
{
    MPI_Request request;
    MPI_Irecv(&value, 1, MPI_INT, (rank + 1) % size, 0, MPI_COMM_WORLD, &request);
    return request;
}

static void send_back(void)
{
    MPI_Send(&rank, 1, MPI_INT, (rank + size - 1) % size, 0, MPI_COMM_WORLD);
}

static int is_done(MPI_Request *request)
{
    int done;
    MPI_Test(request, &done, MPI_STATUS_IGNORE); /* TEST */
    return done;
}

static void all_receive(void)
{
    receive((rank + 1) % size, MPI_COMM_WORLD);
}

/* The communicator numbers the ranks backwards. */
static void awaits_finalizer(void)
{
    MPI_Comm reversed;
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &reversed);
    if (rank == 1)
        receive(0, reversed);
}

static void awaits_requests(void)
{
    MPI_Request requests[2];
    if (rank == 1)
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    if (rank)
        return;
    for (int i = 0; i < 2; i++)
        MPI_Irecv(&value, 1, MPI_INT, i + 1, 0, MPI_COMM_WORLD, &requests[i]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE); /* WAITALL */
}

/* MPI_Finalize must be told not to wait for the others. */
static void is_left_in_a_barrier(void)
{
    if (rank < 2) {
        MPI_Barrier(MPI_COMM_WORLD); /* BARRIER */
        return;
    }
    MPI_Finalize();
    if (rank > 2)
        pause();
    exit(0);
}

static void tests_in_vain(void)
{
    if (rank)
        return;
    for (MPI_Request request = expect_next(); !is_done(&request);)
        continue;
}

static void report(double began, const char *format)
{
    if (!rank)
        printf(format, MPI_Wtime() - began);
}

/* Nothing that the loop changes is on its stack, or among its globals. */
static void counts_on_the_heap(void)
{
    MPI_Request request = expect_next();
    long *count = calloc(1, sizeof(*count));
    double began = MPI_Wtime();
    while (++*count < MILLION)
        is_done(&request);
    send_back();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    report(began, "%.0f\n");
    free(count);
}

static void tests_until_a_time(void)
{
    MPI_Request request = expect_next();
    double began = MPI_Wtime();
    while (MPI_Wtime() - began < 0.5) {
        is_done(&request);
        sched_yield();
    }
    send_back();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    report(began, "%.1f\n");
}

/* The message comes long after a waiting thread has been parked for good. */
static void awaits_a_sleeper(void)
{
    double began = MPI_Wtime();
    if (rank) {
        sleep(2 * HOUR);
        send_back();
    } else {
        receive(1, MPI_COMM_WORLD);
    }
    report(began, "%.2f\n");
}

static void *send_late(void *unused)
{
    sleep(HOUR);
    MPI_Send(&rank, 1, MPI_INT, rank, 0, MPI_COMM_WORLD);
    return NULL;
}

static void awaits_its_thread(void)
{
    pthread_t thread;
    double began = MPI_Wtime();
    pthread_create(&thread, NULL, send_late, NULL);
    receive(rank, MPI_COMM_WORLD);
    report(began, "%.2f\n");
    pthread_join(thread, NULL);
}

/* Rank 1 holds the lock for an hour, and sets a flag soon after. No message tells of either. */
static void shares_a_window(void)
{
    volatile int *flag;
    MPI_Aint bytes;
    MPI_Win window;
    MPI_Win_allocate_shared(sizeof(int), 1, MPI_INFO_NULL, MPI_COMM_WORLD, (void *)&flag, &window);
    MPI_Win_shared_query(window, 0, &bytes, &value, (void *)&flag);
    *flag = 0;
    if (rank)
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
    MPI_Barrier(MPI_COMM_WORLD);
    double began = MPI_Wtime();
    if (rank) {
        sleep(HOUR);
        MPI_Win_unlock(0, window);
        usleep(MILLION / 10);
        *flag = 1;
    } else {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
        report(began, "%.2f ");
        while (!*flag)
            MPI_Win_sync(window);
        MPI_Win_unlock(0, window);
    }
    report(began, "%.2f\n");
    MPI_Win_free(&window);
}

/* It takes many more fragments than a parked thread would look of its own accord. */
static void sends_much(void)
{
    enum { COUNT = 4 * MILLION };

    char *bytes = calloc(COUNT, 1);
    bytes[COUNT - 1] = (char)rank;
    double began = MPI_Wtime();
    MPI_Bcast(bytes, COUNT, MPI_CHAR, 1, MPI_COMM_WORLD);
    report(began, bytes[COUNT - 1] == 1 ? "%.1f\n" : "wrong\n");
    free(bytes);
}

#define BEHAVIOUR(name)                                                                            \
    if (strcmp(argv[i], #name) == 0)                                                               \
    name()

int main(int argc, char **argv)
{
    if (strcmp(argv[1], "never_starts") == 0 && strcmp(getenv("PMIX_RANK"), "1") == 0)
        pause();
    MPI_Init_thread(&argc, &argv, getenv("THREADS") ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE,
                    &value);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int i = 1; i < argc; i++) {
        BEHAVIOUR(all_receive);
        BEHAVIOUR(awaits_finalizer);
        BEHAVIOUR(awaits_requests);
        BEHAVIOUR(is_left_in_a_barrier);
        BEHAVIOUR(tests_in_vain);
        BEHAVIOUR(counts_on_the_heap);
        BEHAVIOUR(tests_until_a_time);
        BEHAVIOUR(awaits_a_sleeper);
        BEHAVIOUR(awaits_its_thread);
        BEHAVIOUR(shares_a_window);
        BEHAVIOUR(sends_much);
    }
    MPI_Finalize(); /* FINALIZE */
    return 0;
}
