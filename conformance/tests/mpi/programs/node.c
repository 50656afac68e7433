/* What MPI keeps in files and shared memory. Each rank prints what it has found. */
#include <mpi.h>
#include <stdio.h>

static int rank, size;

/* Each rank of a node stores its rank in a shared window, and adds up all of them. */
static int sum_of_node(int *local_size)
{
    MPI_Comm node;
    MPI_Win window;
    MPI_Aint bytes;
    int *own, *all, unit, sum = 0;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_size(node, local_size);
    MPI_Win_allocate_shared(sizeof(int), sizeof(int), MPI_INFO_NULL, node, &own, &window);
    MPI_Win_fence(0, window);
    *own = rank;
    MPI_Win_fence(0, window);
    MPI_Win_shared_query(window, 0, &bytes, &unit, &all);
    for (int i = 0; i < *local_size; i++)
        sum += all[i];
    MPI_Win_free(&window);
    MPI_Comm_free(&node);
    return sum;
}

/* They write their ranks in order, through the shared pointer, and each reads the next one's. */
static int next_in_file(void)
{
    MPI_File file;
    int next = -1;
    MPI_File_open(MPI_COMM_WORLD, "ranks", MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    MPI_File_write_ordered(file, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_sync(file);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_File_read_at_all(file, (MPI_Offset)sizeof(int) * ((rank + 1) % size), &next, 1, MPI_INT,
                         MPI_STATUS_IGNORE);
    MPI_File_close(&file);
    return next;
}

int main(int argc, char **argv)
{
    int local_size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int sum = sum_of_node(&local_size);
    printf("%d: %d on the node, sum %d, next %d\n", rank, local_size, sum, next_in_file());
    return MPI_Finalize();
}
