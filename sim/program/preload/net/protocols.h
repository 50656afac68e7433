/* The protocols that a rank's sockets can have. */
#ifndef SIM_PROGRAM_PRELOAD_NET_PROTOCOLS_H
#define SIM_PROGRAM_PRELOAD_NET_PROTOCOLS_H

#include "sim/program/preload/net/socket.h"

extern const protocol_t tcp_protocol, udp_protocol, unix_protocol;

#endif
