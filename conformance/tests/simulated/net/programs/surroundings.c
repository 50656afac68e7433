/* What a rank finds of the network around it. */
#include "conformance/tests/simulated/net/programs/sockets.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <sys/syscall.h>
#include <syslog.h>

static const char *shown(const struct sockaddr *address)
{
    return inet_ntoa(((const struct sockaddr_in *)address)->sin_addr);
}

static void lists_interfaces(void)
{
    struct ifaddrs *list;
    struct ifreq requests[3];
    struct ifconf all = {sizeof(requests), {.ifcu_req = requests}};
    char name[IF_NAMESIZE];
    int any = socket(AF_INET, SOCK_DGRAM, 0), count = 0;
    CHECK(getifaddrs(&list) == 0 && ioctl(any, SIOCGIFCONF, &all) == 0);
    for (const struct ifaddrs *each = list; each; each = each->ifa_next, count++) {
        struct ifreq *request = &requests[count];
        printf("%s%s %s", count ? ", " : "", each->ifa_name, shown(each->ifa_addr));
        printf("/%s", shown(each->ifa_netmask));
        CHECK(memcmp(&request->ifr_addr, each->ifa_addr, sizeof(request->ifr_addr)) == 0);
        CHECK(ioctl(any, SIOCGIFINDEX, request) == 0 && request->ifr_ifindex == count + 1);
        CHECK(ioctl(any, SIOCGIFFLAGS, request) == 0 && request->ifr_flags & IFF_UP);
        CHECK(strcmp(if_indextoname(if_nametoindex(each->ifa_name), name), each->ifa_name) == 0);
    }
    putchar('\n');
    CHECK(all.ifc_len == count * (int)sizeof(struct ifreq) && !if_nametoindex("ib0"));
    FAILS(ioctl(any, SIOCGIFADDR, &(struct ifreq){.ifr_name = "ib0"}), ENODEV);
    freeifaddrs(list);
    if_freenameindex(if_nameindex());
}

static void resolves(void)
{
    const struct addrinfo hints = {.ai_flags = AI_CANONNAME | AI_ADDRCONFIG};
    for (int i = 2; i < word_count; i++) {
        struct addrinfo *list;
        char name[NI_MAXHOST], service[NI_MAXSERV];
        int error = getaddrinfo(words[i], "5000", &hints, &list);
        CHECK(!error == !!gethostbyname(words[i]));
        if (error) {
            CHECK(error == EAI_NONAME && h_errno == HOST_NOT_FOUND);
            puts("unknown");
            continue;
        }
        CHECK(getnameinfo(list->ai_addr, list->ai_addrlen, name, sizeof(name), service,
                          sizeof(service), NI_NUMERICSERV) == 0);
        const struct hostent *entry = gethostbyaddr(
            &((struct sockaddr_in *)list->ai_addr)->sin_addr, sizeof(struct in_addr), AF_INET);
        printf("%s %s %s:%s %s\n", list->ai_canonname, shown(list->ai_addr), name, service,
               entry ? entry->h_name : "-");
        freeaddrinfo(list);
    }
    struct hostent entry, *result;
    char room[8];
    CHECK(gethostbyname_r("node1", &entry, room, sizeof(room), &result, &(int){0}) == ERANGE);
}

/* The test listens at a port of the loopback address and at a path, and hands down a connection. */
static void stays_inside(void)
{
    struct sockaddr_in real = address_at("127.0.0.1", atoi(words[2])),
                       outside = address_at("192.0.2.1", 80), spare = address_at("10.0.0.9", 80);
    struct sockaddr_un path = {AF_UNIX, ""};
    int inherited = atoi(words[4]);
    snprintf(path.sun_path, sizeof(path.sun_path), "%s", words[3]);
    FAILS(connect(tcp_socket(0), AT(real)), ECONNREFUSED);
    FAILS(syscall(SYS_connect, syscall(SYS_socket, AF_INET, SOCK_STREAM, 0), AT(real)),
          ECONNREFUSED);
    FAILS(connect(socket(AF_UNIX, SOCK_STREAM, 0), AT(path)), ENOENT);
    CHECK(send(inherited, "a", 1, 0) == -1 && write(inherited, "a", 1) == -1);
    FAILS(socket(AF_INET6, SOCK_STREAM, 0), EAFNOSUPPORT);
    FAILS(socket(AF_NETLINK, SOCK_RAW, 0), EAFNOSUPPORT);
    FAILS(socket(AF_PACKET, SOCK_RAW, 0), EAFNOSUPPORT);
    FAILS(connect(tcp_socket(0), AT(outside)), ENETUNREACH);
    FAILS(connect(tcp_socket(0), AT(spare)), EHOSTUNREACH);
}

static void logs(void)
{
    syslog(LOG_DEBUG, "unseen");
    openlog("app", LOG_PERROR, LOG_USER);
    setlogmask(LOG_UPTO(LOG_INFO));
    syslog(LOG_DEBUG, "masked");
    syslog(LOG_INFO, "rank %u", me.rank);
}

static void sends_urgently(void)
{
    int pair[2];
    socketpair(AF_UNIX, SOCK_STREAM, 0, pair);
    send(pair[0], "a", 1, MSG_OOB); /* URGENT */
}

MAIN(BEHAVIOUR(lists_interfaces), BEHAVIOUR(resolves), BEHAVIOUR(stays_inside), BEHAVIOUR(logs),
     BEHAVIOUR(sends_urgently))
