/* Heat spreads round a ring of cells, which the ranks share out. The test is that none is lost. It
 * is skipped if the cells do not divide among the ranks. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

enum { CELLS = 12, STEPS = 5, SKIPPED = 77 };

/* Each step quarters the heat, so with this much every sum is a whole number. */
#define HEAT (1L << (2 * STEPS))

/* The rank's own cells are 1 to `count`, and its neighbours' nearest are on either side. */
static void step(long *cells, int count, int left, int right)
{
    long next[CELLS + 2];
    MPI_Sendrecv(&cells[1], 1, MPI_LONG, left, 0, &cells[count + 1], 1, MPI_LONG, right, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(&cells[count], 1, MPI_LONG, right, 1, &cells[0], 1, MPI_LONG, left, 1,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    for (int i = 1; i <= count; i++)
        next[i] = (cells[i - 1] + 2 * cells[i] + cells[i + 1]) / 4;
    memcpy(&cells[1], &next[1], (size_t)count * sizeof(long));
}

int main(int argc, char **argv)
{
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (CELLS % size) {
        if (rank == 0)
            printf("%d cells do not divide among %d ranks\n", CELLS, size);
        MPI_Finalize();
        return SKIPPED;
    }
    long cells[CELLS + 2] = {[1] = rank == 0 ? HEAT : 0}, own = 0, total;
    for (int i = 0; i < STEPS; i++)
        step(cells, CELLS / size, (rank + size - 1) % size, (rank + 1) % size);
    for (int i = 1; i <= CELLS / size; i++)
        own += cells[i];
    MPI_Allreduce(&own, &total, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0)
        printf("%ld of %ld units of heat are left\n", total, HEAT);
    MPI_Finalize();
    return total != HEAT;
}
