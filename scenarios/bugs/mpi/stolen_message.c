/* Rank 0 takes a request from any rank, and then a report from rank 2, under the same tag. If the
 * report comes first, the first receive takes it, and the second waits for ever. The correction
 * gives reports a tag of their own.
 *
 *     pmixsim explore -n 3 -- ./stolen_message [fixed]
 */
#include <mpi.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

enum { SERVER, CLIENT, REPORTER };

enum { REQUEST_TAG, REPORT_TAG };

enum { TIME_TO_REPORT = 300 }; /* microseconds */

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    int rank, request = 0, report = 0, report_tag = fixed ? REPORT_TAG : REQUEST_TAG;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == SERVER) {
        MPI_Recv(&request, 1, MPI_INT, MPI_ANY_SOURCE, REQUEST_TAG, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
        MPI_Recv(&report, 1, MPI_INT, REPORTER, report_tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    } else if (rank == CLIENT) {
        MPI_Send(&request, 1, MPI_INT, SERVER, REQUEST_TAG, MPI_COMM_WORLD);
    } else if (rank == REPORTER) {
        usleep(TIME_TO_REPORT);
        MPI_Send(&report, 1, MPI_INT, SERVER, report_tag, MPI_COMM_WORLD);
    }
    MPI_Finalize();
    return 0;
}
