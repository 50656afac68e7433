! Each of two ranks receives from the other.
program deadlock
    use mpi
    integer :: error, rank, value
    call mpi_init(error)
    call mpi_comm_rank(mpi_comm_world, rank, error)
    call mpi_recv(value, 1, mpi_integer, 1 - rank, 0, mpi_comm_world, mpi_status_ignore, error)
    call mpi_finalize(error)
end program
