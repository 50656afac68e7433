/* A master hands each worker a task. It takes a worker that is silent for ten seconds for lost,
 * does that task itself, and dismisses only the others. But mpirun would have ended the job if a
 * rank had died, so the worker is only late, and then waits for ever. The correction dismisses
 * every worker, and takes the late results.
 *
 *     pmixsim explore --faults -n 3 -- ./lost_rank [fixed]
 */
#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MASTER, DISMISSED = -1 };

enum { PATIENCE = 10 /* seconds */, TIME_BETWEEN_POLLS = 100000 /* microseconds */ };

enum { STEPS_PER_TASK = 50, TIME_PER_STEP = 1000 /* microseconds */ };

static void work(void)
{
    for (;;) {
        int task;
        MPI_Recv(&task, 1, MPI_INT, MASTER, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (task == DISMISSED)
            return;
        for (int step = 0; step < STEPS_PER_TASK; step++)
            usleep(TIME_PER_STEP);
        MPI_Send(&(int){task * task}, 1, MPI_INT, MASTER, 0, MPI_COMM_WORLD);
    }
}

static bool answers_in_time(int worker)
{
    int answered = false;
    for (double start = MPI_Wtime(); !answered && MPI_Wtime() - start < PATIENCE;) {
        usleep(TIME_BETWEEN_POLLS);
        MPI_Iprobe(worker, 0, MPI_COMM_WORLD, &answered, MPI_STATUS_IGNORE);
    }
    return answered;
}

static void lead(int size, bool fixed)
{
    bool *lost = calloc(size, sizeof(bool));
    int sum = 0, result;
    for (int worker = 1; worker < size; worker++)
        MPI_Send(&worker, 1, MPI_INT, worker, 0, MPI_COMM_WORLD);
    for (int worker = 1; worker < size; worker++) {
        lost[worker] = !answers_in_time(worker);
        if (lost[worker])
            result = worker * worker;
        else
            MPI_Recv(&result, 1, MPI_INT, worker, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        sum += result;
    }
    printf("the sum is %d\n", sum);
    for (int worker = 1; worker < size; worker++) {
        if (lost[worker] && fixed)
            MPI_Recv(&result, 1, MPI_INT, worker, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (!lost[worker] || fixed)
            MPI_Send(&(int){DISMISSED}, 1, MPI_INT, worker, 0, MPI_COMM_WORLD);
    }
    free(lost);
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (rank == MASTER)
        lead(size, fixed);
    else
        work();
    MPI_Finalize();
    return 0;
}
