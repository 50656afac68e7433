/* Static objects, exceptions, streams and an OpenMP team around MPI calls. */
#define OMPI_SKIP_MPICXX
#include <iomanip>
#include <iostream>
#include <mpi.h>
#include <omp.h>
#include <stdexcept>
#include <string>

namespace
{

struct Session {
    int rank = -1;

    Session()
    {
        int given;
        MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &given);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    }

    ~Session()
    {
        MPI_Finalize();
        std::cout << std::endl;
    }
} session;

struct BarrierAtEnd {
    ~BarrierAtEnd()
    {
        MPI_Barrier(MPI_COMM_WORLD);
    }
};

void throw_error(MPI_Comm *, int *, ...)
{
    throw std::runtime_error("error of rank " + std::to_string(session.rank));
}

int sum_in_team()
{
    int sum = 0;
#pragma omp parallel reduction(+ : sum)
    {
#pragma omp master
        MPI_Barrier(MPI_COMM_WORLD);
#pragma omp barrier
        sum += 60 * (omp_get_thread_num() + 1);
    }
    return sum;
}

} // namespace

int main()
{
    MPI_Errhandler handler;
    MPI_Comm_create_errhandler(throw_error, &handler);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
    if (session.rank == 1)
        std::cout << std::hex;
    try {
        BarrierAtEnd barrier;
        MPI_Send(nullptr, -1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    } catch (const std::exception &error) {
        int sum = sum_in_team();
        std::cout << error.what() << ", sum " << sum;
    }
}
