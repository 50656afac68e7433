- id: group.construct-waits
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: A construct, in either form, completes only when every named process has called it.
- id: group.construct-across-nodes
  source: "manual pmix_server_module_t: group; Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: host
  statement: The host completes a construct once every node with a member has passed it on, and not before.
- id: group.construct-subset
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: A construct waits for the processes that it names and for no others.
- id: group.construct-namespaces
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: The members of a group may belong to several namespaces.
- id: group.construct-any-order
  source: "manual PMIx_Group_construct: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The members need not list each other in the same order.
- id: group.construct-simultaneous
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: A process may take part in several constructs at once, if their names differ.
- id: group.construct-beside-fence
  source: "Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: host
  statement: A construct and a fence over the same processes may be under way at once, and are not confused.
- id: group.construct-from-group
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: Relation to the host environment"
  level: must
  binds: library
  statement: A group's name among the processes of a construct stands for its members.
- id: group.construct-not-a-member
  source: "manual PMIx_Group_construct: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that names the members and is not among them gets an error at once.
- id: group.construct-membership
  source: "manual PMIx_Group_construct: DIRECTIVES"
  level: may
  binds: library
  statement: The results of a construct give the final membership.
- id: group.construct-no-results
  source: "manual PMIx_Group_construct: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that wants no results may pass NULL for them.
- id: group.construct-id-directive
  source: "manual PMIx_Group_construct: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: GROUP_ID among the directives names the group as the argument does.
- id: group.name-length
  source: "manual PMIx_Group_construct: INPUT PARAMETERS; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: A group's name may have up to PMIX_MAX_NSLEN characters.
- id: group.job-data
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: After a construct each member can get the job-level data of every namespace in the group.
- id: group.posted-data
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: After a construct each member can get what the other members posted, as its scope allows.
- id: group.posted-uncommitted
  source: "manual PMIx_Group_construct: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A member contributes all that it has put with REMOTE or GLOBAL scope, which needs no commit.
- id: group.posted-by-context
  source: "manual PMIx_Group_construct: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: In a group with a context id, contributed values are qualified by it, so that one key in two groups does not collide.
- id: group.shared-info
  source: "manual PMIx_Group_construct: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: What a member gives in GROUP_INFO, such as its LOCAL_CID, is shared with the other members.
- id: group.context-id
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_construct; Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: host
  statement: With ASSIGN_CONTEXT_ID every member gets the same context id, a size_t, among its results.
- id: group.context-id-unique
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: Process Group Attributes; Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: host
  statement: No two groups in a session have the same context id.
- id: group.context-id-range
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: may
  binds: host
  statement: RANGE widens the range in which a context id is unique.
- id: group.context-id-event
  source: "Standard 5.0, Process Sets and Groups: Process Group Events"
  level: may
  binds: library
  statement: Members are told of their group's new context id by CONTEXT_ID_ASSIGNED, which names the group.
- id: group.local-only
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: A construct among the processes of one node succeeds with LOCAL_ONLY.
- id: group.local-context-id
  source: "Standard 5.0, Process Sets and Groups: Process Group Attributes"
  level: must
  binds: library
  statement: A construct within one node still goes to the host if it asks for a context id.
- id: group.bootstrap
  source: "manual PMIx_Group_construct: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: With BOOTSTRAP each leader names only itself, and the group forms when that many leaders have called.
- id: group.add-members
  source: "manual PMIx_Group_construct: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Processes named by ADD_MEMBERS call with no list. The construct waits for them, and they become members.
- id: group.membership-order
  source: "manual PMIx_Group_construct: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: FINAL_MEMBERSHIP_ORDER decides the order of the final membership.
- id: group.membership-update
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: Process Group Events"
  level: may
  binds: library
  statement: When a construct completes, a member that has registered for MEMBERSHIP_UPDATE gets it, with the final membership.
- id: group.construct-timeout
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: may
  binds: host
  statement: With TIMEOUT, a construct that is incomplete after that many seconds ends in an error.
- id: group.construct-lost
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: By default a construct ends in an error if a process that it names is lost before calling.
- id: group.construct-optional
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: With OPTIONAL the group forms without the processes that are lost before calling, and the results give its membership.
- id: group.construct-optional-complete
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: With OPTIONAL a construct that all processes enter gives SUCCESS.
- id: group.construct-optional-quiet
  source: "Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: With OPTIONAL no event tells of a member's or a leader's failure during the construct.
- id: group.construct-optional-timeout
  source: "Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: may
  binds: host
  statement: With OPTIONAL and TIMEOUT the group forms without the living processes that have not called in time.
- id: group.construct-fault-tolerant
  source: "manual PMIx_Group_construct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: With FT_COLLECTIVE a construct completes on the survivors when a member is lost.
- id: group.construct-member-failed
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: If no leader is declared, every participant is told by MEMBER_FAILED which process was lost before calling.
- id: group.construct-leader-told
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: If a leader is declared, it alone is told of a process that was lost before calling.
- id: group.construct-leader-failed
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: All participants are told by LEADER_FAILED when the declared leader is lost.
- id: group.construct-leader-selected
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: A participant that returns GROUP_LEADER from its handler of LEADER_FAILED becomes the leader, and LEADER_SELECTED tells all so.
- id: group.construct-abort
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: If a participant's handler of a failure returns CONSTRUCT_ABORT, the construct ends with that status for all.
- id: group.no-leave-in-construct
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_construct"
  level: must
  binds: library
  statement: A process cannot leave a group that is still being constructed.
- id: group.rank
  source: "Standard 5.0, Process Sets and Groups: Relation to the host environment"
  level: must
  binds: library
  statement: A member can be addressed by the group's name and its rank in the group.
- id: group.rank-order
  source: "Standard 5.0, Process Sets and Groups: Relation to the host environment"
  level: must
  binds: library
  statement: Ranks in a group follow the order of the array that was given to the construct.
- id: group.notify
  source: "manual PMIx_Group_construct: DESCRIPTION; Standard 5.0, Process Sets and Groups: Process Groups"
  level: should
  binds: library
  statement: A group's name in the custom range of an event stands for its members.
- id: group.translated
  source: "Standard 5.0, Process Sets and Groups: Process Sets; Standard 5.0, Process Sets and Groups: Relation to the host environment"
  level: must
  binds: library
  statement: A group's name is replaced by its members' own ids before a request reaches the host.
- id: group.upcall
  source: "manual pmix_server_module_t: group; Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: library
  statement: The server passes a construct or a destruct to its host with the operation, the group's name and the members.
- id: group.upcall-directives
  source: "manual pmix_server_module_t: group; Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: library
  statement: The library passes the caller's directives to the host.
- id: group.upcall-failure
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: library
  statement: An error with which the host ends a group operation reaches the callers.
- id: group.local-status
  source: "manual pmix_server_module_t: group; Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: host
  statement: A host that is passed a failing LOCAL_COLLECTIVE_STATUS ends the operation in an error on every node.
- id: group.destruct-waits
  source: "manual PMIx_Group_destruct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_destruct"
  level: must
  binds: library
  statement: A destruct, in either form, completes only when every member has called it.
- id: group.destruct-across-nodes
  source: "manual pmix_server_module_t: group; Standard 5.0, Server-Specific Interfaces: pmix_server_grp_fn_t"
  level: must
  binds: host
  statement: The host completes a destruct once every node with a member has passed it on, and not before.
- id: group.destruct-releases
  source: "manual PMIx_Group_destruct: DESCRIPTION"
  level: must
  binds: library
  statement: After a destruct the name no longer stands for the members, and can be used for a new group.
- id: group.destruct-simultaneous
  source: "manual PMIx_Group_destruct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_destruct"
  level: must
  binds: library
  statement: A process may take part in several destructs at once, of different groups.
- id: group.destruct-beside-fence
  source: "Standard 5.0, Process Sets and Groups: PMIx_Group_destruct"
  level: must
  binds: host
  statement: A destruct and a fence over the same processes may be under way at once, and are not confused.
- id: group.destruct-lost
  source: "manual PMIx_Group_destruct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_destruct"
  level: must
  binds: library
  statement: By default a destruct ends in an error, and does not hang, if a member is lost before calling.
- id: group.destruct-notify
  source: "manual PMIx_Group_destruct: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_destruct"
  level: must
  binds: library
  statement: In a group that was constructed with NOTIFY_TERMINATION, the survivors get MEMBER_FAILED for a lost member, and their destruct succeeds.
- id: group.destruct-notify-override
  source: "manual PMIx_Group_destruct: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: NOTIFY_TERMINATION given to the destruct overrides what the construct said.
- id: group.destruct-timeout
  source: "manual PMIx_Group_destruct: DIRECTIVES; Standard 5.0, Process Sets and Groups: PMIx_Group_destruct"
  level: may
  binds: host
  statement: With TIMEOUT, a destruct that is incomplete after that many seconds ends in an error.
- id: group.leave-event
  source: "manual PMIx_Group_leave: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_leave"
  level: must
  binds: library
  statement: A leave tells the other members by GROUP_LEFT, which names the departing process.
- id: group.leave-range
  source: "manual PMIx_Group_leave: DESCRIPTION"
  level: must
  binds: library
  statement: GROUP_LEFT goes to the group's members only.
- id: group.leave-local
  source: "manual PMIx_Group_leave: DESCRIPTION; Standard 5.0, Process Sets and Groups: PMIx_Group_leave"
  level: must
  binds: library
  statement: A leave, in either form, completes without the other members taking part.
- id: group.leave-forgets
  source: "manual PMIx_Group_leave: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A process that has left no longer has the group.
- id: group.leave-shrinks
  source: "manual PMIx_Group_leave: DESCRIPTION; Standard 5.0, Process Sets and Groups: Destruct procedure"
  level: must
  binds: library
  statement: After GROUP_LEFT the remaining members go on with the group's operations without the departed one.
- id: group.leave-during-destruct
  source: "manual PMIx_Group_leave: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A destruct that is waiting for a member completes on the others when that member leaves.
- id: group.leave-during-fence
  source: "manual PMIx_Group_leave: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A fence across a group that is waiting for a member who leaves completes with FT_COLLECTIVE, and otherwise ends in an error.
- id: group.names
  source: "Standard 5.0, Process Sets and Groups: Process Group Attributes"
  level: must
  binds: library
  statement: A get of GROUP_NAMES gives the names of the groups of which a process is a member.
- id: group.query-names-of
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: A query for GROUP_NAMES gives the groups of the process that its qualifiers name.
- id: group.query-count
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Process Sets and Groups: Process Group Attributes"
  level: may
  binds: host
  statement: QUERY_NUM_GROUPS gives the number of groups in the range, which is the session by default.
- id: group.query-names
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Process Sets and Groups: Process Group Attributes"
  level: may
  binds: host
  statement: QUERY_GROUP_NAMES gives the names of the groups in the range, which is the session by default.
- id: group.query-membership
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Process Sets and Groups: Process Group Attributes"
  level: may
  binds: host
  statement: QUERY_GROUP_MEMBERSHIP gives the members of the group that the qualifier GROUP_ID names.
- id: group.callback-once
  source: "manual PMIx_Group_construct: RETURN VALUE; manual PMIx_Group_destruct: RETURN VALUE; manual PMIx_Group_leave: RETURN VALUE; Standard 5.0, Process Sets and Groups: PMIx_Group_construct_nb; Standard 5.0, Process Sets and Groups: PMIx_Group_destruct_nb; Standard 5.0, Process Sets and Groups: PMIx_Group_leave_nb"
  level: must
  binds: library
  statement: A non-blocking construct, destruct or leave calls back once, with its cbdata, if it returned SUCCESS, and otherwise never.
- id: group.bad-name
  source: "manual PMIx_Group_construct: RETURN VALUE; manual PMIx_Group_destruct: RETURN VALUE; manual PMIx_Group_invite: RETURN VALUE; manual PMIx_Group_join: RETURN VALUE; manual PMIx_Group_leave: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL or over-long name of a group gives BAD_PARAM.
- id: group.uninitialized
  source: "manual PMIx_Group_construct: RETURN VALUE; manual PMIx_Group_destruct: RETURN VALUE; manual PMIx_Group_invite: RETURN VALUE; manual PMIx_Group_join: RETURN VALUE; manual PMIx_Group_leave: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: group.not-supported
  source: "manual PMIx_Group_construct: RETURN VALUE; Standard 5.0, Process Sets and Groups: PMIx_Group_construct_nb"
  level: must
  binds: library
  statement: A construct that needs a host without group operations gives NOT_SUPPORTED.
- id: group.would-block
  source: "manual PMIx_Group_construct: PROGRESS THREAD RESTRICTION; manual PMIx_Group_destruct: PROGRESS THREAD RESTRICTION; manual PMIx_Group_invite: PROGRESS THREAD RESTRICTION; manual PMIx_Group_join: PROGRESS THREAD RESTRICTION; manual PMIx_Group_leave: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: A blocking group call from inside a callback gives WOULD_BLOCK.
