- id: group.invited
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: Each invited process gets GROUP_INVITED, with the group's name and the id of the inviting process.
- id: group.invited-only
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: A process that is not invited does not get the invitation.
- id: group.invited-late
  source: "Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: A process that registers for GROUP_INVITED after it was invited still gets the invitation.
- id: group.invite-waits
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite; Standard 5.0, Process Sets and Groups: PMIx_Group_invite_nb"
  level: must
  binds: library
  statement: An invitation, in either form, completes when every invited process has answered, and not before.
- id: group.invite-forms-group
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: When all accept, the group exists, and its name stands for its members.
- id: group.invite-accepted
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: must
  binds: library
  statement: An acceptance reaches the leader as INVITE_ACCEPTED, which names the group.
- id: group.invite-own-handler
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: The library sees each acceptance itself, whatever the leader's own handlers do with the event.
- id: group.invite-declined
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: must
  binds: library
  statement: A refusal reaches the leader as INVITE_DECLINED, which names the group.
- id: group.invite-complete
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: When the group has formed, its members get CONSTRUCT_COMPLETE, with the final membership.
- id: group.invite-all-or-nothing
  source: "manual PMIx_Group_invite: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: By default one refusal aborts the construction. Every invited process gets CONSTRUCT_ABORT, and no group forms.
- id: group.invite-optional
  source: "manual PMIx_Group_invite: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: With OPTIONAL the group forms without the processes that decline.
- id: group.invite-optional-lost
  source: "manual PMIx_Group_invite: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: With OPTIONAL the group forms without the processes that are lost before they answer.
- id: group.invite-failed
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: The leader gets INVITE_FAILED, which names the process, for one that is lost before it answers.
- id: group.invite-failed-declined
  source: "manual PMIx_Group_invite: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: INVITE_FAILED is also announced for a process that declines.
- id: group.invite-timeout
  source: "manual PMIx_Group_invite: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: may
  binds: library
  statement: With TIMEOUT, a process that has not answered after that many seconds counts as a failed invitation.
- id: group.invite-context-id
  source: "manual PMIx_Group_invite: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: With ASSIGN_CONTEXT_ID the group's context id comes with CONSTRUCT_COMPLETE.
- id: group.invite-without-context-id
  source: "manual PMIx_Group_invite: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: If the host cannot assign a context id, the group forms without one.
- id: group.invite-notify
  source: "Standard 5.0, Process Sets and Groups: PMIx_Group_invite; Standard 5.0, Process Sets and Groups: Process Group Attributes"
  level: must
  binds: host
  statement: With NOTIFY_TERMINATION the remaining members get MEMBER_FAILED when one is lost without having left.
- id: group.invite-data
  source: "manual PMIx_Group_invite: DESCRIPTION; manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: When the group has formed, each member can get the others' job-level data and what they posted.
- id: group.invite-data-local
  source: "manual PMIx_Group_join: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: What the members had put, committed or not, is afterwards found without leaving the process.
- id: group.invite-leader-aborts
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: must
  binds: library
  statement: If the leader's handler of an answer returns CONSTRUCT_ABORT, the construction is aborted for all.
- id: group.invite-abort-event
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: must
  binds: library
  statement: The leader can abort the construction by raising CONSTRUCT_ABORT itself.
- id: group.invite-leader-failed
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: The invited processes get LEADER_FAILED, which names the group, if the leader is lost before the group has formed.
- id: group.invite-leader-selected
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: A process that returns GROUP_LEADER from its handler of LEADER_FAILED becomes the leader, and LEADER_SELECTED tells all so.
- id: group.invite-no-leader
  source: "manual PMIx_Group_invite: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_invite"
  level: must
  binds: library
  statement: If nobody takes over from a lost leader, LEADER_SELECTED says so.
- id: group.invite-member-aborts
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: must
  binds: library
  statement: If a handler of LEADER_FAILED returns CONSTRUCT_ABORT, all participants get that event.
- id: group.invite-null-callback
  source: "manual PMIx_Group_invite: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The non-blocking invitation without a callback gives BAD_PARAM.
- id: group.join-waits
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join; Standard 5.0, Process Sets and Groups: PMIx_Group_join_nb"
  level: must
  binds: library
  statement: An acceptance, in either form, completes when the group has formed, and not before.
- id: group.join-results
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join_nb"
  level: must
  binds: library
  statement: The results of an acceptance give the group's membership.
- id: group.join-results-named
  source: "manual PMIx_Group_join: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The results of an acceptance give the group's name, and not the members' data.
- id: group.join-in-handler
  source: "manual PMIx_Group_join: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: must
  binds: library
  statement: The non-blocking form may be called from the handler of the invitation.
- id: group.join-decline-returns
  source: "manual PMIx_Group_join: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A refusal, or an acceptance that names no leader, completes at once with no results.
- id: group.join-aborted
  source: "manual PMIx_Group_join: RETURN VALUE; Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: must
  binds: library
  statement: An acceptance ends in an error, by the manual CONSTRUCT_ABORT, when the construction is aborted.
- id: group.join-leader-lost
  source: "manual PMIx_Group_join: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: An acceptance ends with LEADER_FAILED if the leader is lost and nobody takes over.
- id: group.join-timeout
  source: "Standard 5.0, Process Sets and Groups: PMIx_Group_join"
  level: may
  binds: host
  statement: With TIMEOUT, an acceptance ends in an error if the group has not formed after that many seconds.
