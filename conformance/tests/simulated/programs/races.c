/* Ranks that race by other means than PMIx. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/mman.h>

static void create(void)
{
    if (open("/dev/shm/first", O_CREAT | O_EXCL | O_WRONLY, S_IRWXU) >= 0)
        printf("%u wins\n", me.rank);
}

static void look(void)
{
    if (me.rank == 0)
        create();
    else
        puts(open("/dev/shm/first", O_RDONLY) >= 0 ? "there" : "not there");
}

static void memory(void)
{
    int file = shm_open("/shared", O_CREAT | O_RDWR, S_IRWXU);
    if (ftruncate(file, sizeof(int)) != 0)
        exit(1);
    int *count = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    PMIx_Fence(NULL, 0, NULL, 0);
    printf("%d\n", ++*count);
}

static void datagram(void)
{
    struct sockaddr_in address = {AF_INET, htons(4000), {htonl(INADDR_LOOPBACK)}, {0}};
    int own = socket(AF_INET, SOCK_DGRAM, 0);
    char byte = 0;
    if (me.rank == 0) {
        if (bind(own, (struct sockaddr *)&address, sizeof(address)) != 0)
            exit(1);
        usleep(10000);
        puts(recv(own, &byte, 1, MSG_DONTWAIT) == 1 ? "came" : "lost");
    } else {
        sendto(own, &byte, 1, 0, (struct sockaddr *)&address, sizeof(address));
    }
}

/* Each run makes one call more than the last. */
static void remember(void)
{
    int file = open("runs", O_CREAT | O_APPEND | O_WRONLY, S_IRWXU);
    for (off_t runs = write(file, "x", 1) + lseek(file, 0, SEEK_END); runs > 0; runs--)
        PMIx_Commit();
}

MAIN(BEHAVIOUR(create), BEHAVIOUR(look), BEHAVIOUR(memory), BEHAVIOUR(datagram),
     BEHAVIOUR(remember))
