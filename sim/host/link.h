/* The link between the controller and each daemon. A message is a head, which has one of the three
 * forms below, and perhaps a payload of bulk data, which is shared and never changed.
 *
 *   request, from a daemon    ticket, service, requesting process, directives, arguments
 *   reply, to a daemon        ticket, status, results
 *   command, to a daemon      NO_TICKET, name, arguments
 *
 * A daemon numbers its requests by their tickets, and one with NO_TICKET gets no reply. Messages
 * between the controller and one daemon arrive in order. daemon_link.c and controller_link.c are
 * the two ends. */
#ifndef SIM_HOST_LINK_H
#define SIM_HOST_LINK_H

enum { NO_TICKET = 0, TICKET_WIDTH = 4 /* bytes */ };

#endif
