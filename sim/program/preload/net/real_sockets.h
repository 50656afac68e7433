/* Keeps the process from the real network where no stand-in can: the C library makes sockets of its
 * own, for name servers, nscd and the system log. */
#ifndef SIM_PROGRAM_PRELOAD_NET_REAL_SOCKETS_H
#define SIM_PROGRAM_PRELOAD_NET_REAL_SOCKETS_H

/* From now on the kernel gives this process and its children no socket, and connects none. The
 * simulator needs neither. Where seccomp is missing, the stand-ins alone remain. */
void real_sockets_forbid(void);

#endif
