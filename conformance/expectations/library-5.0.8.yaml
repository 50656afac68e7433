- case: [commit.in-callback, get.in-callback, put.in-callback, store.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
- case: [fence.null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Fence_nb without a callback returns at once; only the manual makes it block."
- case: [fence.would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking fence inside a callback never returns; only the manual gives WOULD_BLOCK."
- case: [fence.collect-namespaces]
  verdict: [fail]
  reason: "After a collecting fence over two jobs, IMMEDIATE does not find the other job's data; both documents make it local to every participant. 6.1.0 passes under the same host."
- case: [fence.not-a-member]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; only the manual asks for an error."
- case: [get.refresh, get.refresh-all, get.refresh-null-key]
  profile: manual
  verdict: [fail]
  reason: "GET_REFRESH_CACHE leaves the old value in place. Only the manual, which is newer, promises the new one."
- case: [get.static-values]
  verdict: [fail]
  reason: "GET_STATIC_VALUES succeeds with an allocated value; the PMIx_Get page and the Standard ask for the caller's storage or NOT_SUPPORTED."
- case: [get.static-nb]
  verdict: [pass, fail]
  reason: "Flaky, 27 of 40 runs: PMIx_Get_nb accepts a required GET_STATIC_VALUES; the Standard says that it cannot support it, and that such a directive is refused."
- case: [get.null-proc]
  verdict: [fail]
  reason: "With a NULL process, rank 0 reads rank 1's value; the PMIx_Get page and the Standard say that NULL is the caller."
- case: [get.null-key]
  profile: manual
  verdict: [fail]
  reason: "A NULL key brings the peer's reserved keys but nothing that it put. Only the manual, which is newer, asks for all its data."
- case: [get.waits-for-key-local]
  verdict: [fail]
  reason: "Once a local peer has committed anything, a get of another key gives NOT_FOUND; the Standard's retrieval rules hold it until that key comes."
- case: [init.finalize-uninitialized]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize with nothing to finalise gives SUCCESS; only the manual asks for INIT."
- case: [init.finalize-in-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize inside a callback never returns; only the manual gives WOULD_BLOCK."
- case: [init.unsupported-directive]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Init ignores an unknown required directive; its manual page and the Standard's PMIX_INFO_REQD give NOT_SUPPORTED."
- case: [lookup.partial-denied, lookup.partial-data, lookup.partial-nb]
  profile: manual
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
- case: [lookup.in-callback, publish.in-callback, query.in-callback, unpublish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
- case: [lookup.partial]
  profile: manual
  verdict: [fail]
  reason: "A blocking lookup that finds some keys gives PARTIAL_SUCCESS, as the Standard says; only the manual asks for SUCCESS."
- case: [lookup.group-id]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
- case: [publish.group-id, unpublish.group-id]
  profile: manual
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
- case: [put.reserved-key, put.bare-prefix]
  verdict: [fail]
  reason: "A key that begins with \"pmix\" is stored; the PMIx_Put page and the Standard give BAD_PARAM."
- case: [put.unsupported-scope]
  verdict: [fail]
  reason: "An unknown scope gives BAD_PARAM; the PMIx_Put page and the Standard give NOT_SUPPORTED."
- case: [query.abi-before-init]
  verdict: [fail]
  reason: "An ABI version query before PMIx_Init gives INIT; both documents answer it."
- case: [query.process-conflict]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
- case: [query.local-only]
  profile: manual
  verdict: [fail]
  reason: "A query with a required PMIX_QUERY_LOCAL_ONLY goes to the host; only the manual forbids that."
- case: [query.callback-array]
  profile: manual
  verdict: [fail]
  reason: "The callback's array comes with a release function, as the Standard says; only the manual makes it the caller's."
- case: [query.not-supported]
  verdict: [fail]
  reason: "Under a host without query the status is UNREACH; both documents give NOT_SUPPORTED."
- case: [reserved.job]
  verdict: [fail]
  reason: "The map that the host registered is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
- case: [reserved.other-namespace]
  verdict: [fail]
  reason: "A key that another known job lacks gives INVALID_NAMESPACE; the Standard's retrieval rules give NOT_FOUND."
- case: [reserved.app-realm/own]
  verdict: [fail]
  reason: "With a wildcard rank, a process of the second application gets the first one's size (5.0.8 does so under PRRTE too); the Standard's application realm gives the caller's own."
- case: [reserved.app-of-other-job]
  verdict: [fail]
  reason: "APP_SIZE of another known job gives INVALID_NAMESPACE (5.0.8 does so under PRRTE too); the Standard's application realm gives that of its first application."
- case: [reserved.node-realm]
  verdict: [fail]
  reason: "HOSTNAME by NODEID, and NODEID by HOSTNAME, are NOT_FOUND; the Standard's node realm lets either name the node."
- case: [store.null-proc]
  verdict: [crash]
  reason: "A NULL process crashes PMIx_Store_internal. Only the manual, which is newer, lets NULL stand for the caller."
- case: [commit.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop, init.stop-inactive,
    lookup.progress-stopped, publish.progress-stopped, put.progress-stopped, query.progress-stopped,
    store.progress-stopped, unpublish.progress-stopped]
  verdict: [unsupported]
  reason: "This release lacks a function that the case needs."
- case: [commit.in-callback, fence.null-callback, fence.would-block, fence.not-a-member, get.in-callback,
    init.finalize-uninitialized, init.finalize-in-callback, init.unsupported-directive, lookup.partial-denied,
    lookup.in-callback, lookup.partial-data, lookup.partial-nb, publish.in-callback, publish.group-id,
    put.in-callback, query.in-callback, store.in-callback, unpublish.in-callback, unpublish.group-id]
  profile: standard
  verdict: [unsupported]
  reason: "It departs from something that only the manual asks."
- case: [fence.racing-rounds]
  verdict: [pass, unsupported]
  reason: "Flaky, 20 of 40 runs on a loaded machine: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS (openpmix/openpmix#4113, a \"should\")."
- case: [fence.next-round]
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [init.finalize-barrier]
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [init.conflict]
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [query.cached]
  profile: manual
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [query.support-levels, query.support-all-levels, query.support-functions]
  verdict: [unsupported]
  reason: "Attribute support is not reported."
- case: [abort.host-fails, abort.no-host]
  verdict: [fail]
  reason: "PMIx_Abort gives SUCCESS when the host has failed the request or has no abort function; both documents keep SUCCESS for targets that have ended."
- case: [abort.would-block, connect.would-block, disconnect.would-block, resolve.would-block,
    spawn.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
- case: [allocation.in-callback, control.in-callback, log.in-callback, monitor.in-callback,
    session.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
- case: [allocation.own-scheduler/controller]
  profile: manual
  verdict: [fail]
  reason: "A system controller's own request goes to its host; the manual gives NOT_SUPPORTED when it has no scheduler."
- case: [allocation.user-id, allocation.group-id, control.user-id, control.group-id, log.user-id,
    log.group-id]
  verdict: [fail]
  reason: "The upcall has no PMIX_USERID or PMIX_GRPID; the Standard requires the library to add both."
- case: [connect.group, disconnect.group]
  profile: manual
  verdict: [hang]
  reason: "A call that names a group never returns; the manual has the group stand for its members."
- case: [connect.not-a-member, disconnect.not-a-member]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
- case: [control.denial]
  verdict: [fail]
  reason: "What the host returns with an error is dropped; the manual and the Standard have the reason for a denial returned in the results."
- case: [data.before-init/copy, data.before-init/load]
  verdict: [crash]
  reason: "Before PMIx_Init these PMIx_Data functions crash; only the manual, which is newer, asks for INIT."
- case: [data.before-init/pack]
  profile: manual
  verdict: [fail]
  reason: "Before PMIx_Init, pack and unpack give NOT_FOUND; only the manual, which is newer, asks for INIT."
- case: [data.compress-before-init]
  verdict: [crash]
  reason: "PMIx_Data_compress crashes before PMIx_Init; only the manual says that it then produces nothing."
- case: [data.compress-null]
  profile: manual
  verdict: [fail]
  reason: "For NULL input, compress and decompress return true; by the manual they produce nothing then, and true means that they did."
- case: [data.copy-payload-null]
  verdict: [crash]
  reason: "PMIx_Data_copy_payload crashes on a NULL source; only the manual, which is newer, asks for SUCCESS."
- case: [data.copy-types/query]
  verdict: [fail]
  reason: "The copy of a query with two qualifiers has only the first, with a count of two; both documents ask for a full copy."
- case: [data.embed-null-payload]
  profile: standard
  verdict: [fail]
  reason: "PMIx_Data_embed takes a NULL payload, as the manual has it; the Standard asks for BAD_PARAM."
- case: [data.pack-nested]
  profile: manual
  verdict: [fail]
  reason: "An array whose elements are arrays gives NOMEM; only the manual, which is newer, allows that element type."
- case: [data.pack-null/buffer, data.unpack-null/buffer]
  verdict: [crash]
  reason: "A NULL buffer crashes pack and unpack; both documents ask for BAD_PARAM."
- case: [data.pack-types/flags, data.pack-types/regattr]
  verdict: [fail]
  reason: "A pmix_data_type_t, alone or in a pmix_regattr_t, is unpacked as another number; both documents ask for what was packed."
- case: [data.pack-types/proc-info]
  verdict: [fail]
  reason: "A pmix_proc_info_t is unpacked with exit_code 0; both documents ask for what was packed."
- case: [data.print-types/app]
  verdict: [fail]
  reason: "Printing a pmix_app_t gives SUCCESS and no string; both documents ask for one."
- case: [data.print-unknown-type]
  verdict: [fail]
  reason: "Printing an unknown type gives UNKNOWN_DATA_TYPE; both documents ask for BAD_PARAM."
- case: [data.unpack-mismatch]
  verdict: [fail]
  reason: "A PMIX_UINT32 is unpacked as a PMIX_BOOL with SUCCESS; both documents ask for an error."
- case: [disconnect.not-connected/blocking, disconnect.not-connected/nb]
  verdict: [fail]
  reason: "On one node, a set that was never connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
- case: [disconnect.uninitialized/nb]
  verdict: [crash]
  reason: "PMIx_Disconnect_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
- case: [event.before, event.after, event.neighbour-absent]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
- case: [event.cached-order]
  verdict: [fail]
  reason: "Kept events are delivered out of order; the Standard asks for the order in which the server received them."
- case: [event.chain-statuses]
  verdict: [fail]
  reason: "Later handlers are given the event's code in place of an earlier handler's status; the Standard asks for that status."
- case: [event.default-beside-specific]
  profile: manual
  verdict: [fail]
  reason: "A default handler runs after one for the code, as the Standard says; the manual asks for it to be skipped."
- case: [event.default-handler]
  verdict: [fail]
  reason: "A default handler that is a server's first registration gets nothing from that server (openpmix#4055); both documents ask for it to be called."
- case: [event.deregister-unknown]
  verdict: [fail]
  reason: "Deregistering an unknown reference gives SUCCESS; both documents ask for BAD_PARAM."
- case: [event.first/multi-code]
  verdict: [fail]
  reason: "After a first handler with several codes, the handlers with one code are skipped; both documents ask for them to run."
- case: [event.given-source/peer]
  verdict: [fail]
  reason: "Other processes are given the notifier as the source, not the one that it named; both documents ask for the one named."
- case: [event.in-callback/register, event.in-callback/deregister, event.handler-would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking call from an event handler hangs (openpmix#4123); the manual asks for WOULD_BLOCK."
- case: [event.no-echo/own]
  verdict: [fail]
  reason: "An event whose source is the server itself is passed back to the host that raised it; both documents forbid the echo."
- case: [event.notify-unheard/proc-local-nb]
  verdict: [fail]
  reason: "PMIx_Notify_event with range PROC_LOCAL calls back before it has returned; both documents forbid that."
- case: [event.null-info]
  verdict: [fail]
  reason: "A handler gets an info array for an event that had none; the Standard says that it is NULL."
- case: [event.oneshot]
  profile: manual
  verdict: [fail]
  reason: "EVENT_ONESHOT is ignored; the manual requires it."
- case: [event.range-two-jobs/namespace]
  verdict: [fail]
  reason: "An event with the range NAMESPACE reaches another job on the node; both documents keep it within the source's namespace."
- case: [event.range-two-sessions/session]
  verdict: [fail]
  reason: "An event with the range SESSION reaches another session on the node; the Standard keeps it within its range."
- case: [event.source-range]
  verdict: [fail]
  reason: "A handler registered with RANGE is not called even for a source in that range; both documents require the attribute."
- case: [event.stays-local]
  profile: manual
  verdict: [fail]
  reason: "An event with EVENT_STAYS_LOCAL is passed to the host; the manual forbids that."
- case: [event.upcall-deregister]
  profile: manual
  verdict: [fail]
  reason: "deregister_events is not called when a code loses its last handler; the manual asks for it."
- case: [event.upcall-notify/rm]
  verdict: [fail]
  reason: "An event with the range RM is not passed to the host; both documents say that it is for the host."
- case: [event.upcall-register-once]
  verdict: [fail]
  reason: "register_events is called again for a code that the host has been asked for; both documents ask for one call."
- case: [event.upcall-register-user]
  verdict: [fail]
  reason: "register_events is given neither USERID nor GRPID; the Standard requires both."
- case: [fabric.in-callback, security.in-callback, topology.in-callback]
  profile: manual
  verdict: [hang]
  reason: "A blocking call inside an event handler never returns; the manual asks for WOULD_BLOCK."
- case: [fabric.key-any-process]
  verdict: [fail]
  reason: "FABRIC_VENDOR is found only with the caller's namespace and the wildcard rank; the Standard has PMIx_Get ignore the process for it."
- case: [fabric.register-whatever-there-is, fabric.host-error, fabric.without-host]
  verdict: [fail]
  reason: "A registration that nobody could serve gives SUCCESS and an empty object; the Standard asks for an error, or the vendor, identifier and number of devices."
- case: [fabric.select, fabric.index, fabric.update/selected, fabric.update-sees-change]
  verdict: [fail]
  reason: "A registration with directives gives SUCCESS and an empty object, and never reaches the host; both documents require FABRIC_PLANE, FABRIC_IDENTIFIER and FABRIC_VENDOR."
- case: [fabric.uninitialized/register_nb, topology.uninitialized/compute_distances_nb,
    topology.uninitialized/server_generate_locality_string]
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
- case: [fabric.uninitialized/update_nb]
  verdict: [crash]
  reason: "PMIx_Fabric_update_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
- case: [fabric.update/blocking]
  verdict: [fail]
  reason: "A registration leaves the object's index unset, so an update names no fabric; both documents have the library provide the index and pass it to the host."
- case: [fabric.updated-event]
  verdict: [fail]
  reason: "No FABRIC_UPDATED follows the handler of FABRIC_UPDATE_PENDING; both documents have the library raise it."
- case: [fence.singleton]
  profile: manual
  verdict: [fail]
  reason: "A singleton's PMIx_Fence_nb gives UNREACH; the manual asks for OPERATION_SUCCEEDED."
- case: [group.bootstrap, group.add-members]
  profile: manual
  verdict: [fail, hang]
  reason: "A bootstrap does not form one group, and an added member's call without a list gives BAD_PARAM; the manual describes both methods."
- case: [group.construct-from-group]
  profile: manual
  verdict: [fail, hang]
  reason: "A group's name among the members gives NOT_FOUND or never returns; the manual expands it to its members."
- case: [group.construct-id-directive]
  verdict: [crash]
  reason: "A construct that is named by GROUP_ID alone ends in SIGSEGV; the manual accepts the directive in place of the argument."
- case: [group.construct-lost, group.construct-optional/one-node, group.construct-optional-quiet,
    group.construct-fault-tolerant/one-node, group.construct-member-failed, group.construct-leader-told,
    group.destruct-lost/one-node, group.destruct-notify/one-node]
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
- case: [group.construct-no-results]
  verdict: [crash]
  reason: "PMIx_Group_construct with NULL for its results dies of SIGSEGV; the manual allows NULL."
- case: [group.construct-not-a-member]
  profile: manual
  verdict: [hang]
  reason: "A caller that is not among the members waits for ever; the manual asks for an error at once."
- case: [group.construct-optional/two-nodes]
  profile: standard
  verdict: [fail]
  reason: "An optional construct that goes on without a lost process gives SUCCESS; the Standard asks for PARTIAL_SUCCESS."
- case: [group.destruct-notify-override]
  profile: manual
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
- case: [group.destruct-releases, group.construct-optional/two-nodes]
  profile: manual
  verdict: [pass, hang, crash, fail]
  reason: "A destruct within one node is passed to the host twice, and the server uses freed memory at the second answer, which 2 runs in 90 survive; both documents have one upcall for a collective."
- case: [group.fence, group.fence-by-rank]
  verdict: [hang]
  reason: "A fence that names a group never returns; both documents have the name stand for its members."
- case: [group.invite-all-or-nothing, group.invite-optional]
  profile: manual
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; both documents have it end when all have answered."
- case: [group.invite-data-local]
  profile: manual
  verdict: [fail]
  reason: "After an invitation the members' data is not in each member's own store; the manual puts it there."
- case: [group.invite-declined]
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; both documents have it end when all have answered."
- case: [group.invite-forms-group]
  verdict: [fail, crash]
  reason: "CONSTRUCT_COMPLETE has no GROUP_MEMBERSHIP; both documents have it give the final membership."
- case: [group.invite-leader-failed, group.invite-leader-selected, group.invite-no-leader,
    group.construct-leader-failed, group.construct-abort]
  verdict: [fail]
  reason: "LEADER_FAILED does not come when the leader is lost; both documents have it delivered to all participants."
- case: [group.invite-null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Group_invite_nb without a callback gives SUCCESS; the manual asks for BAD_PARAM."
- case: [group.invite-optional-lost, group.invite-failed]
  verdict: [fail, hang]
  reason: "An invitation waits for ever for a process that is lost; both documents have the leader told by INVITE_FAILED, and go on or abort."
- case: [group.invite-own-handler]
  verdict: [hang]
  reason: "A leader's own handler that ends the chain hides the acceptance from the library, and the invitation never ends (openpmix/openpmix#4059); both documents have it end when all have answered."
- case: [group.invite-waits/leader-unlisted]
  verdict: [fail]
  reason: "An invitation that does not list its leader ends one answer early; both documents have it wait for every invited process."
- case: [group.invite-waits/nb]
  verdict: [pass, crash, hang]
  reason: "The release function that PMIx_Group_invite_nb gives its callback locks a mutex that is not one, so whether the leader aborts depends on what is in its heap; both documents have the callback call it."
- case: [group.join-results-named, group.join-leader-lost]
  profile: manual
  verdict: [fail, crash]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
- case: [group.join-waits, group.invite-leader-aborts, group.invite-abort-event, group.invite-member-aborts]
  verdict: [fail, crash]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
- case: [group.leave-event, group.leave-range, group.leave-forgets, group.leave-shrinks,
    group.leave-during-destruct, group.leave-during-fence, group.callback-once/leave]
  verdict: [crash]
  reason: "PMIx_Group_leave dies of SIGSEGV; both documents have it raise GROUP_LEFT."
- case: [group.name-length, group.local-only, group.destruct-waits, group.destruct-simultaneous/one-node,
    group.callback-once/destruct, group.construct-fault-tolerant/two-nodes, pset.no-link-to-group]
  verdict: [pass, hang, crash, fail]
  reason: "A destruct within one node is passed to the host twice, and the server uses freed memory at the second answer, which 2 runs in 90 survive; both documents have one upcall for a collective."
- case: [group.names]
  verdict: [fail]
  reason: "A get of GROUP_NAMES gives NOT_FOUND for a member of two groups; both documents have it list them."
- case: [group.null-name/construct]
  verdict: [fail, hang, crash]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
- case: [group.null-name/join, group.long-name/construct, group.long-name/destruct, group.long-name/invite,
    group.long-name/join]
  profile: manual
  verdict: [fail, hang, crash]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
- case: [group.posted-by-context]
  profile: manual
  verdict: [fail]
  reason: "A member's value is not found under the group's context id; the manual stores it qualified by that."
- case: [group.posted-uncommitted]
  profile: manual
  verdict: [fail]
  reason: "What a member has put but not committed does not reach the others; by the manual each supplies all that it has put."
- case: [group.rank-order]
  profile: standard
  verdict: [fail]
  reason: "Ranks in a group are sorted; the Standard has them follow the array that was given."
- case: [group.shared-info]
  profile: manual
  verdict: [fail]
  reason: "A member's LOCAL_CID in GROUP_INFO is not found by the others; the manual shares it."
- case: [group.would-block, pset.would-block]
  profile: manual
  verdict: [fail, hang]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
- case: [iof.deliver-plain-server]
  verdict: [crash]
  reason: "PMIx_server_IOF_deliver crashes a server that was started without PMIX_SERVER_GATEWAY or PMIX_IOF_LOCAL_OUTPUT; both documents have it accept the output."
- case: [iof.deregister, iof.deregister-blocking]
  verdict: [fail]
  reason: "PMIx_IOF_deregister gives BAD_PARAM for the id that the pull reported, and the host is never told; both documents have it end the registration."
- case: [iof.deregister-upcall]
  profile: manual
  verdict: [fail]
  reason: "PMIx_IOF_deregister gives BAD_PARAM for the id that the pull reported, and the host is never told; both documents have it end the registration."
- case: [iof.in-callback/deregister]
  profile: manual
  verdict: [fail]
  reason: "A blocking deregistration inside an event handler gives BAD_PARAM; the manual asks for WOULD_BLOCK."
- case: [iof.in-callback/pull, iof.in-callback/push, tool.in-callback]
  profile: manual
  verdict: [hang]
  reason: "The blocking call deadlocks inside an event handler; the manual asks for WOULD_BLOCK."
- case: [iof.pull-answered-later]
  verdict: [hang]
  reason: "A pull never completes if the host answers through its callback, which the Standard allows."
- case: [iof.push-blocking]
  profile: manual
  verdict: [hang]
  reason: "A push without a callback never returns; the manual has it return the result."
- case: [iof.server-uninitialized/deliver]
  verdict: [crash]
  reason: "PMIx_server_IOF_deliver before initialisation crashes; the manual asks for INIT."
- case: [iof.upcall-pull-user, iof.upcall-push-user]
  verdict: [fail]
  reason: "The host gets no PMIX_USERID or PMIX_GRPID with a pull or a push; the Standard requires both."
- case: [log.no-channel]
  profile: manual
  verdict: [fail]
  reason: "An entry that no channel takes gives SUCCESS; the manual gives NOT_AVAILABLE."
- case: [monitor.alert-names-file]
  verdict: [fail]
  reason: "A file alert does not name the file; the Standard has the event identify it."
- case: [monitor.code]
  verdict: [fail]
  reason: "The alert has the code MONITOR_HEARTBEAT_ALERT whatever was asked; the manual and the Standard have it carry the request's code."
- case: [monitor.default-range]
  verdict: [fail]
  reason: "The alert also reaches another namespace; the manual and the Standard make the namespace its default range."
- case: [monitor.no-host]
  verdict: [fail]
  reason: "A monitor that neither the library nor its host serves gives SUCCESS; the manual gives NOT_SUPPORTED, and the Standard has the status say whether it was granted."
- case: [monitor.no-results]
  profile: manual
  verdict: [fail]
  reason: "The pointer to the results is left as it was; the manual has it set to NULL on entry."
- case: [monitor.passed]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
- case: [monitor.requester-told]
  verdict: [fail]
  reason: "The alert reaches the requester's peers but not the requester, whose handler the manual and the Standard have it call."
- case: [pset.define-recorded, pset.delete-removes]
  profile: manual
  verdict: [fail]
  reason: "Under a host without queries, a query for the defined sets gives UNREACH; by the manual the server records them to answer it."
- case: [resolve.all-nodes]
  profile: manual
  verdict: [fail]
  reason: "Only the nodes of the caller's own job are named, though its server has another; the manual has the server answer, for every namespace."
- case: [resolve.bad-param]
  verdict: [crash]
  reason: "A NULL place for a result causes SIGSEGV; the manual asks for BAD_PARAM."
- case: [resolve.no-nodes]
  profile: manual
  verdict: [fail]
  reason: "A namespace that is on no node gives NOT_FOUND or INVALID_NAMESPACE; the manual asks for SUCCESS and NULL."
- case: [resolve.other-job]
  profile: manual
  verdict: [fail]
  reason: "A job that is registered with the caller's server gives INVALID_NAMESPACE; the manual has that server answer."
- case: [security.get-upcall/ids, security.get-upcall/ids-nb, security.get-upcall/other-ids-claimed,
    security.validate-upcall/ids, security.validate-upcall/ids-nb]
  verdict: [fail]
  reason: "The host is not given the caller's USERID and GRPID, and gets any that the caller claims; both documents require the library to add them."
- case: [security.without-server]
  verdict: [crash]
  reason: "PMIx_Validate_credential dies of SIGSEGV in a process that has lost its server; the manual has the library validate there."
- case: [server.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking PMIx_server_register_nspace inside a callback never returns; the manual asks for WOULD_BLOCK."
- case: [server.init-counted, server.init-adopts-module]
  profile: manual
  verdict: [hang]
  reason: "After a second PMIx_server_init a client's PMIx_Init never returns; the manual has the call only count up."
- case: [server.init-unsupported]
  profile: manual
  verdict: [fail]
  reason: "PMIx_server_init accepts an unknown required directive; the manual asks for NOT_SUPPORTED."
- case: [server.maps/ranges]
  verdict: [fail]
  reason: "A range such as 1-3 in the input of PMIx_generate_ppn does not place its ranks; the Standard defines the input as ranges."
- case: [server.modex-not-done]
  profile: manual
  verdict: [fail]
  reason: "OPERATION_SUCCEEDED from direct_modex gives the client NOT_FOUND; the manual asks for NOT_SUPPORTED."
- case: [server.query-arguments]
  verdict: [fail]
  reason: "The query upcall names the server itself; both documents have it name the requester."
- case: [server.query-ids]
  verdict: [fail]
  reason: "The query upcall has neither USERID nor GRPID; the Standard requires both."
- case: [server.raw-maps]
  profile: manual
  verdict: [fail]
  reason: "NODE_MAP_RAW and PROC_MAP_RAW place no rank, though the encoded maps do; the manual offers them as alternatives."
- case: [server.registered/app-in-job-in-session, server.registered/jobs-in-session]
  verdict: [fail]
  reason: "A job's array inside a session's is lost; the Standard requires arrays of any depth."
- case: [server.registered/node-by-id]
  verdict: [crash]
  reason: "Registering maps with a node array that has NODEID and no HOSTNAME crashes the host; the Standard asks for only one of the two."
- case: [server.resources-every-job/cluster-id]
  verdict: [fail]
  reason: "A CLUSTER_ID that was registered as a resource is not found; both documents name it as one to register so."
- case: [server.resources-group-context]
  profile: manual
  verdict: [fail]
  reason: "Group information is registered without a context id; the manual asks for BAD_PARAM."
- case: [server.resources-group-endpoints]
  profile: manual
  verdict: [fail]
  reason: "Registered GROUP_ENDPT_DATA cannot be read; the manual stores it as the member's data."
- case: [server.resources-node-array]
  verdict: [fail]
  reason: "A node's array that was registered as a resource cannot be read; both documents make it part of every job's data."
- case: [server.resources-overridden]
  verdict: [fail]
  reason: "A resource hides the namespace's own value of the key; both documents have the namespace's override it."
- case: [server.resources-removed]
  verdict: [fail]
  reason: "A get of a deregistered resource gives the value of another key; both documents have the resource gone."
- case: [server.resources-retracted]
  profile: manual
  verdict: [fail]
  reason: "A running client keeps a deregistered resource; the manual has it taken back."
- case: [server.setup-null-nspace]
  profile: manual
  verdict: [fail]
  reason: "A NULL namespace gives BAD_PARAM in the two setup functions; the manual allows it."
- case: [server.support-stored]
  profile: manual
  verdict: [fail]
  reason: "What PMIx_server_setup_local_support is given cannot be read; the manual stores it with the job's information."
- case: [spawn.command-or-argv/argv]
  verdict: [crash]
  reason: "An application with an argv and no cmd causes SIGSEGV; the manual asks for only one of them."
- case: [spawn.parent-info/held]
  verdict: [fail]
  reason: "A spawned process has to ask for the data of its parent's job; the Standard has it receive a copy."
- case: [spawn.passed/user, spawn.passed/origin]
  verdict: [fail]
  reason: "The host is given only the caller's own directives; the Standard has the server add USERID, GRPID, SPAWNED and PARENT_ID."
- case: [support.coord-create]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Coord_create sets up only the first element; the manual gives each its dimensions."
- case: [support.directive-required]
  verdict: [fail]
  reason: "PMIx_Get ignores an unknown directive that is marked required; both documents ask for an error."
- case: [support.info-array-end]
  verdict: [fail]
  reason: "PMIx_Info_create does not mark the last element; both documents give it PMIX_INFO_ARRAY_END."
- case: [support.list-insert-converted]
  profile: manual
  verdict: [fail]
  reason: "The converted array shares an inserted info's value; the manual's PMIx_Info_list_insert promises a deep copy."
- case: [support.string-bad-value]
  profile: manual
  verdict: [fail]
  reason: "A value of an unknown type is rendered as a string; only the manual, which is newer, asks for NULL."
- case: [support.value-compare-order]
  profile: manual
  verdict: [fail]
  reason: "The PMIX_INT32 1 does not compare as greater than -1; the manual compares by the type's semantics."
- case: [support.value-compare/array]
  profile: manual
  verdict: [fail]
  reason: "Two equal data arrays compare as unequal; the manual asks for PMIX_EQUAL."
- case: [support.value-load/proc-info]
  verdict: [fail]
  reason: "Loading a pmix_proc_info_t loses its state; both documents ask for a copy."
- case: [support.value-size-unknown-type]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Value_get_size gives SUCCESS for an unknown type; the manual asks for UNKNOWN_DATA_TYPE."
- case: [support.value-true-text, support.info-true-text]
  profile: manual
  verdict: [fail]
  reason: "Of the words for a boolean, y, t, n, f, enable and disable are not known; only the manual, which is newer, lists them."
- case: [support.value-unload-structure]
  profile: manual
  verdict: [fail]
  reason: "Unloading a byte object gives its bytes; only the manual, which is newer, asks for the structure."
- case: [tool.attach-again, tool.attach-nothing-new]
  verdict: [fail]
  reason: "It connects a second time to a server that is attached already; the Standard has it do nothing, or pass that server over."
- case: [tool.connect-back, tool.set-server-waits]
  verdict: [hang]
  reason: "With PMIX_LAUNCHER_RNDZ_URI set, PMIx_tool_init does not return; the Standard has it wait only if it was spawned with PMIX_DEBUG_STOP_IN_INIT."
- case: [tool.finalize-after-changes/secondary]
  verdict: [hang]
  reason: "PMIx_tool_finalize never returns in a tool whose only server is not its primary one; both documents have it close every connection."
- case: [tool.finalize-bounded]
  verdict: [hang]
  reason: "PMIx_tool_finalize never returns after the primary server has died; both documents have it drop the connection."
- case: [tool.finalize-restart]
  profile: manual
  verdict: [fail]
  reason: "A PMIx_tool_init after the last finalize gives an error; the manual has it start afresh."
- case: [tool.finalize-uninitialized]
  profile: manual
  verdict: [fail]
  reason: "PMIx_tool_finalize without an initialisation gives SUCCESS; the manual asks for INIT."
- case: [tool.host-asked]
  verdict: [crash]
  reason: "The server crashes when its host refuses a tool; the Standard has it end that attempt."
- case: [tool.init-again-connects]
  verdict: [fail]
  reason: "A second PMIx_tool_init leaves an unconnected tool so; the Standard has it try to connect."
- case: [tool.init-namespace-alone]
  profile: standard
  verdict: [fail]
  reason: "PMIX_TOOL_NSPACE without a rank gives BAD_PARAM, as the manual says; the Standard makes the rank 0."
- case: [tool.init-null-proc]
  profile: standard
  verdict: [fail]
  reason: "A NULL process gives BAD_PARAM, as the manual says; the Standard fills it only if it is provided."
- case: [tool.launcher-files]
  verdict: [fail]
  reason: "A tool with PMIX_LAUNCHER writes no rendezvous file; both documents say that it does."
- case: [tool.module-once]
  profile: manual
  verdict: [fail]
  reason: "A second PMIx_tool_set_server_module gives SUCCESS; the manual asks for INIT."
- case: [tool.no-fallback/file, tool.no-fallback/namespace, tool.precedence/file]
  verdict: [fail]
  reason: "A URI comes before an attachment file, and the system server before a namespace; the Standard has the opposite order."
- case: [tool.servers-none]
  profile: manual
  verdict: [fail]
  reason: "An unconnected tool lists one server with no name; the manual asks for UNREACH."
- case: [tool.set-server-timeout]
  profile: manual
  verdict: [fail]
  reason: "The wait for a server ends with NOT_FOUND; the manual asks for TIMEOUT."
- case: [tool.two-uris]
  verdict: [fail]
  reason: "PMIX_SERVER_URI together with PMIX_TCP_URI is accepted; the Standard makes it an error."
- case: [tool.uninitialized/set-module]
  verdict: [crash]
  reason: "PMIx_tool_set_server_module before initialisation crashes; the manual asks for INIT."
- case: [tool.upcall-credential]
  verdict: [fail]
  reason: "The host gets no PMIX_CREDENTIAL with a tool's connection; the Standard requires one."
- case: [tool.variable-file, tool.server-given-file]
  verdict: [fail]
  reason: "It writes no file for PMIX_LAUNCHER_RENDEZVOUS_FILE in PMIx_server_init, or for a launcher's PMIX_LAUNCHER_RNDZ_FILE; the Standard asks for both."
- case: [tool.variable-file-exists]
  verdict: [fail]
  reason: "A tool does not connect to the server of an existing PMIX_LAUNCHER_RNDZ_FILE; the Standard says that it does."
- case: [topology.distances-by-name/alone, topology.distances-by-uuid]
  verdict: [fail]
  reason: "A required DEVICE_ID without a DEVICE_TYPE gives ERROR; both documents ask for that device, or else it is NOT_SUPPORTED."
- case: [topology.distances/span_the_binding]
  verdict: [fail]
  reason: "A cpuset that spans two packages gives ERROR; both documents provide the least and greatest distance for a binding to several places."
- case: [topology.generate-prefix/locality]
  verdict: [fail]
  reason: "A generated locality has no prefix; both documents require the source and a colon."
- case: [topology.load-unknown-source]
  verdict: [fail]
  reason: "An unknown source gives the undocumented status -1366; both documents ask for NOT_SUPPORTED."
- case: [topology.locality, topology.locality-takes-generated]
  verdict: [fail]
  reason: "PMIx_Get_relative_locality gives the undocumented status -1366, even when it fills in the mask; both documents ask for SUCCESS."
- case: [topology.parse-refused/bad-bitmap]
  profile: manual
  verdict: [fail]
  reason: "A bitmap that cannot be parsed gives SUCCESS and an empty set; the manual asks for BAD_PARAM."
- case: [topology.parse-refused/other-source]
  profile: manual
  verdict: [fail]
  reason: "A source that the caller has set is overwritten though it does not match; the manual asks for an error."
- case: [topology.uninitialized/server_generate_cpuset_string]
  profile: manual
  verdict: [fail]
  reason: "The call succeeds before the library has been initialised; the manual asks for INIT."
- case: [abort.progress-stopped, allocation.progress-stopped, block.uninitialized, block.unreachable,
    block.progress-stopped, block.in-callback, block.callback-once, block.no-host, block.own-scheduler,
    block.host-refuses, block.requestor, block.arguments-passed, block.no-units, connect.progress-stopped,
    control.progress-stopped, data.pack-stopped, disconnect.progress-stopped, event.progress-stopped,
    fabric.progress-stopped, init.stop-flush, iof.stopped, iof.server-uninitialized/flow,
    iof.server-stopped, iof.flow, iof.flow-source, iof.flow-channel, iof.flow-blocking,
    monitor.progress-stopped, monitor.heartbeat-silent/stopped, pset.progress-stopped,
    resolve.progress-stopped, security.progress-stopped, server.maps/regex2, server.regex2-round-trip,
    server.regex2-variants, server.regex2-null, server.regex2-uninitialized, server.job-info,
    server.uninitialized/job-info, server.progress-stopped, server.gone-progress-stopped,
    session.progress-stopped, spawn.progress-stopped, support.rank-valid, support.construct/resources,
    support.construct/regex, support.construct/fabric, support.pdata-load,
    support.strings-listed/operations, support.strings-listed/inheritance, support.string-resource-unit,
    support.number, support.number-not-numeric, support.number-sign, support.number-real,
    support.list-add-value, support.list-unique, support.list-size, tool.stopped,
    topology.uninitialized/server_generate_cpuset, topology.progress-stopped,
    topology.generate-round-trip/server, topology.generate-refused/cpuset-unknown-source,
    topology.generate-cpuset-malformed]
  verdict: [unsupported]
  reason: "This release lacks a function that the case needs."
- case: [abort.would-block, allocation.in-callback, allocation.own-scheduler/controller,
    connect.not-a-member, connect.group, connect.would-block, control.in-callback, data.pack-nested,
    data.before-init/pack, data.compress-null, disconnect.not-a-member, disconnect.group,
    disconnect.would-block, event.in-callback/register, event.in-callback/deregister,
    event.handler-would-block, event.oneshot, event.stays-local, event.upcall-deregister,
    fabric.in-callback, fence.singleton, group.construct-from-group, group.construct-not-a-member,
    group.bootstrap, group.add-members, group.posted-uncommitted, group.posted-by-context,
    group.shared-info, group.destruct-releases, group.null-name/join, group.long-name/construct,
    group.long-name/destruct, group.long-name/invite, group.long-name/join, group.would-block,
    group.invite-null-callback, group.invite-all-or-nothing, group.invite-optional, group.invite-data-local,
    group.join-results-named, group.join-leader-lost, group.destruct-notify-override, iof.in-callback,
    iof.deregister-upcall, iof.push-blocking, log.in-callback, log.no-channel, monitor.in-callback,
    monitor.no-results, pset.define-recorded, pset.delete-removes, pset.would-block, resolve.other-job,
    resolve.all-nodes, resolve.no-nodes, resolve.would-block, security.in-callback, server.raw-maps,
    server.init-unsupported, server.init-counted, server.init-adopts-module, server.in-callback,
    server.modex-not-done, server.resources-group-context, server.resources-group-endpoints,
    server.resources-retracted, server.setup-null-nspace, server.support-stored, session.in-callback,
    spawn.would-block, support.coord-create, support.string-bad-value, support.value-unload-structure,
    support.value-compare/array, support.value-compare-order, support.value-true-text,
    support.value-size-unknown-type, support.info-true-text, support.list-insert-converted,
    tool.finalize-uninitialized, tool.finalize-restart, tool.module-once, tool.servers-none,
    tool.in-callback, topology.parse-refused/bad-bitmap, topology.parse-refused/other-source,
    topology.uninitialized/server_generate_cpuset_string, topology.in-callback]
  profile: standard
  verdict: [unsupported]
  reason: "It departs from something that only the manual asks."
- case: [allocation.denial, fabric.forwarded, group.notify, iof.deregister-flushes]
  verdict: [unsupported]
  reason: "It departs from a \"should\" of the documents."
- case: [data.pack-types/resources, data.copy-types/numbers, data.copy-types/flags,
    data.copy-types/resources, data.print-types/resources, data.compress, group.long-name/leave,
    log.prefers-log2, monitor.server-heartbeat, monitor.host-refuses, monitor.requestor, monitor.user-id,
    monitor.group-id, monitor.results, monitor.denial, monitor.kept-from-host, monitor.sample-subject,
    monitor.sample-subject-devices, monitor.sample-time, monitor.sample-time-devices, monitor.statistics,
    monitor.statistics-devices, monitor.nothing-to-report, pset.define-copies, security.without-host,
    server.attributes-reported, server.resources-node-removed, server.resources-alias,
    server.resources-device-removed, server.resources-pruned-later, session.unreachable,
    session.connection-lost, session.requestor, session.arguments-passed, session.blocking-status,
    session.results, spawn.requester-kind, tool.upcall-prefers-second,
    topology.distances/default_to_the_callers_binding]
  verdict: [unsupported]
  reason: "It declines an optional function or directive."
- case: [debugger.stop-in-tool-init, debugger.support-query, group.context-id-event,
    group.membership-update, group.invite-timeout, iof.cache-drop, iof.buffer-size, iof.buffer-time,
    iof.tag, iof.rank, iof.timestamp, iof.xml, iof.merge, iof.raw, iof.to-files, iof.push-stops,
    iof.push-closed-event, monitor.file-access, monitor.file-modify, monitor.send-heartbeat,
    monitor.heartbeat-drops, monitor.cancel, monitor.process-usage, monitor.node-usage, monitor.target-pids,
    monitor.local-only, monitor.rate, progress.external, server.registered/proc-by-procid,
    server.fork-forwarded, server.inventory-readable, server.setup-fabric, tool.init-retries,
    tool.init-connection-order]
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [iof.spawn-output/default]
  profile: manual
  verdict: [unsupported]
  reason: "It departs from a \"may\" of the documents."
- case: [store.no-memory]
  verdict: [crash, unsupported]
  reason: "PMIx_Store_internal dies of SIGSEGV when the value cannot be copied; the manual asks for NOMEM. A machine that limits the address space, or promises any amount of memory, cannot run the case."
