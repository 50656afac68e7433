/* What Open MPI asks of its launcher. The first argument names what the ranks do. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ABORT_CODE = 42 };

static int rank;
static char **words;

static int attribute(int key)
{
    int *value, found;
    MPI_Comm_get_attr(MPI_COMM_WORLD, key, (void *)&value, &found);
    return found ? *value : -1;
}

static int size_of(MPI_Comm communicator)
{
    int count;
    MPI_Comm_size(communicator, &count);
    return count;
}

static void describe(void)
{
    MPI_Comm node;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    printf("%d: application %d, %d on the node, universe %d\n", rank, attribute(MPI_APPNUM),
           size_of(node), attribute(MPI_UNIVERSE_SIZE));
}

static void give_up(void)
{
    if (rank == 1)
        MPI_Abort(MPI_COMM_WORLD, ABORT_CODE);
    MPI_Barrier(MPI_COMM_WORLD);
}

/* Sums a number over both sides, and parts from the other. */
static void meet(MPI_Comm other, int is_second, const char *name)
{
    MPI_Comm both;
    int sum = 1;
    MPI_Intercomm_merge(other, is_second, &both);
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, both);
    printf("%s %d of application %d meets %d\n", name, rank, attribute(MPI_APPNUM), sum);
    MPI_Comm_free(&both);
    MPI_Comm_disconnect(&other);
}

static void spawn(void)
{
    MPI_Comm children;
    char *arguments[] = {"child", NULL};
    MPI_Comm_spawn_multiple(2, (char *[]){words[0], words[0]}, (char **[]){arguments, arguments},
                            (int[]){1, 1}, (MPI_Info[]){MPI_INFO_NULL, MPI_INFO_NULL}, 0,
                            MPI_COMM_WORLD, &children, MPI_ERRCODES_IGNORE);
    meet(children, 0, "parent");
}

static void child(void)
{
    MPI_Comm parent;
    MPI_Comm_get_parent(&parent);
    meet(parent, 1, "child");
}

static void connect_by_name(void)
{
    char port[MPI_MAX_PORT_NAME];
    MPI_Comm other;
    if (rank == 0) {
        MPI_Open_port(MPI_INFO_NULL, port);
        MPI_Publish_name("service", MPI_INFO_NULL, port);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0) {
        MPI_Comm_accept(port, MPI_INFO_NULL, 0, MPI_COMM_SELF, &other);
        MPI_Unpublish_name("service", MPI_INFO_NULL, port);
    } else {
        MPI_Lookup_name("service", MPI_INFO_NULL, port);
        MPI_Comm_connect(port, MPI_INFO_NULL, 0, MPI_COMM_SELF, &other);
    }
    meet(other, rank, "peer");
}

static void print_variables(void)
{
    for (char **name = words + 2; *name; name++)
        printf("%s%c", getenv(*name) ? getenv(*name) : "-", name[1] ? ' ' : '\n');
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } behaviours[] = {
        {"describe", describe}, {"abort", give_up},           {"spawn", spawn},
        {"child", child},       {"connect", connect_by_name}, {"variables", print_variables}};

    words = argv;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (size_t i = 0; i < sizeof(behaviours) / sizeof(*behaviours); i++)
        if (strcmp(behaviours[i].name, argv[1]) == 0)
            behaviours[i].run();
    return MPI_Finalize();
}
