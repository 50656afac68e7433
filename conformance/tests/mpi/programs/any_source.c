/* Rank 2 and then rank 1 send to rank 0, twice over. It takes them from any source, each in another
 * way, and ignores every status. */
#include <mpi.h>
#include <unistd.h>

enum { GAP = 100000 }; /* microseconds */

static void receive(void)
{
    int values[2], index;
    MPI_Request requests[2] = {MPI_REQUEST_NULL};
    MPI_Irecv(values, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &requests[1]);
    MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
    MPI_Irecv(values, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    for (int i = 0; i < 2; i++)
        MPI_Irecv(&values[i], 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &requests[i]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}

int main(int argc, char **argv)
{
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0)
        receive();
    if (rank == 1)
        usleep(GAP);
    for (int i = 0; rank && i < 2; i++) {
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
        usleep(2 * GAP);
    }
    MPI_Finalize();
    return 0;
}
