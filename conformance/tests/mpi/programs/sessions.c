/* The calls for which Open MPI needs more of PMIx than the other programs show: the splits by
 * hardware, and the sessions of MPI 4 where there are any. */
#include <assert.h>
#include <mpi.h>

static void use_session(void)
{
#if MPI_VERSION >= 4 || OMPI_MAJOR_VERSION >= 5
    MPI_Session session;
    MPI_Group group;
    MPI_Comm communicator;
    char name[MPI_MAX_PSET_NAME_LEN];
    int count, length = sizeof(name);
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session);
    MPI_Session_get_num_psets(session, MPI_INFO_NULL, &count);
    assert(count >= 2);
    MPI_Session_get_nth_pset(session, MPI_INFO_NULL, count - 1, &length, name);
    MPI_Group_from_session_pset(session, "mpi://WORLD", &group);
    MPI_Comm_create_from_group(group, "all", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &communicator);
    MPI_Barrier(communicator);
    MPI_Comm_free(&communicator);
    MPI_Group_free(&group);
    MPI_Session_finalize(&session);
#endif
}

int main(int argc, char **argv)
{
    MPI_Comm node;
    int size;
    MPI_Init(&argc, &argv);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_size(node, &size);
    assert(size >= 1);
    MPI_Comm_free(&node);
    use_session();
    return MPI_Finalize();
}
