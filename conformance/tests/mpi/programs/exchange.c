/* Every rank connects to every other at once, and sends it more than a connection holds. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { RANKS = 3, COUNT = 1200000 };

int main(int argc, char **argv)
{
    int rank, wrong = 0, *sent = malloc(COUNT * sizeof(int)),
              *received = malloc(RANKS * COUNT * sizeof(int));
    MPI_Request requests[2 * RANKS];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int i = 0; i < COUNT; i++)
        sent[i] = rank * COUNT + i;
    for (int peer = 0; peer < RANKS; peer++) {
        MPI_Irecv(received + peer * COUNT, COUNT, MPI_INT, peer, 0, MPI_COMM_WORLD,
                  &requests[peer]);
        MPI_Isend(sent, COUNT, MPI_INT, peer, 0, MPI_COMM_WORLD, &requests[RANKS + peer]);
    }
    MPI_Waitall(2 * RANKS, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < RANKS * COUNT; i++)
        wrong += received[i] != i;
    printf("%d wrong\n", wrong);
    return MPI_Finalize();
}
