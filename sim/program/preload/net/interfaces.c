#include "sim/program/preload/net/interfaces.h"

#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/net/address.h"

#include <ifaddrs.h>
#include <linux/sockios.h>
#include <net/ethernet.h>
#include <net/if.h>
#include <net/if_arp.h>

typedef struct {
    const char *name;
    unsigned flags;
    int mtu;
} interface_t;

/* Their indexes count from 1. */
static const interface_t interfaces[] = {
    {"lo", IFF_UP | IFF_RUNNING | IFF_LOOPBACK, 65536},
    {"eth0", IFF_UP | IFF_RUNNING | IFF_BROADCAST | IFF_MULTICAST, ETHERMTU}};

enum { INTERFACE_COUNT = COUNT_OF(interfaces), QUEUE_LENGTH = 1000 };

/* Both give NULL if there is none. */
static const interface_t *interface_at(unsigned index)
{
    return index && index <= INTERFACE_COUNT ? &interfaces[index - 1] : NULL;
}

static const interface_t *interface_named(const char *name)
{
    for (size_t i = 0; i < INTERFACE_COUNT; i++)
        if (strncmp(interfaces[i].name, name, IFNAMSIZ) == 0)
            return &interfaces[i];
    return NULL;
}

static unsigned index_of(const interface_t *interface)
{
    return (unsigned)(interface - interfaces) + 1;
}

static in_addr_t own_address(const interface_t *interface, uint32_t node)
{
    return interface->flags & IFF_LOOPBACK ? INADDR_LOOPBACK : address_of_node(node);
}

static in_addr_t broadcast_address(const interface_t *interface, uint32_t node)
{
    return interface->flags & IFF_BROADCAST ? address_of_node(node) | ~NETWORK_MASK : INADDR_ANY;
}

static struct sockaddr *store(struct sockaddr *to, in_addr_t address)
{
    struct sockaddr_in inet = endpoint_address((socket_endpoint_t){address, 0});
    return memcpy(to, &inet, sizeof(inet));
}

/* From the range that is locally administered, and ending in the IP address. */
static struct sockaddr hardware_address(const interface_t *interface, uint32_t node)
{
    if (interface->flags & IFF_LOOPBACK)
        return (struct sockaddr){.sa_family = ARPHRD_LOOPBACK};
    struct sockaddr hardware = {ARPHRD_ETHER, {0x02, 0x42}};
    in_addr_t address = htonl(address_of_node(node));
    memcpy(hardware.sa_data + ETHER_ADDR_LEN - sizeof(address), &address, sizeof(address));
    return hardware;
}

static int list_interfaces(uint32_t node, struct ifconf *list)
{
    int count = 0,
        room = list->ifc_req ? list->ifc_len / (int)sizeof(struct ifreq) : INTERFACE_COUNT;
    for (; count < INTERFACE_COUNT && count < room; count++) {
        struct ifreq entry = {0};
        snprintf(entry.ifr_name, IFNAMSIZ, "%s", interfaces[count].name);
        store(&entry.ifr_addr, own_address(&interfaces[count], node));
        if (list->ifc_req)
            list->ifc_req[count] = entry;
    }
    list->ifc_len = count * (int)sizeof(struct ifreq);
    return 0;
}

static int describe(const interface_t *interface, uint32_t node, unsigned long request,
                    struct ifreq *answer)
{
    switch (request) {
    case SIOCGIFNAME:
        snprintf(answer->ifr_name, IFNAMSIZ, "%s", interface->name);
        return 0;
    case SIOCGIFINDEX:
        answer->ifr_ifindex = (int)index_of(interface);
        return 0;
    case SIOCGIFFLAGS:
        answer->ifr_flags = (short)interface->flags;
        return 0;
    case SIOCGIFADDR:
    case SIOCGIFDSTADDR:
        store(&answer->ifr_addr, own_address(interface, node));
        return 0;
    case SIOCGIFBRDADDR:
        store(&answer->ifr_broadaddr, broadcast_address(interface, node));
        return 0;
    case SIOCGIFNETMASK:
        store(&answer->ifr_netmask, NETWORK_MASK);
        return 0;
    case SIOCGIFHWADDR:
        answer->ifr_hwaddr = hardware_address(interface, node);
        return 0;
    case SIOCGIFMTU:
        answer->ifr_mtu = interface->mtu;
        return 0;
    case SIOCGIFMETRIC:
        answer->ifr_metric = 0;
        return 0;
    case SIOCGIFTXQLEN:
        answer->ifr_qlen = QUEUE_LENGTH;
        return 0;
    default:
        return -EOPNOTSUPP;
    }
}

int interfaces_ioctl(uint32_t node, unsigned long request, void *argument)
{
    struct ifreq *answer = argument;
    if (request < SIOCGIFNAME || request > SIOCETHTOOL)
        return -ENOTTY;
    if (!argument)
        return -EFAULT;
    if (request == SIOCGIFCONF)
        return list_interfaces(node, argument);
    const interface_t *interface = request == SIOCGIFNAME ? interface_at(answer->ifr_ifindex)
                                                          : interface_named(answer->ifr_name);
    return interface ? describe(interface, node, request, answer) : -ENODEV;
}

/* The list is one block, as the C library's freeifaddrs expects. */
STAND_IN int getifaddrs(struct ifaddrs **list)
{
    FOR_RANK(getifaddrs, list);
    uint32_t node = node_of_process(self->rank->process);

    struct {
        struct ifaddrs head;
        struct sockaddr address, mask, broadcast;
    } *entries = mem_array(INTERFACE_COUNT, sizeof(*entries));

    for (size_t i = 0; i < INTERFACE_COUNT; i++)
        entries[i].head = (struct ifaddrs){
            .ifa_next = i + 1 < INTERFACE_COUNT ? &entries[i + 1].head : NULL,
            .ifa_name = (char *)interfaces[i].name,
            .ifa_flags = interfaces[i].flags,
            .ifa_addr = store(&entries[i].address, own_address(&interfaces[i], node)),
            .ifa_netmask = store(&entries[i].mask, NETWORK_MASK),
            .ifa_broadaddr = store(&entries[i].broadcast, broadcast_address(&interfaces[i], node))};
    *list = &entries->head;
    return 0;
}

STAND_IN unsigned if_nametoindex(const char *name)
{
    FOR_RANK(if_nametoindex, name);
    const interface_t *interface = interface_named(name);
    if (!interface)
        errno = ENODEV;
    return interface ? index_of(interface) : 0;
}

STAND_IN char *if_indextoname(unsigned index, char name[IF_NAMESIZE])
{
    FOR_RANK(if_indextoname, index, name);
    const interface_t *interface = interface_at(index);
    if (!interface)
        errno = ENXIO;
    return interface ? strcpy(name, interface->name) : NULL;
}

/* The C library's if_freenameindex frees each name. */
STAND_IN struct if_nameindex *if_nameindex(void)
{
    FOR_RANK(if_nameindex);
    struct if_nameindex *list = mem_array(INTERFACE_COUNT + 1, sizeof(*list));
    for (size_t i = 0; i < INTERFACE_COUNT; i++)
        list[i] = (struct if_nameindex){index_of(&interfaces[i]), mem_strdup(interfaces[i].name)};
    return list;
}
