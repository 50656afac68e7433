! Uses MPI's three Fortran bindings, and units 5 and 6. Its argument is rank 1's STOP code.
subroutine broadcast(number)
  implicit none
  include 'mpif.h'
  integer :: number, error
  call MPI_Bcast(number, 1, MPI_INTEGER, 0, MPI_COMM_WORLD, error)
end subroutine

subroutine add_up(number)
  use mpi
  implicit none
  integer :: number, error
  call MPI_Allreduce(MPI_IN_PLACE, number, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, error)
end subroutine

program bindings
  use mpi_f08
  implicit none
  integer :: rank, number, code
  character(8) :: argument

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  if (rank == 0) read (5, *) number
  write (6, '(a, i0)', advance='no') 'rank ', rank
  call broadcast(number)
  call add_up(number)
  call MPI_Allreduce(MPI_IN_PLACE, number, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD)
  write (6, '(a, i0)') ' has ', number
  call MPI_Finalize()
  call get_command_argument(1, argument)
  read (argument, *) code
  if (rank == 1 .and. code /= 0) stop code
end program
