/* Host names. The cluster's nodes and localhost have them, and nothing else does. The C library
 * still reads numeric addresses and the names of services. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/net/address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <strings.h>

#define LOCALHOST "localhost"

typedef struct {
    const char *name; /* NULL if there is no such host */
    in_addr_t address;
} known_host_t;

static known_host_t host_named(const char *name)
{
    const cluster_t *cluster = the_world->cluster;
    if (strcasecmp(name, LOCALHOST) == 0)
        return (known_host_t){LOCALHOST, INADDR_LOOPBACK};
    uint32_t node = cluster_node(cluster, name);
    for (uint32_t i = 0; node == NOWHERE && i < cluster->node_count; i++)
        if (strcasecmp(cluster->nodes[i].name, name) == 0)
            node = i;
    if (node == NOWHERE)
        return (known_host_t){0};
    return (known_host_t){cluster->nodes[node].name, address_of_node(node)};
}

static known_host_t host_at(in_addr_t address)
{
    uint32_t node = address_find_node(address, NOWHERE);
    if (node != NOWHERE)
        return (known_host_t){the_world->cluster->nodes[node].name, address};
    return (known_host_t){address == INADDR_LOOPBACK ? LOCALHOST : NULL, address};
}

STAND_IN int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints,
                         struct addrinfo **list)
{
    FOR_RANK(getaddrinfo, name, service, hints, list);
    struct addrinfo numeric = hints ? *hints : (struct addrinfo){0};
    known_host_t host =
        name && !(numeric.ai_flags & AI_NUMERICHOST) ? host_named(name) : (known_host_t){0};
    if (numeric.ai_family == AF_INET6 && numeric.ai_flags & AI_ADDRCONFIG)
        return EAI_NONAME;
    /* For AI_ADDRCONFIG, and to sort several addresses, it would ask the real machine. */
    if (numeric.ai_family == AF_UNSPEC && (!name || host.name))
        numeric.ai_family = AF_INET;
    numeric.ai_flags = (numeric.ai_flags & ~AI_ADDRCONFIG) | AI_NUMERICHOST;
    char text[INET_ADDRSTRLEN];
    if (host.name)
        name = inet_ntop(AF_INET, &(struct in_addr){htonl(host.address)}, text, sizeof(text));
    int error = REAL(getaddrinfo)(name, service, &numeric, list);
    if (!error && host.name && (*list)->ai_canonname) {
        free((*list)->ai_canonname);
        (*list)->ai_canonname = mem_strdup(host.name);
    }
    return error;
}

STAND_IN int getnameinfo(const struct sockaddr *address, socklen_t size, char *name,
                         socklen_t name_size, char *service, socklen_t service_size, int flags)
{
    FOR_RANK(getnameinfo, address, size, name, name_size, service, service_size, flags);
    socket_endpoint_t endpoint;
    known_host_t host = {0};
    bool wants_name = name && name_size;
    if (wants_name && !(flags & NI_NUMERICHOST) && endpoint_read(address, size, &endpoint) == 0)
        host = host_at(endpoint.address);
    if (!host.name)
        return REAL(getnameinfo)(address, size, name, name_size, service, service_size,
                                 flags | NI_NUMERICHOST);
    if ((socklen_t)snprintf(name, name_size, "%s", host.name) >= name_size)
        return EAI_OVERFLOW;
    return REAL(getnameinfo)(address, size, NULL, 0, service, service_size, flags & ~NI_NAMEREQD);
}

/* What a hostent points to. The name follows it. */
typedef struct {
    char *aliases[1], *addresses[2];
    struct in_addr address;
} host_lists_t;

/* As the reentrant functions end. */
static int give_entry(known_host_t host, struct hostent *entry, char *room, size_t size,
                      struct hostent **result, int *error)
{
    size_t padding = -(uintptr_t)room % _Alignof(host_lists_t);
    *result = NULL;
    *error = host.name ? NETDB_INTERNAL : HOST_NOT_FOUND;
    if (!host.name)
        return 0;
    if (size <= padding + sizeof(host_lists_t) + strlen(host.name))
        return errno = ERANGE;
    host_lists_t *lists = (host_lists_t *)(room + padding);
    *lists =
        (host_lists_t){.addresses = {(char *)&lists->address}, .address = {htonl(host.address)}};
    *entry = (struct hostent){memcpy(lists + 1, host.name, strlen(host.name) + 1), lists->aliases,
                              AF_INET, sizeof(lists->address), lists->addresses};
    *result = entry;
    *error = NETDB_SUCCESS;
    return 0;
}

typedef struct {
    struct hostent entry;
    char room[sizeof(host_lists_t) + NI_MAXHOST];
} host_entry_t;

/* As the others end. Each rank has its own entry. */
static struct hostent *own_entry(known_host_t host)
{
    static const part_kind_t kind = {sizeof(host_entry_t), NULL};
    host_entry_t *own = parts_get(&current_thread->rank->parts, &kind);
    struct hostent *result;
    give_entry(host, &own->entry, own->room, sizeof(own->room), &result, &h_errno);
    return result;
}

static known_host_t by_name(const char *name, int family)
{
    struct in_addr numeric;
    if (family != AF_INET)
        return (known_host_t){0};
    return inet_aton(name, &numeric) ? (known_host_t){name, ntohl(numeric.s_addr)}
                                     : host_named(name);
}

static known_host_t by_address(const void *address, socklen_t size, int family)
{
    struct in_addr given;
    if (family != AF_INET || size != sizeof(given))
        return (known_host_t){0};
    memcpy(&given, address, sizeof(given));
    return host_at(ntohl(given.s_addr));
}

STAND_IN struct hostent *gethostbyname(const char *name)
{
    FOR_RANK(gethostbyname, name);
    return own_entry(by_name(name, AF_INET));
}

STAND_IN struct hostent *gethostbyname2(const char *name, int family)
{
    FOR_RANK(gethostbyname2, name, family);
    return own_entry(by_name(name, family));
}

STAND_IN struct hostent *gethostbyaddr(const void *address, socklen_t size, int family)
{
    FOR_RANK(gethostbyaddr, address, size, family);
    return own_entry(by_address(address, size, family));
}

#define INTO_ENTRY                                                                                 \
    struct hostent *entry, char *room, size_t room_size, struct hostent **result, int *error
#define ENTRY_ARGUMENTS entry, room, room_size, result, error

STAND_IN int gethostbyname_r(const char *name, INTO_ENTRY)
{
    FOR_RANK(gethostbyname_r, name, ENTRY_ARGUMENTS);
    return give_entry(by_name(name, AF_INET), ENTRY_ARGUMENTS);
}

STAND_IN int gethostbyname2_r(const char *name, int family, INTO_ENTRY)
{
    FOR_RANK(gethostbyname2_r, name, family, ENTRY_ARGUMENTS);
    return give_entry(by_name(name, family), ENTRY_ARGUMENTS);
}

STAND_IN int gethostbyaddr_r(const void *address, socklen_t size, int family, INTO_ENTRY)
{
    FOR_RANK(gethostbyaddr_r, address, size, family, ENTRY_ARGUMENTS);
    return give_entry(by_address(address, size, family), ENTRY_ARGUMENTS);
}

/* The C library's writes to the real descriptor 2. */
STAND_IN void herror(const char *prefix)
{
    bool has_prefix = prefix && *prefix;
    fprintf(stderr, "%s%s%s\n", has_prefix ? prefix : "", has_prefix ? ": " : "",
            hstrerror(h_errno));
}

/* Without /etc/hostid, the C library makes it from the host's address in this way. */
STAND_IN long gethostid(void)
{
    enum { HALF = 16 };

    FOR_RANK(gethostid);
    in_addr_t address = htonl(address_of_node(node_of_process(self->rank->process)));
    return (int32_t)(address << HALF | address >> HALF);
}

REFUSED(struct hostent *, gethostent, (), void)
REFUSED(int, gethostent_r, (ENTRY_ARGUMENTS), INTO_ENTRY)
ALWAYS_REFUSED(int, getaddrinfo_a, int mode, struct gaicb *list[], int count,
               struct sigevent *event)
