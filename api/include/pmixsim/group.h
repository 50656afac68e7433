/* What our library and our host tell each other about a group, where the ABI has no
 * attribute for it. Either side works without them, but then cannot say who was missing. */
#ifndef PMIXSIM_GROUP_H
#define PMIXSIM_GROUP_H

/* To the host, an array of PMIX_PROC: the participants on the node that will not come. From it: all
 * those that did not. */
#define PMIXSIM_GROUP_ABSENT "pmix.sim.grp.absent"
/* A string in the events of an invitation, which tells it from earlier ones of the same name. */
#define PMIXSIM_GROUP_ROUND "pmix.sim.grp.round"
/* A PMIX_PROC, both ways: the process that gave PMIX_GROUP_LEADER. */
#define PMIXSIM_GROUP_LEADER "pmix.sim.grp.leader"

#endif
