/* Uses the parts of MPI that its arguments name, and checks each result. Rank 0 prints each name.
 */
#include <assert.h>
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WORLD MPI_COMM_WORLD

enum { THREADS = 3, ROUNDS = 3 };

static int rank, size, left, right, sum_of_ranks, barriers;

/* As a profiling tool does. */
int MPI_Barrier(MPI_Comm communicator)
{
    barriers++;
    return PMPI_Barrier(communicator);
}

static void profiling(void)
{
    int before = barriers;
    MPI_Barrier(WORLD);
    assert(barriers == before + 1);
}

static MPI_Group group_of(int member)
{
    MPI_Group all, one;
    MPI_Comm_group(WORLD, &all);
    MPI_Group_incl(all, 1, &member, &one);
    return one;
}

static void active_target(void)
{
    int cell = -1, fetched = -1;
    MPI_Win window;
    MPI_Win_create(&cell, sizeof(cell), sizeof(cell), MPI_INFO_NULL, WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Put(&rank, 1, MPI_INT, right, 0, 1, MPI_INT, window);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    assert(cell == left);
    MPI_Win_post(group_of(left), 0, window);
    MPI_Win_start(group_of(right), 0, window);
    MPI_Get(&fetched, 1, MPI_INT, right, 0, 1, MPI_INT, window);
    MPI_Win_complete(window);
    MPI_Win_wait(window);
    assert(fetched == rank);
    MPI_Win_free(&window);
}

static void passive_target(void)
{
    int *counter, one = 1, ticket, tickets;
    MPI_Win window;
    MPI_Win_allocate(sizeof(int), sizeof(int), MPI_INFO_NULL, WORLD, &counter, &window);
    *counter = 0;
    MPI_Barrier(WORLD);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
    MPI_Fetch_and_op(&one, &ticket, MPI_INT, 0, 0, MPI_SUM, window);
    MPI_Win_unlock(0, window);
    MPI_Allreduce(&ticket, &tickets, 1, MPI_INT, MPI_SUM, WORLD);
    assert(tickets == sum_of_ranks);
    MPI_Win_lock_all(0, window);
    MPI_Accumulate(&one, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_SUM, window);
    do {
        MPI_Fetch_and_op(NULL, &ticket, MPI_INT, 0, 0, MPI_NO_OP, window);
        MPI_Win_flush(0, window);
    } while (ticket != 2 * size);
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
}

static void dynamic_window(void)
{
    int cell = rank, fetched = -1;
    MPI_Aint own, other;
    MPI_Win window;
    MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &window);
    MPI_Win_attach(window, &cell, sizeof(cell));
    MPI_Get_address(&cell, &own);
    MPI_Sendrecv(&own, 1, MPI_AINT, left, 0, &other, 1, MPI_AINT, right, 0, WORLD,
                 MPI_STATUS_IGNORE);
    MPI_Win_lock(MPI_LOCK_SHARED, right, 0, window);
    MPI_Get(&fetched, 1, MPI_INT, right, other, 1, MPI_INT, window);
    MPI_Win_unlock(right, window);
    assert(fetched == right);
    MPI_Barrier(WORLD);
    MPI_Win_detach(window, &cell);
    MPI_Win_free(&window);
}

static void shared_file_pointer(void)
{
    int value = -1;
    MPI_File file;
    MPI_Offset end;
    MPI_Request request;
    MPI_File_open(WORLD, "ranks", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE,
                  MPI_INFO_NULL, &file);
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    MPI_File_write_ordered(file, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_write_shared(file, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_sync(file);
    MPI_Barrier(WORLD);
    MPI_File_get_size(file, &end);
    assert(end == (MPI_Offset)sizeof(int) * 2 * size);
    MPI_File_iread_at(file, right, &value, 1, MPI_INT, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    assert(value == right);
    MPI_File_read_at_all(file, left, &value, 1, MPI_INT, MPI_STATUS_IGNORE);
    assert(value == left);
    MPI_File_close(&file);
}

static void collectives(void)
{
    int sum, neighbours[2], periodic = 1;
    MPI_Comm ring;
    MPI_Request requests[2];
    MPI_Cart_create(WORLD, 1, &size, &periodic, 0, &ring);
    MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD, &requests[0]);
    MPI_Ineighbor_allgather(&rank, 1, MPI_INT, neighbours, 1, MPI_INT, ring, &requests[1]);
    for (int done = 0; !done;)
        MPI_Testall(2, requests, &done, MPI_STATUSES_IGNORE);
    assert(sum == sum_of_ranks && neighbours[0] == left && neighbours[1] == right);
    MPI_Comm_free(&ring);
}

static void persistent(void)
{
    int sent, received;
    MPI_Request requests[2];
    MPI_Recv_init(&received, 1, MPI_INT, left, 0, WORLD, &requests[0]);
    MPI_Ssend_init(&sent, 1, MPI_INT, right, 0, WORLD, &requests[1]);
    for (int round = 0; round < ROUNDS; round++) {
        sent = rank + round;
        MPI_Startall(2, requests);
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
        assert(received == left + round);
    }
    MPI_Request_free(&requests[0]);
    MPI_Request_free(&requests[1]);
}

static void join_and_count(MPI_Comm between, int expected)
{
    int one = 1, count;
    MPI_Comm all;
    MPI_Intercomm_merge(between, 0, &all);
    MPI_Allreduce(&one, &count, 1, MPI_INT, MPI_SUM, all);
    assert(count == expected);
    MPI_Comm_free(&all);
}

static void intercommunicator(void)
{
    MPI_Comm half, between;
    MPI_Comm_split(WORLD, rank % 2, rank, &half);
    MPI_Intercomm_create(half, 0, WORLD, 1 - rank % 2, 0, &between);
    join_and_count(between, size);
    MPI_Comm_free(&between);
}

static void ports(void)
{
    char port[MPI_MAX_PORT_NAME] = "";
    MPI_Comm half, between;
    MPI_Comm_split(WORLD, rank % 2, rank, &half);
    if (rank == 0) {
        MPI_Open_port(MPI_INFO_NULL, port);
        MPI_Publish_name("service", MPI_INFO_NULL, port);
    }
    MPI_Barrier(WORLD);
    if (rank == 1)
        MPI_Lookup_name("service", MPI_INFO_NULL, port);
    (rank % 2 ? MPI_Comm_connect : MPI_Comm_accept)(port, MPI_INFO_NULL, 0, half, &between);
    join_and_count(between, size);
    MPI_Comm_disconnect(&between);
}

static void *exchange(void *tag_in)
{
    int tag = *(int *)tag_in, sent = rank + tag, received;
    MPI_Sendrecv(&sent, 1, MPI_INT, right, tag, &received, 1, MPI_INT, left, tag, WORLD,
                 MPI_STATUS_IGNORE);
    assert(received == left + tag);
    return NULL;
}

static void threads(void)
{
    pthread_t started[THREADS];
    int tags[THREADS];
    for (int i = 0; i < THREADS; i++) {
        tags[i] = i;
        pthread_create(&started[i], NULL, exchange, &tags[i]);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(started[i], NULL);
}

static void fatal_error(void)
{
    if (rank == 1)
        MPI_Send(&rank, 1, MPI_INT, size, 0, WORLD);
}

static void use(const char *name)
{
    static const struct {
        const char *name;
        void (*use)(void);
    } parts[] = {{"profiling", profiling},
                 {"active", active_target},
                 {"passive", passive_target},
                 {"dynamic", dynamic_window},
                 {"file", shared_file_pointer},
                 {"collectives", collectives},
                 {"persistent", persistent},
                 {"intercommunicator", intercommunicator},
                 {"ports", ports},
                 {"threads", threads},
                 {"error", fatal_error}};

    for (size_t i = 0; i < sizeof(parts) / sizeof(*parts); i++)
        if (strcmp(name, parts[i].name) == 0) {
            parts[i].use();
            MPI_Barrier(WORLD);
            if (rank == 0)
                puts(name);
        }
}

int main(int argc, char **argv)
{
    int wanted = strcmp(argv[1], "threads") == 0 ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, given;
    MPI_Init_thread(&argc, &argv, wanted, &given);
    assert(given >= wanted);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    left = (rank + size - 1) % size;
    right = (rank + 1) % size;
    sum_of_ranks = size * (size - 1) / 2;
    for (int i = 1; i < argc; i++)
        use(argv[i]);
    return MPI_Finalize();
}
