/* Preloaded into a real program, it tells the harness when the program connects to its PMIx server.
 * See conformance/targets/link/witness.h. */
#include "conformance/targets/link/witness.h"

#include "conformance/targets/link/address.h"
#include "conformance/targets/link/frame.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <netinet/in.h>
#include <sys/un.h>
#include <unistd.h>

static const struct link_map *last_at_start;

__attribute__((constructor)) static void note_objects(void)
{
    for (last_at_start = _r_debug.r_map; last_at_start->l_next;)
        last_at_start = last_at_start->l_next;
}

/* A PMIx library inside the program, or one that it has opened by its path, is not the one that was
 * preloaded. */
static bool is_other_library(const void *caller)
{
    struct link_map *object = NULL;
    dladdr1(caller, &(Dl_info){0}, (void **)&object, RTLD_DL_LINKMAP);
    for (const struct link_map *late = last_at_start->l_next; late; late = late->l_next)
        if (late == object)
            return strstr(basename(object->l_name), "libpmix");
    return object == _r_debug.r_map;
}

/* A launcher puts its server's port or socket in one of the process's PMIX_ variables. */
static bool is_server(const struct sockaddr *address)
{
    char *place;
    if (address->sa_family == AF_INET || address->sa_family == AF_INET6)
        place = mem_format(":%u", ntohs(((const struct sockaddr_in *)address)->sin_port));
    else if (address->sa_family == AF_UNIX)
        place = mem_format("%.108s", ((const struct sockaddr_un *)address)->sun_path);
    else
        return false;
    bool found = false;
    for (char **entry = environ; *place && entry && *entry && !found; entry++)
        found = strncmp(*entry, "PMIX_", strlen("PMIX_")) == 0 && strstr(*entry, place);
    free(place);
    return found;
}

/* The harness hangs up when it has taken note, so the news cannot come after the program's end. */
static void report_connection(const char *address, const char *words)
{
    char *problem = NULL, head[] = {0, 0, 0, (char)strlen(words), FRAME_WITNESSED};
    int link = address_connect(address, &problem);
    free(problem);
    if (link < 0)
        return;
    send(link, head, sizeof(head), MSG_NOSIGNAL | MSG_MORE);
    send(link, words, strlen(words), MSG_NOSIGNAL);
    while (recv(link, head, 1, 0) < 0 && errno == EINTR)
        continue;
    close(link);
}

int connect(int fd, __CONST_SOCKADDR_ARG to, socklen_t size)
{
    static atomic_bool told;
    const char *address = getenv(WITNESS_ADDRESS), *words = getenv(WITNESS_WORDS);
    if (address && words && to.__sockaddr__ && is_server(to.__sockaddr__) &&
        !(getenv(WITNESS_LIBRARY) && is_other_library(__builtin_return_address(0))) &&
        !atomic_exchange(&told, true))
        report_connection(address, words);
    return ((__typeof__(connect) *)dlsym(RTLD_NEXT, "connect"))(fd, to, size);
}
