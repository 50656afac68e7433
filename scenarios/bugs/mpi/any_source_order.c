/* Rank 0 gathers the others' results with MPI_ANY_SOURCE, and stores them in the order that they
 * come. Higher ranks have more to do, so that is nearly always the order of the ranks. The
 * correction stores each under the source that its status gives.
 *
 *     pmixsim explore -n 3 -- ./any_source_order [fixed]
 */
#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WORK_PER_RANK = 200 }; /* microseconds */

static void work(int rank)
{
    int square = rank * rank;
    usleep(WORK_PER_RANK * rank);
    MPI_Send(&square, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
}

static bool gather(int size, bool fixed)
{
    int *squares = calloc(size, sizeof(int));
    for (int i = 1; i < size; i++) {
        int square;
        MPI_Status status;
        MPI_Recv(&square, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &status);
        squares[fixed ? status.MPI_SOURCE : i] = square;
    }
    bool right = true;
    for (int i = 1; i < size; i++) {
        printf("%d squared is %d\n", i, squares[i]);
        right &= squares[i] == i * i;
    }
    free(squares);
    return right;
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0, right = true;
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0)
        right = gather(size, fixed);
    else
        work(rank);
    MPI_Finalize();
    return !right;
}
