/* The network interfaces of a node, which are `lo` and `eth0`. */
#ifndef SIM_PROGRAM_PRELOAD_NET_INTERFACES_H
#define SIM_PROGRAM_PRELOAD_NET_INTERFACES_H

#include <stdint.h>

/* SIOCGIFCONF and its kin. Returns 0, or a negative errno. */
int interfaces_ioctl(uint32_t node, unsigned long request, void *argument);

#endif
