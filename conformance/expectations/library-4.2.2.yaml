- case: [abort.all-or-none]
  verdict: [fail]
  reason: "PMIx_Abort gives SUCCESS when the host has refused the request; both documents keep SUCCESS for targets that have ended."
  observed: "abort {status: 3, msg: you go, procs: [\"a:1\", {nspace: no-such-job, rank: 0}]}: SUCCESS, upcall {PMIX_EXIT_CODE: {int: 3}, PMIX_EVENT_TEXT_MESSAGE: \"you go\"}"
  wrong_steps: 1
- case: [abort.host-fails, abort.no-host]
  verdict: [fail]
  reason: "PMIx_Abort gives SUCCESS when the host has failed the request or has no abort function; both documents keep SUCCESS for targets that have ended."
  observed: "abort {status: 3}: SUCCESS"
  wrong_steps: 1
- case: [abort.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: abort}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [allocation.denial/blocking]
  profile: manual
  verdict: [fail]
  reason: "What the host returns with an error is dropped; the manual gives the caller the final status and any returned data."
  observed: "allocation_request {directive: new, info: {alloc_num_nodes: 99}}: OUT_OF_RESOURCE"
  wrong_steps: 1
- case: [allocation.denial/nb]
  profile: manual
  verdict: [fail]
  reason: "What the host returns with an error is dropped; the manual gives the caller the final status and any returned data."
  observed: "allocation_request_nb {directive: new, info: {alloc_num_nodes: 99}}: OUT_OF_RESOURCE"
  wrong_steps: 1
- case: [allocation.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: allocation}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [allocation.own-scheduler/controller]
  profile: manual
  verdict: [fail]
  reason: "A system controller's own request goes to its host; the manual gives NOT_SUPPORTED when it has no scheduler."
  observed: "allocation_request reaquire: NO_PERMISSIONS"
  wrong_steps: 1
- case: [allocation.own-scheduler/scheduler]
  profile: manual
  verdict: [fail]
  reason: "The scheduler's own request goes to its host; the manual gives NOT_SUPPORTED."
  observed: "allocation_request reaquire: NO_PERMISSIONS"
  wrong_steps: 1
- case: [allocation.user-id/blocking, allocation.group-id/blocking]
  verdict: [fail]
  reason: "The upcall has no PMIX_USERID or PMIX_GRPID; the Standard requires the library to add both."
  observed: "allocation_request {directive: new, info: {alloc_num_nodes: 1}}: SUCCESS, values {PMIX_ALLOC_ID: \"alloc-2\", PMIX_SESSION_ID: {uint32: 2}, PMIX_ALLOC_NODE_LIST: \"n2\"}, upcall {PMIX_ALLOC_NUM_NODES: {uint64: 1}, arg.directive: {alloc_directive: NEW}, arg.requestor: {proc: a:0}}"
  wrong_steps: 1
- case: [allocation.user-id/nb, allocation.group-id/nb]
  verdict: [fail]
  reason: "The upcall has no PMIX_USERID or PMIX_GRPID; the Standard requires the library to add both."
  observed: "allocation_request_nb {directive: new, info: {alloc_num_nodes: 1}}: SUCCESS, values {PMIX_ALLOC_ID: \"alloc-2\", PMIX_SESSION_ID: {uint32: 2}, PMIX_ALLOC_NODE_LIST: \"n2\"}, upcall {PMIX_ALLOC_NUM_NODES: {uint64: 1}, arg.directive: {alloc_directive: NEW}, arg.requestor: {proc: a:0}}"
  wrong_steps: 1
- case: [commit.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c commit_in_callback: SUCCESS, but no callback finished"
    - "commit: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [commit.last-of-many/same-node]
  verdict: [fail]
  reason: "Once a key has been committed again with a value of another length, a local peer can keep that value and miss a later one; both documents let a key be given a new value."
  observed: "get {key: k, proc: \"a:0\"}: SUCCESS, value \"v10\""
  wrong_steps: 1
- case: [commit.values-of-other-types]
  verdict: [fail]
  reason: "After several commits that replace values, a get of a committed key gives NOT_FOUND; both documents make the last committed value available."
  observed: "get {key: k1, proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
- case: [connect.group]
  verdict: [hang]
  reason: "A call that names a group never returns; both documents have the name stand for its members."
  observed:
    - "connect [{nspace: pair, rank: wildcard}]: DEADLOCK, elapsed <time>: the call did not return"
    - "connect [{nspace: pair, rank: wildcard}]: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [connect.not-a-member/blocking]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "connect [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [connect.not-a-member/nb]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "connect_nb [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [connect.one-application]
  verdict: [fail]
  reason: "A connect within one node is never passed to the host, which so cannot report a member that leaves, or end the jobs together; both documents have the server pass it on."
  observed: "initialized: SUCCESS, value {bool: true}"
  wrong_steps: 1
- case: [connect.unsynced-process, connect.unsynced-job]
  verdict: [fail]
  reason: "A connect within one node is never passed to the host, which so cannot report a member that leaves, or end the jobs together; both documents have the server pass it on."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [connect.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: connect}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [control.cleanup-conflict]
  verdict: [crash]
  reason: "A request with PMIX_CLEANUP_IGNORE kills the server; the manual and the Standard give CONFLICTING_CLEANUP_DIRECTIVES for a file that is both to be removed and kept."
  observed:
    - "job_control {targets: \"a:1\", info: {register_cleanup: \"${f}\", cleanup_ignore: \"${f}\"}}: COMM_FAILURE"
    - "the server on node1 died of SIGSEGV"
  wrong_steps: 1
- case: [control.cleanup-empty]
  verdict: [fail]
  reason: "The library does the clean-up itself and ignores PMIX_CLEANUP_EMPTY, so a subdirectory that holds a file is removed; the manual and the Standard remove only empty ones."
  observed: "find_file top/sub: NOT_FOUND"
  wrong_steps: 1
- case: [control.cleanup-ignore]
  verdict: [crash]
  reason: "A request with PMIX_CLEANUP_IGNORE kills the server, which puts one entry on two lists; the manual and the Standard require that directive wherever there is job control."
  observed:
    - "job_control {targets: \"a:1\", info: {register_cleanup_dir: \"${top}\", cleanup_recursive: true, cleanup_ignore: \"${f},f\"}}: COMM_FAILURE"
    - "the server on node1 died of SIGSEGV"
  wrong_steps: 1
- case: [control.denial/blocking]
  verdict: [fail]
  reason: "What the host returns with an error is dropped; the manual and the Standard have the reason for a denial returned in the results."
  observed: "job_control {targets: [{nspace: nowhere, rank: 0}], info: {job_ctrl_signal: 28}}: NOT_FOUND"
  wrong_steps: 1
- case: [control.denial/nb]
  verdict: [fail]
  reason: "What the host returns with an error is dropped; the manual and the Standard have the reason for a denial returned in the results."
  observed: "job_control_nb {targets: [{nspace: nowhere, rank: 0}], info: {job_ctrl_signal: 28}}: NOT_FOUND"
  wrong_steps: 1
- case: [control.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: control}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [control.user-id/blocking, control.group-id/blocking]
  verdict: [fail]
  reason: "The upcall has no PMIX_USERID or PMIX_GRPID; the Standard requires the library to add both."
  observed: "job_control {targets: \"a:0\", info: {job_ctrl_resume: true}}: SUCCESS, upcall {PMIX_JOB_CTRL_RESUME: {bool: true}, arg.targets: [a:0], arg.requestor: {proc: a:0}}"
  wrong_steps: 1
- case: [control.user-id/nb, control.group-id/nb]
  verdict: [fail]
  reason: "The upcall has no PMIX_USERID or PMIX_GRPID; the Standard requires the library to add both."
  observed: "job_control_nb {targets: \"a:0\", info: {job_ctrl_resume: true}}: SUCCESS, upcall {PMIX_JOB_CTRL_RESUME: {bool: true}, arg.targets: [a:0], arg.requestor: {proc: a:0}}"
  wrong_steps: 1
- case: [data.before-init/copy]
  profile: manual
  verdict: [crash]
  reason: "Before PMIx_Init these PMIx_Data functions crash; only the manual, which is newer, asks for INIT."
  observed: "c {name: data_before_init, with: copy}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.before-init/load]
  profile: manual
  verdict: [crash]
  reason: "Before PMIx_Init these PMIx_Data functions crash; only the manual, which is newer, asks for INIT."
  observed: "c {name: data_before_init, with: load}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.before-init/pack]
  profile: manual
  verdict: [fail]
  reason: "Before PMIx_Init, pack and unpack give NOT_FOUND; only the manual, which is newer, asks for INIT."
  observed: "c {name: data_before_init, with: pack}: SUCCESS, but PMIx_Data_pack(NULL, &buffer, &number, 1, PMIX_UINT32) gave NOT_FOUND, not INIT; PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT32) gave NOT_FOUND, not INIT"
  wrong_steps: 1
- case: [data.compress-before-init]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Data_compress crashes before PMIx_Init; only the manual says that it then produces nothing."
  observed: "c compress_before_init: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.compress-null]
  profile: manual
  verdict: [fail]
  reason: "For NULL input, compress and decompress return true; by the manual they produce nothing then, and true means that they did."
  observed: "c compress_null: SUCCESS, but this does not hold: !act->api->PMIx_Data_compress(NULL, LARGE, &(uint8_t *){NULL}, &(size_t){0}); this does not hold: !act->api->PMIx_Data_decompress(NULL, LARGE, &(uint8_t *){NULL}, &(size_t){0})"
  wrong_steps: 1
- case: [data.copy-payload-null]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Data_copy_payload crashes on a NULL source; only the manual, which is newer, asks for SUCCESS."
  observed: "c copy_payload_of_null: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.copy-types/flags]
  verdict: [fail]
  reason: "PMIx_Data_copy gives UNKNOWN_DATA_TYPE for PMIX_DATA_TYPE, which the library packs; both documents keep that status for a type that it does not know."
  observed: "c {name: copy_samples, with: flags}: SUCCESS, but PMIx_Data_copy does not know PMIX_DATA_TYPE, though the library packs it"
  wrong_steps: 1
- case: [data.copy-types/numbers]
  verdict: [fail]
  reason: "PMIx_Data_copy gives UNKNOWN_DATA_TYPE for PMIX_DOUBLE, which the library packs; both documents keep that status for a type that it does not know."
  observed: "c {name: copy_samples, with: numbers}: SUCCESS, but PMIx_Data_copy does not know PMIX_DOUBLE, though the library packs it"
  wrong_steps: 1
- case: [data.copy-types/query]
  verdict: [fail]
  reason: "The copy of a query with two qualifiers has only the first, with a count of two; both documents ask for a full copy."
  observed: "c {name: copy_samples, with: query}: SUCCESS, but PMIx_Data_copy of a PMIX_QUERY gave {keys: [\"./app\", \"--fast\"], qualifiers: {first: \"one\", !: ..."
  wrong_steps: 1
- case: [data.embed-null-payload]
  profile: standard
  verdict: [fail]
  reason: "PMIx_Data_embed takes a NULL payload, as the manual has it; the Standard asks for BAD_PARAM."
  observed: "c embed_null_payload: SUCCESS, but PMIx_Data_embed(&buffer, NULL) gave SUCCESS, not BAD_PARAM"
  wrong_steps: 1
- case: [data.pack-nested]
  profile: manual
  verdict: [fail]
  reason: "An array whose elements are arrays gives NOMEM; only the manual, which is newer, allows that element type."
  observed: "c pack_nested_arrays: SUCCESS, but nest(act, 90) gave NOMEM, not SUCCESS"
  wrong_steps: 1
- case: [data.pack-null/buffer]
  verdict: [crash]
  reason: "A NULL buffer crashes pack and unpack; both documents ask for BAD_PARAM."
  observed: "c pack_null_buffer: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [data.pack-types/flags]
  verdict: [fail]
  reason: "A pmix_data_type_t, alone or in a pmix_regattr_t, is unpacked as another number; both documents ask for what was packed."
  observed: "c {name: pack_samples, with: flags}: SUCCESS, but PMIx_Data_unpack of a PMIX_DATA_TYPE gave UINT, not PROC"
  wrong_steps: 1
- case: [data.pack-types/proc-info]
  verdict: [fail]
  reason: "A pmix_proc_info_t is unpacked with exit_code 0; both documents ask for what was packed."
  observed: "c {name: pack_samples, with: proc-info}: SUCCESS, but PMIx_Data_unpack of a PMIX_PROC_INFO gave {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 0, state: TERM_NON_ZERO}, not {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 3, state: TERM_NON_ZERO}"
  wrong_steps: 1
- case: [data.pack-types/regattr]
  verdict: [fail]
  reason: "A pmix_data_type_t, alone or in a pmix_regattr_t, is unpacked as another number; both documents ask for what was packed."
  observed: "c {name: pack_samples, with: regattr}: SUCCESS, but PMIx_Data_unpack of a PMIX_REGATTR gave {name: \"MY_NAME\", string: \"my.key\", type: 65535, description: [\"./app\", \"--fast\"]}, not {name: \"MY_NAME\", string: \"my.key\", type: BOOL, description: [\"./app\", \"--fast\"]}"
  wrong_steps: 1
- case: [data.print-types/app]
  verdict: [fail]
  reason: "Printing a pmix_app_t gives SUCCESS and no string; both documents ask for one."
  observed: "c {name: print_samples, with: app}: SUCCESS, but a PMIX_APP is printed as \"(NULL)\", with the prefix \"> \""
  wrong_steps: 1
- case: [data.print-unknown-type]
  verdict: [fail]
  reason: "Printing an unknown type gives UNKNOWN_DATA_TYPE; both documents ask for BAD_PARAM."
  observed: "c print_unknown_type: SUCCESS, but PMIx_Data_print(&(char *){NULL}, \"\", &(uint64_t){1}, NO_SUCH_TYPE) gave UNKNOWN_DATA_TYPE, not BAD_PARAM"
  wrong_steps: 1
- case: [data.unpack-mismatch]
  verdict: [fail]
  reason: "A PMIX_UINT32 is unpacked as a PMIX_BOOL with SUCCESS; both documents ask for an error."
  observed: "c unpack_other_type: SUCCESS, but a PMIX_UINT32 was unpacked as a PMIX_BOOL"
  wrong_steps: 1
- case: [data.unpack-null/buffer]
  verdict: [crash]
  reason: "A NULL buffer crashes pack and unpack; both documents ask for BAD_PARAM."
  observed: "c unpack_null_buffer: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [debugger.ready-in-app]
  verdict: [hang]
  reason: "The server never answers a notification with the range RM, so the callback of PMIx_Notify_event does not come; both documents have it called."
  observed: "notify_event_nb {status: READY_FOR_DEBUG, range: rm, info: {breakpoint: solver}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [debugger.stop-some]
  profile: manual
  verdict: [hang]
  reason: "Every rank stops in PMIx_Init although DEBUG_STOP_IN_INIT names one; the manual stops only those that are named."
  observed: "init: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [debugger.support-query]
  verdict: [crash]
  reason: "A tool's query for the attributes of PMIx_Init crashes it; the Standard has debuggers make that query."
  observed: "query_info {keys: [PMIX_QUERY_ATTRIBUTE_SUPPORT, PMIx_Init], qualifiers: {client_attributes: true}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [disconnect.group]
  verdict: [hang]
  reason: "A call that names a group never returns; both documents have the name stand for its members."
  observed:
    - "disconnect [{nspace: pair, rank: wildcard}]: DEADLOCK, elapsed <time>: the call did not return"
    - "disconnect [{nspace: pair, rank: wildcard}]: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [disconnect.not-a-member/blocking]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "disconnect [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.not-a-member/nb]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; the manual asks for an error."
  observed: "disconnect_nb [\"a:1\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.not-connected/blocking]
  verdict: [fail]
  reason: "On one node, a set that was never connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
  observed: "disconnect [\"a:*\", \"b:*\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.not-connected/nb]
  verdict: [fail]
  reason: "On one node, a set that was never connected disconnects with SUCCESS; both documents ask for INVALID_OPERATION."
  observed: "disconnect_nb [\"a:*\", \"b:*\"]: SUCCESS"
  wrong_steps: 1
- case: [disconnect.releases-job-info]
  profile: manual
  verdict: [warn]
  reason: "A process still holds the other job's data after a disconnect; by the manual it lets go of it."
  observed: "get {key: PMIX_JOB_SIZE, proc: \"b:*\", info: {optional: true}}: SUCCESS, value {uint32: 1}"
  wrong_steps: 1
- case: [disconnect.uninitialized/nb]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Disconnect_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
  observed: "disconnect_nb [\"a:*\"]: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [disconnect.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: disconnect}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [event.affected-filter-alone]
  verdict: [fail]
  reason: "One handler's EVENT_AFFECTED_PROC keeps the server from sending the event to the process, so a later handler without it is not called; both documents restrict only the handler that has it."
  observed: "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.after/default]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: four, codes: [], info: {event_hdlr_after: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: two, codes: [], info: {event_hdlr_after: one}}: EVENT_REGISTRATION"
  wrong_steps: 5
- case: [event.after/multi-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: four, codes: [7001, 7002], info: {event_hdlr_after: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: two, codes: [7001, 7002], info: {event_hdlr_after: one}}: EVENT_REGISTRATION"
  wrong_steps: 5
- case: [event.after/single-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: four, codes: [7001], info: {event_hdlr_after: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: two, codes: [7001], info: {event_hdlr_after: one}}: EVENT_REGISTRATION"
  wrong_steps: 5
- case: [event.before/default]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"one\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"one\"}"
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: two, codes: [], info: {event_hdlr_before: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: zero, codes: [], info: {event_hdlr_before: one}}: EVENT_REGISTRATION"
  wrong_steps: 6
- case: [event.before/multi-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"one\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"one\"}"
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: two, codes: [7001, 7002], info: {event_hdlr_before: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: zero, codes: [7001, 7002], info: {event_hdlr_before: one}}: EVENT_REGISTRATION"
  wrong_steps: 6
- case: [event.before/single-code]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"one\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"one\"}"
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"three\", code 7001, source a:0, results {one: {status: 7001}}, values {PMIX_EVENT_HDLR_NAME: \"three\"}"
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: two, codes: [7001], info: {event_hdlr_before: three}}: EVENT_REGISTRATION"
    - "register_event_handler {name: zero, codes: [7001], info: {event_hdlr_before: one}}: EVENT_REGISTRATION"
  wrong_steps: 6
- case: [event.cached-many/1025]
  verdict: [fail]
  reason: "The server keeps only 512 events for a process that registers later; the Standard requires it to keep all."
  observed: "c event_each_came_once: SUCCESS, but of 1025 events, 513 had no call, and 0 had a call too many"
  wrong_steps: 1
- case: [event.cached-order]
  verdict: [fail]
  reason: "Kept events are delivered out of order; the Standard asks for the order in which the server received them."
  observed:
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"0\", pmix.srvr.internal.notify: {bool: true}}"
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"1\", pmix.srvr.internal.notify: {bool: true}}"
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"2\", pmix.srvr.internal.notify: {bool: true}}"
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, app.number: \"3\", pmix.srvr.internal.notify: {bool: true}}"
  wrong_steps: 1
- case: [event.chain-statuses]
  verdict: [fail]
  reason: "Later handlers are given the event's code in place of an earlier handler's status; the Standard asks for that status."
  observed: "c event_status_passed_on: SUCCESS, but the first handler's status was not among the second's results"
  wrong_steps: 1
- case: [event.default-handler]
  verdict: [fail]
  reason: "A default handler that is a server's first registration gets nothing from that server (openpmix#4055); both documents ask for it to be called."
  observed: "await_event {codes: [7001, 7002], timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.deregister-own-range]
  verdict: [fail]
  reason: "Deregistering a handler that has the range PROC_LOCAL stops the server's events of its code, for the other handlers too; both documents remove only the handler that is named."
  observed: "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.deregister-unknown/blocking]
  verdict: [fail]
  reason: "Deregistering an unknown reference gives SUCCESS; both documents ask for BAD_PARAM."
  observed: "deregister_event_handler stranger: SUCCESS"
  wrong_steps: 1
- case: [event.deregister-unknown/nb]
  verdict: [fail]
  reason: "Deregistering an unknown reference gives SUCCESS; both documents ask for BAD_PARAM."
  observed: "deregister_event_handler_nb stranger: SUCCESS"
  wrong_steps: 1
- case: [event.first-in-category-stays]
  verdict: [fail]
  reason: "A later handler that asks for no place runs before the one with EVENT_HDLR_FIRST_IN_CATEGORY; both documents have that one run before any other of its category."
  observed: "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"new\", code 7001, source a:0, values {PMIX_EVENT_HDLR_NAME: \"new\"}"
  wrong_steps: 1
- case: [event.first/multi-code]
  verdict: [fail]
  reason: "After a first handler with several codes, the handlers with one code are skipped; both documents ask for them to run."
  observed: "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.given-source/peer]
  verdict: [fail]
  reason: "Other processes are given the notifier as the source, not the one that it named; both documents ask for the one named."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:1, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, pmix.srvr.internal.notify: {bool: true}}"
  wrong_steps: 1
- case: [event.handler-would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking call from an event handler hangs (openpmix#4123); the manual asks for WOULD_BLOCK."
  observed: "await_event: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [event.in-callback/register, event.in-callback/deregister]
  profile: manual
  verdict: [hang]
  reason: "A blocking call from an event handler hangs (openpmix#4123); the manual asks for WOULD_BLOCK."
  observed: "await_event outer: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [event.neighbour-absent/after]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: h, codes: 7001, info: {event_hdlr_after: other}}: EVENT_REGISTRATION"
  wrong_steps: 2
- case: [event.neighbour-absent/before]
  verdict: [fail]
  reason: "EVENT_HDLR_BEFORE and _AFTER give EVENT_REGISTRATION although the named handler exists; both documents require them."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: TIMEOUT"
    - "register_event_handler {name: h, codes: 7001, info: {event_hdlr_before: other}}: EVENT_REGISTRATION"
  wrong_steps: 2
- case: [event.no-echo/own]
  verdict: [fail]
  reason: "An event whose source is the server itself is passed back to the host that raised it; both documents forbid the echo."
  observed: "notify_event {status: 7001, source: node1, range: global, settle: <time>}: SUCCESS, upcall {code: {status: 7001}, source: {proc: pmixsim-host:0}, range: {data_range: GLOBAL}}"
  wrong_steps: 1
- case: [event.notify-unheard/proc-local-nb]
  verdict: [fail]
  reason: "PMIx_Notify_event with range PROC_LOCAL calls back before it has returned; the Standard forbids that."
  observed: "notify_event_nb {status: 7001, range: proc_local, info: {event_non_default: true}}: SUCCESS, but an _nb call called back before it had returned"
  wrong_steps: 1
- case: [event.null-info]
  verdict: [fail]
  reason: "A handler gets an info array for an event that had none; the Standard says that it is NULL."
  observed: "c event_null_info: SUCCESS, but the info array of an event without any was not NULL"
  wrong_steps: 1
- case: [event.oneshot]
  profile: manual
  verdict: [fail]
  reason: "EVENT_ONESHOT is ignored; the manual requires it."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0"
  wrong_steps: 1
- case: [event.placed-affected/first]
  verdict: [fail]
  reason: "The first handler is called for an event that does not affect the process in its EVENT_AFFECTED_PROC; both documents restrict the handler to those that do."
  observed: "await_event {handler: picky, timeout: <time>}: SUCCESS, handler \"picky\", code 7001, source a:0, affected [a:0], values {PMIX_EVENT_AFFECTED_PROC: {proc: a:0}, PMIX_EVENT_HDLR_NAME: \"picky\"}"
  wrong_steps: 1
- case: [event.placed-default/first]
  verdict: [fail]
  reason: "A default handler that is registered as first or last is called for an event with EVENT_NON_DEFAULT; both documents keep such an event from default handlers."
  observed:
    - "await_event {handler: all, timeout: <time>}: SUCCESS, handler \"all\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_EVENT_HDLR_NAME: \"all\"}"
    - "await_event {handler: specific, timeout: <time>}: TIMEOUT"
  wrong_steps: 2
- case: [event.placed-default/last]
  verdict: [fail]
  reason: "A default handler that is registered as first or last is called for an event with EVENT_NON_DEFAULT; both documents keep such an event from default handlers."
  observed: "await_event {handler: all, timeout: <time>}: SUCCESS, handler \"all\", code 7001, source a:0, results {specific: {status: 7001}}, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_EVENT_HDLR_NAME: \"all\"}"
  wrong_steps: 1
- case: [event.range-two-jobs/namespace]
  verdict: [fail]
  reason: "An event with the range NAMESPACE reaches another job on the node; both documents keep it within the source's namespace."
  observed: "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, pmix.srvr.internal.notify: {bool: true}}"
  wrong_steps: 1
- case: [event.range-two-sessions/session]
  verdict: [fail]
  reason: "An event with the range SESSION reaches another session on the node; the Standard keeps it within its range."
  observed:
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, pmix.srvr.internal.notify: {bool: true}, pmixsim.relayed: {bool: true}}"
    - "await_event {codes: 7001, timeout: <time>}: SUCCESS, handler \"handler\", code 7001, source a:0, values {PMIX_EVENT_NON_DEFAULT: {bool: true}, pmix.srvr.internal.notify: {bool: true}}"
  wrong_steps: 1
- case: [event.source-range]
  verdict: [fail]
  reason: "A handler registered with RANGE is not called even for a source in that range; both documents require the attribute."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [event.stays-local]
  profile: manual
  verdict: [fail]
  reason: "An event with EVENT_STAYS_LOCAL is passed to the host; the manual forbids that."
  observed: "notify_event {status: 7001, info: {event_custom_range: {proc: [\"a:1\", \"a:2\"]}, event_stays_local: true}, settle: <time>}: SUCCESS, upcall {PMIX_EVENT_CUSTOM_RANGE: [a:1, a:2], PMIX_EVENT_STAYS_LOCAL: {bool: true}, pmix.srvr.internal.notify: {bool: true}, code: {status: 7001}, source: {proc: a:0}, range: {data_range: CUSTOM}}"
  wrong_steps: 1
- case: [event.upcall-deregister]
  profile: manual
  verdict: [fail]
  reason: "deregister_events is not called when a code loses its last handler; the manual asks for it."
  observed: "deregister_event_handler {name: one, settle: <time>}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [event.upcall-deregister]
  profile: standard
  verdict: [warn]
  reason: "deregister_events is not called when a code loses its last handler; the manual asks for it."
  observed: "deregister_event_handler {name: one, settle: <time>}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [event.upcall-register-once]
  verdict: [fail]
  reason: "register_events is called again for a code that the host has been asked for; both documents ask for one call."
  observed: "register_event_handler {name: two, codes: EVENT_NODE_DOWN, settle: <time>}: SUCCESS, upcall {codes: [EVENT_NODE_DOWN]}"
  wrong_steps: 1
- case: [event.upcall-register-user]
  verdict: [fail]
  reason: "register_events is given neither USERID nor GRPID; the Standard requires both."
  observed: "register_event_handler {codes: EVENT_NODE_DOWN, settle: <time>}: SUCCESS, upcall {codes: [EVENT_NODE_DOWN]}"
  wrong_steps: 1
- case: [fabric.forwarded]
  verdict: [warn]
  reason: "The server cannot unpack a registration that has directives, so it never reaches the host; the manual and the Standard advise that it be passed on."
  observed: "fabric_register {info: {fabric_vendor: Acme, fabric_plane: blue}}: SUCCESS, values {index: {size: 18446744073709551615}}, upcall not made"
  wrong_steps: 1
- case: [fabric.host-device-index]
  verdict: [fail]
  reason: "A registration with directives gives SUCCESS and an empty object, and never reaches the host; the Standard has the host given FABRIC_DEVICE_INDEX."
  observed:
    - "fabric_register {info: {fabric_device_index: 1}, required: [fabric_device_index]}: SUCCESS, values {index: {size: 18446744073709551615}}"
    - "fabric_register {name: beyond, info: {fabric_device_index: 2}, required: [fabric_device_index]}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.host-error]
  verdict: [fail]
  reason: "A registration that nobody could serve gives SUCCESS and an empty object; the Standard asks for an error, or the vendor, identifier and number of devices."
  observed: "fabric_register: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 1
- case: [fabric.in-callback, security.in-callback, topology.in-callback]
  profile: manual
  verdict: [hang]
  reason: "A blocking call inside an event handler never returns; the manual asks for WOULD_BLOCK."
  observed: "await_event: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [fabric.index]
  verdict: [fail]
  reason: "A registration with directives gives SUCCESS and an empty object, and never reaches the host; both documents require FABRIC_PLANE, FABRIC_IDENTIFIER and FABRIC_VENDOR."
  observed: "fabric_register {name: two, info: {fabric_vendor: Bolt}}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 1
- case: [fabric.key-any-process/peer]
  verdict: [fail]
  reason: "FABRIC_VENDOR is found only with the caller's namespace and the wildcard rank; the Standard has PMIx_Get ignore the process for it."
  observed: "get {key: PMIX_FABRIC_VENDOR, proc: \"a:1\", info: {timeout: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [fabric.key-any-process/stranger]
  verdict: [fail]
  reason: "FABRIC_VENDOR is found only with the caller's namespace and the wildcard rank; the Standard has PMIx_Get ignore the process for it."
  observed: "get {key: PMIX_FABRIC_VENDOR, proc: {nspace: nonesuch, rank: 7}, info: {timeout: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [fabric.register-whatever-there-is/blocking, fabric.without-host]
  verdict: [fail]
  reason: "The client reports SUCCESS, with an empty object, for a registration that its server refused; the Standard asks for an error, or the vendor, identifier and number of devices."
  observed:
    - "c {name: own_fabric_is_described, with: {status: \"${answer}\"}}: SUCCESS, but the registration gave SUCCESS, and the object has no PMIX_FABRIC_VENDOR of type PMIX_STRING"
    - "fabric_register {name: none, info: {fabric_identifier: pmixsim-nonesuch}, required: [fabric_identifier]}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.register-whatever-there-is/nb]
  verdict: [fail]
  reason: "The client reports SUCCESS, with an empty object, for a registration that its server refused; the Standard asks for an error, or the vendor, identifier and number of devices."
  observed:
    - "c {name: own_fabric_is_described, with: {status: \"${answer}\"}}: SUCCESS, but the registration gave SUCCESS, and the object has no PMIX_FABRIC_VENDOR of type PMIX_STRING"
    - "fabric_register_nb {name: none, info: {fabric_identifier: pmixsim-nonesuch}, required: [fabric_identifier]}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.select/identifier]
  verdict: [fail]
  reason: "A registration with directives gives SUCCESS and an empty object, and never reaches the host; both documents require FABRIC_PLANE, FABRIC_IDENTIFIER and FABRIC_VENDOR."
  observed:
    - "fabric_register {info: {\"fabric_identifier\": slow}}: SUCCESS, values {index: {size: 18446744073709551615}}"
    - "fabric_register {name: other, info: {\"fabric_identifier\": nonesuch}}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.select/plane]
  verdict: [fail]
  reason: "A registration with directives gives SUCCESS and an empty object, and never reaches the host; both documents require FABRIC_PLANE, FABRIC_IDENTIFIER and FABRIC_VENDOR."
  observed:
    - "fabric_register {info: {\"fabric_plane\": blue}}: SUCCESS, values {index: {size: 18446744073709551615}}"
    - "fabric_register {name: other, info: {\"fabric_plane\": nonesuch}}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.select/vendor]
  verdict: [fail]
  reason: "A registration with directives gives SUCCESS and an empty object, and never reaches the host; both documents require FABRIC_PLANE, FABRIC_IDENTIFIER and FABRIC_VENDOR."
  observed:
    - "fabric_register {info: {\"fabric_vendor\": Bolt}}: SUCCESS, values {index: {size: 18446744073709551615}}"
    - "fabric_register {name: other, info: {\"fabric_vendor\": nonesuch}}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [fabric.uninitialized/register_nb]
  profile: manual
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
  observed: "fabric_register_nb: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [fabric.uninitialized/update_nb]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Fabric_update_nb before PMIx_Init dies of SIGSEGV; the manual asks for INIT."
  observed: "fabric_update_nb: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [fabric.update-rounds/blocking]
  verdict: [fail]
  reason: "A registration leaves the object's index unset, and one with directives leaves it empty, so updates fail or bring nothing; both documents have the library provide the index and select by FABRIC_VENDOR."
  observed:
    - "fabric_update {name: one}: NOT_FOUND"
    - "fabric_update {name: two}: NOT_FOUND"
  wrong_steps: 2
- case: [fabric.update-rounds/nb]
  verdict: [fail]
  reason: "A registration leaves the object's index unset, and one with directives leaves it empty, so updates fail or bring nothing; both documents have the library provide the index and select by FABRIC_VENDOR."
  observed: "fabric_update_nb {name: two}: SUCCESS, values {index: {size: 18446744073709551615}}"
  wrong_steps: 1
- case: [fabric.update-sees-change]
  verdict: [fail]
  reason: "A registration with a directive gives SUCCESS and an empty object with no index, so its update fails; both documents have the object hold the fabric's information."
  observed:
    - "fabric_register {info: {fabric_device_index: 1}, required: [fabric_device_index]}: SUCCESS, values {index: {size: 18446744073709551615}}"
    - "fabric_update: NOT_FOUND"
  wrong_steps: 2
- case: [fabric.update/blocking]
  verdict: [fail]
  reason: "A registration leaves the object's index unset, so an update names no fabric; both documents have the library provide the index and pass it to the host."
  observed: "fabric_update: NOT_FOUND"
  wrong_steps: 1
- case: [fabric.update/selected]
  verdict: [fail]
  reason: "A registration with directives gives SUCCESS and an empty object, and never reaches the host; both documents require FABRIC_PLANE, FABRIC_IDENTIFIER and FABRIC_VENDOR."
  observed: "fabric_update: NOT_FOUND"
  wrong_steps: 1
- case: [fence.collect-namespaces]
  verdict: [fail]
  reason: "After a collecting fence over two jobs, IMMEDIATE does not find the other job's data; both documents make it local to every participant. 6.0.0 and 6.1.0 pass under the same host."
  observed: "get {key: k, proc: \"b:0\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [fence.collect-three-jobs]
  verdict: [fail]
  reason: "A collecting fence over jobs that are not on every node gives NOT_FOUND; both documents let its participants be of any namespaces. 6.0.0 and 6.1.0 pass under the same host."
  observed: "fence {procs: [\"a:*\", \"b:*\", \"c:*\"], info: {collect_data: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [fence.next-round]
  profile: manual
  verdict: [warn]
  reason: "A member that finalizes in order to initialise again counts as lost, so the fence gives PARTIAL_SUCCESS. The documents let a fence fail, but the maintainers rule that this member is waited for (openpmix/openpmix#4113)."
  observed:
    - "fence {info: {collect_data: true, timeout: 2}}: TIMEOUT"
    - "fence {info: {collect_data: true}}: PARTIAL_SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [fence.not-a-member/blocking]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; only the manual asks for an error."
  observed: "fence {procs: [\"a:1\"]}: SUCCESS"
  wrong_steps: 1
- case: [fence.not-a-member/nb]
  profile: manual
  verdict: [fail]
  reason: "A caller that is not among the participants gets SUCCESS; only the manual asks for an error."
  observed: "fence_nb {procs: [\"a:1\"]}: SUCCESS"
  wrong_steps: 1
- case: [fence.null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Fence_nb without a callback returns at once; only the manual makes it block."
  observed: "c fence_without_callback: SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [fence.racing-rounds]
  profile: manual
  verdict: [pass, warn]
  reason: "Flaky: a rank that is still finalizing counts as lost to the next fence, which gives PARTIAL_SUCCESS, and later fences fail too. The documents let a fence fail, but the maintainers rule that this rank is waited for (openpmix/openpmix#4113)."
- case: [fence.singleton]
  profile: manual
  verdict: [fail]
  reason: "A singleton's PMIx_Fence_nb gives UNREACH; the manual asks for OPERATION_SUCCEEDED."
  observed: "c fence_in_singleton: SUCCESS, but PMIx_Fence_nb(NULL, 0, NULL, 0, done, call_for(act)) gave UNREACH, not OPERATION_SUCCEEDED"
  wrong_steps: 1
- case: [fence.would-block]
  profile: manual
  verdict: [hang]
  reason: "A blocking fence inside a callback never returns; only the manual gives WOULD_BLOCK."
  observed:
    - "c fence_in_callback: DEADLOCK: the call did not return"
    - "fence: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [get.cached]
  profile: manual
  verdict: [fail]
  reason: "A second fence replaces a value that has been read. Only the manual, which is newer, promises the old one."
  observed: "get {key: k, proc: \"a:0\"}: SUCCESS, value \"new\""
  wrong_steps: 1
- case: [get.data-scope-excludes]
  verdict: [fail]
  reason: "A search of the REMOTE scope returns a LOCAL value; the PMIx_Get page and the Standard make DATA_SCOPE limit the search."
  observed: "get {key: k, proc: \"a:0\", info: {data_scope: remote, immediate: true}}: SUCCESS, value \"v\""
  wrong_steps: 1
- case: [get.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c {name: get_in_callback, proc: \"a:1\"}: SUCCESS, but no callback finished"
    - "get {key: k, proc: \"a:0\"}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [get.key-of-another-peer]
  verdict: [fail]
  reason: "A get of a key that a peer has not yet committed gives the caller's own value of it; both documents wait for that of the named process."
  observed: "get {key: k1, proc: \"a:2\"}: SUCCESS, value \"v9\""
  wrong_steps: 1
- case: [get.long-key]
  profile: manual
  verdict: [fail]
  reason: "An over-long key gives NOT_FOUND. Only the manual, which is newer, asks for BAD_PARAM."
  observed: "c get_long_key: SUCCESS, but PMIx_Get(&call->proc, key, &call->directive, 1, &value) gave NOT_FOUND, not BAD_PARAM; status gave NOT_FOUND, not BAD_PARAM"
  wrong_steps: 1
- case: [get.long-wait/blocking, get.long-wait-after-commit/none]
  verdict: [fail]
  reason: "A get from a local peer without a TIMEOUT, or with 0, gives TIMEOUT after 2 s (openpmix/openpmix#128); both documents hold it until the key is committed."
  observed: "get {key: k, proc: \"a:0\", info: {}}: TIMEOUT"
  wrong_steps: 1
- case: [get.long-wait/nb]
  verdict: [fail]
  reason: "A get from a local peer without a TIMEOUT, or with 0, gives TIMEOUT after 2 s (openpmix/openpmix#128); both documents hold it until the key is committed."
  observed: "get_nb {key: k, proc: \"a:0\", info: {}}: TIMEOUT"
  wrong_steps: 1
- case: [get.long-wait/zero, get.long-wait-after-commit/zero]
  verdict: [fail]
  reason: "A get from a local peer without a TIMEOUT, or with 0, gives TIMEOUT after 2 s (openpmix/openpmix#128); both documents hold it until the key is committed."
  observed: "get {key: k, proc: \"a:0\", info: {timeout: 0}}: TIMEOUT"
  wrong_steps: 1
- case: [get.null-key-reserved]
  profile: manual
  verdict: [fail]
  reason: "A get of oneself with a NULL key leaves out the process's own LOCAL_RANK. Only the manual, which is newer, asks for all its data."
  observed: "get {proc: \"a:${rank}\"}: SUCCESS, values {PMIX_SERVER_URI: \"pmixsim-host.0;tcp4://<address>\", PMIX_SERVER_NSPACE: \"pmixsim-host\", PMIX_SERVER_RANK: {proc_rank: 0}}"
  wrong_steps: 1
- case: [get.null-proc-own-value]
  verdict: [fail]
  reason: "A get with a NULL process gives the value of a peer that has the same key, or none; both documents have NULL stand for the caller."
  observed: "get {key: k}: ..."
  wrong_steps: 1
- case: [get.null-proc-private/internal]
  verdict: [fail]
  reason: "A get with a NULL process does not find the caller's INTERNAL or stored value; both documents have NULL stand for the caller."
  observed: "get {key: k, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.null-proc-private/stored]
  verdict: [fail]
  reason: "A get with a NULL process does not find the caller's INTERNAL or stored value; both documents have NULL stand for the caller."
  observed: "get {key: k, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [get.null-proc/blocking]
  verdict: [fail]
  reason: "With a NULL process, the caller's own key gives TIMEOUT; the PMIx_Get page and the Standard say that NULL is the caller."
  observed: "get {key: k}: TIMEOUT"
  wrong_steps: 1
- case: [get.null-proc/nb]
  verdict: [fail]
  reason: "With a NULL process, the caller's own key gives TIMEOUT; the PMIx_Get page and the Standard say that NULL is the caller."
  observed: "get_nb {key: k}: TIMEOUT"
  wrong_steps: 1
- case: [get.own-after-peer-put]
  verdict: [fail]
  reason: "A process's get of its own key gives the value that a peer has committed under that key; both documents give the value of the process that is named."
  observed: "get {key: k1, proc: \"a:1\"}: SUCCESS, value \"v2\""
  wrong_steps: 1
- case: [get.peer-after-own-put]
  verdict: [fail]
  reason: "After several commits, a get of a peer's key gives the value that the caller has put under it; both documents give that of the named process."
  observed: "get {key: k0, proc: \"a:0\"}: SUCCESS, value \"v6\""
  wrong_steps: 1
- case: [get.pointer-values-no-copy]
  verdict: [fail]
  reason: "With PMIX_GET_POINTER_VALUES each get gives a new copy, which the caller may not free; both documents have it point into the library's store."
  observed: "c {name: get_lent_is_no_copy, proc: \"a:0\"}: SUCCESS, but each get gave a copy, and not the string in the library's store"
  wrong_steps: 1
- case: [get.rank-undef/same-node-blocking]
  verdict: [fail]
  reason: "With RANK_UNDEF, a key exchanged within one node gives TIMEOUT; the Standard's rules for non-reserved keys find it."
  observed: "get {key: \"k${next}\", proc: {nspace: a, rank: PMIX_RANK_UNDEF}}: TIMEOUT"
  wrong_steps: 1
- case: [get.rank-undef/same-node-nb]
  verdict: [fail]
  reason: "With RANK_UNDEF, a key exchanged within one node gives TIMEOUT; the Standard's rules for non-reserved keys find it."
  observed: "get_nb {key: \"k${next}\", proc: {nspace: a, rank: PMIX_RANK_UNDEF}}: TIMEOUT"
  wrong_steps: 1
- case: [get.refresh-rounds/same-node-blocking]
  profile: manual
  verdict: [fail]
  reason: "Once a key has been committed again with a value of another length, a local peer keeps that second value and sees no later one, even with GET_REFRESH_CACHE; the PMIx_Get page has a refresh pick up what was committed."
  observed: "get {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"round 0\""
  wrong_steps: 1
- case: [get.refresh-rounds/same-node-nb]
  profile: manual
  verdict: [fail]
  reason: "Once a key has been committed again with a value of another length, a local peer keeps that second value and sees no later one, even with GET_REFRESH_CACHE; the PMIx_Get page has a refresh pick up what was committed."
  observed: "get_nb {key: k, proc: \"a:0\", info: {get_refresh_cache: true}}: SUCCESS, value \"round 0\""
  wrong_steps: 1
- case: [get.remote-after-collect]
  verdict: [fail]
  reason: "After a collecting fence, a get of a key that a process of another node has committed since gives NOT_FOUND; both documents have the server ask its host. Later releases pass under the same host."
  observed: "get {key: k0, proc: \"a:2\"}: NOT_FOUND"
  wrong_steps: 1
- case: [get.static-nb]
  verdict: [fail]
  reason: "PMIx_Get_nb accepts a required GET_STATIC_VALUES; the Standard says that it cannot support it, and that such a directive is refused."
  observed: "get_nb {key: k, proc: \"a:0\", info: {get_static_values: true}, required: [get_static_values]}: SUCCESS, value \"value\""
  wrong_steps: 1
- case: [get.static-null]
  verdict: [fail]
  reason: "GET_STATIC_VALUES without storage succeeds; the PMIx_Get page and the Standard give BAD_PARAM."
  observed: "c get_static_without_storage: SUCCESS, but status gave SUCCESS, not BAD_PARAM"
  wrong_steps: 1
- case: [get.static-values]
  verdict: [fail]
  reason: "GET_STATIC_VALUES succeeds with an allocated value; the PMIx_Get page and the Standard ask for the caller's storage or NOT_SUPPORTED."
  observed: "get {key: k, proc: \"a:0\", info: {get_static_values: true}}: SUCCESS, value \"value\", but the value did not come in the storage that was given"
  wrong_steps: 1
- case: [get.unfenced-local]
  verdict: [pass, fail]
  reason: "Flaky: a get that races a local peer's commit gives NOT_FOUND; the Standard's retrieval rules hold it until the key comes."
- case: [get.waits-for-key-local]
  verdict: [fail]
  reason: "While a get waits for a local peer, that peer's commit of another key ends it with NOT_FOUND; the Standard's retrieval rules hold it until its own key comes."
  observed: "get {key: k, proc: \"a:0\"}: NOT_FOUND"
  wrong_steps: 1
- case: [group.add-members/bootstrap]
  profile: manual
  verdict: [fail]
  reason: "An added member's call without a list gives BAD_PARAM; the manual has it call so, and become a member."
  observed:
    - "group_construct g: BAD_PARAM"
    - "group_construct g: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_construct {grp: g, procs: [\"a:${rank}\"], info: {group_add_members: [\"a:${next}\"], group_bootstrap: 2}}: SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 18446744073709551615}}, elapsed <time>; it returned too early"
    - "group_destruct g: NOT_FOUND"
  wrong_steps: 4
- case: [group.add-members/collective]
  profile: manual
  verdict: [fail]
  reason: "An added member's call without a list gives BAD_PARAM; the manual has it call so, and become a member."
  observed:
    - "group_construct g: BAD_PARAM"
    - "group_construct g: BAD_PARAM, elapsed <time>; it returned too early"
    - "group_construct {grp: g, procs: [\"a:0\", \"a:2\"], info: {group_add_members: [\"a:${next}\"]}}: DEADLOCK, elapsed <time>: the call did not return"
    - "group_destruct g: DEADLOCK: the call did not return"
  wrong_steps: 4
- case: [group.bootstrap]
  profile: manual
  verdict: [fail]
  reason: "BOOTSTRAP is ignored though it is marked as required, so each leader forms a group of its own at once; the manual has the construct wait for the given number of leaders, or refuse the directive."
  observed:
    - "fence {procs: [{nspace: g, rank: wildcard}]}: SUCCESS, elapsed <time>; it returned too early"
    - "group_construct {grp: g, procs: [\"a:0\"], info: {group_bootstrap: 2}, required: [group_bootstrap]}: SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 18446744073709551615}}, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [group.construct-abort/one-node]
  verdict: [fail]
  reason: "LEADER_FAILED does not come when the leader is lost; both documents have it delivered to all participants."
  observed: "group_construct {grp: g, procs: [\"a:0-3\"], info: {group_assign_context_id: true, group_ft_collective: true, group_notify_termination: true}}: PARTIAL_SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 18446744073709551615}}"
  wrong_steps: 1
- case: [group.construct-abort/two-nodes]
  verdict: [fail]
  reason: "LEADER_FAILED does not come when the leader is lost; both documents have it delivered to all participants."
  observed: "group_construct {grp: g, procs: [\"a:0-3\"], info: {group_assign_context_id: true, group_ft_collective: true, group_notify_termination: true}}: SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 1}}"
  wrong_steps: 2
- case: [group.construct-across-nodes/wildcard]
  verdict: [fail]
  reason: "A construct that names a job by its wildcard completes on a node whose ranks have called, without the other node; both documents have it wait for all."
  observed: "group_construct {grp: g, procs: [\"a:*\"]}: SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 18446744073709551615}}, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [group.construct-fault-tolerant/one-node]
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed: "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_assign_context_id: true, group_ft_collective: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.construct-fault-tolerant/two-nodes]
  profile: manual
  verdict: [fail]
  reason: "The library keeps a lost process among the members, though the host's membership leaves it out, so the destruct fails; the manual forms the group without it."
  observed: "group_destruct g: LOST_CONNECTION"
  wrong_steps: 1
- case: [group.construct-from-group]
  verdict: [fail, pass]
  reason: "Flaky: a group's name among the members gives NOT_FOUND or never returns; both documents have it stand for its members."
  observed:
    - "group_construct {grp: h, procs: [\"a:0-2\"], info: {group_assign_context_id: true}}: NOT_FOUND, values {PMIX_GROUP_CONTEXT_ID: {size: 18446744073709551615}}"
    - "group_construct {grp: h, procs: [{nspace: g, rank: wildcard}, \"a:2\"], info: {group_assign_context_id: true}}: NOT_FOUND, values {PMIX_GROUP_CONTEXT_ID: {size: 18446744073709551615}}"
  wrong_steps: 2
- case: [group.construct-id-directive]
  profile: manual
  verdict: [fail, crash]
  reason: "Flaky: a construct that is named by GROUP_ID alone loses the server, which mostly dies of SIGSEGV; the manual accepts the directive in place of the argument."
- case: [group.construct-leader-failed]
  verdict: [fail]
  reason: "LEADER_FAILED does not come when the leader is lost; both documents have it delivered to all participants."
  observed:
    - "await_event {handler: lost, timeout: <time>}: TIMEOUT"
    - "c {name: group_event_names, with: selected, proc: \"a:1\"}: SUCCESS, but the event did not come"
  wrong_steps: 2
- case: [group.construct-leader-told]
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed:
    - "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_assign_context_id: true, group_ft_collective: true, group_notify_termination: true}}: DEADLOCK: the call did not return"
    - "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_leader: true, group_assign_context_id: true, group_ft_collective: true, group_notify_termination: true}}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.construct-lost]
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed: "group_construct {grp: g, procs: [\"a:0-3\"], info: {group_assign_context_id: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.construct-member-failed]
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed: "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_assign_context_id: true, group_ft_collective: true, group_notify_termination: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.construct-no-results]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Group_construct with NULL for its results dies of SIGSEGV; the manual allows NULL."
  observed: "c group_without_results: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [group.construct-not-a-member]
  profile: manual
  verdict: [hang]
  reason: "A caller that is not among the members waits for ever; the manual asks for an error at once."
  observed: "group_construct {grp: g, procs: [\"a:1-2\"], info: {group_assign_context_id: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.construct-optional-timeout]
  verdict: [hang]
  reason: "An optional construct whose TIMEOUT is marked as required does not return; the Standard has it go on without those who have not called, or refuse the directive."
  observed: "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_assign_context_id: true, group_optional: true, timeout: 1}, required: [timeout]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.construct-optional/one-node, group.construct-optional-quiet]
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed: "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_assign_context_id: true, group_optional: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.construct-optional/two-nodes]
  verdict: [fail]
  reason: "The library keeps a lost process among the members, though the host's membership leaves it out, so the destruct fails; both documents form the group without it."
  observed:
    - "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_assign_context_id: true, group_optional: true}}: PARTIAL_SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 1}}"
    - "group_destruct g: LOST_CONNECTION"
  wrong_steps: 2
- case: [group.construct-timeout, group.after-timeout, group.destruct-timeout]
  verdict: [pass, crash]
  reason: "Flaky: when the library's own timer for TIMEOUT fires before the host has answered, the server dies of SIGSEGV; both documents ask for an error."
- case: [group.construct-timeout-two-callers]
  verdict: [hang]
  reason: "A construct with a required TIMEOUT never returns when a node stays away; both documents end it in an error."
  observed: "group_construct {grp: g, procs: [\"a:0-3\"], info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [group.destruct-lost/one-node, group.destruct-notify/one-node]
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed: "group_destruct g: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.destruct-notify-override/off]
  profile: manual
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed: "group_destruct {grp: g, info: {group_notify_termination: false}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.destruct-notify-override/on]
  profile: manual
  verdict: [hang]
  reason: "A construct or destruct waits for ever for a member on the same node that is lost; both documents have it fail, or go on without."
  observed: "group_destruct {grp: g, info: {group_notify_termination: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-abort-event]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "group_invite {grp: g, procs: [\"a:0-2\"]}: DEADLOCK: the call did not return"
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 2
- case: [group.invite-all-or-nothing]
  profile: manual
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; the manual has it abort with GROUP_CONSTRUCT_ABORT, or go on without them under GROUP_OPTIONAL."
  observed: "group_invite {grp: g, procs: [\"a:0-2\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-context-id]
  profile: manual
  verdict: [fail]
  reason: "An invitation whose ASSIGN_CONTEXT_ID is marked as required gives SUCCESS, never asks the host for an id, and forms the group without one; the manual has the id come with CONSTRUCT_COMPLETE, or a required directive refused."
  observed: "await_event {handler: complete, timeout: <time>}: SUCCESS, handler \"complete\", code GROUP_CONSTRUCT_COMPLETE, source a:0, values {PMIX_EVENT_CUSTOM_RANGE: [a:0, a:1], PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_GROUP_ID: \"g\", pmix.srvr.internal.notify: {bool: true}, PMIX_EVENT_HDLR_NAME: \"complete\"}"
  wrong_steps: 1
- case: [group.invite-data-local]
  profile: manual
  verdict: [fail]
  reason: "After an invitation the members' data is not in each member's own store; the manual puts it there."
  observed: "get {key: k, proc: \"a:${next}\", info: {optional: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.invite-declined]
  verdict: [hang]
  reason: "An invitation never ends when the leader's handler answers a refusal with GROUP_CONSTRUCT_ABORT; the Standard has that abort it."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-failed]
  verdict: [hang]
  reason: "An invitation waits for ever for a process whose loss the host has reported; both documents have the leader told by INVITE_FAILED, and go on or abort."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-forms-group/one-node]
  verdict: [fail]
  reason: "CONSTRUCT_COMPLETE has no GROUP_MEMBERSHIP; both documents have it give the final membership."
  observed: "await_event {handler: complete, timeout: <time>}: SUCCESS, handler \"complete\", code GROUP_CONSTRUCT_COMPLETE, source a:0, values {PMIX_EVENT_CUSTOM_RANGE: [a:0, a:1, a:2], PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_GROUP_ID: \"g\", pmix.srvr.internal.notify: {bool: true}, PMIX_EVENT_HDLR_NAME: \"complete\"}"
  wrong_steps: 1
- case: [group.invite-forms-group/two-nodes]
  verdict: [fail]
  reason: "CONSTRUCT_COMPLETE has no GROUP_MEMBERSHIP; both documents have it give the final membership."
  observed:
    - "await_event {handler: complete, timeout: <time>}: SUCCESS, handler \"complete\", code GROUP_CONSTRUCT_COMPLETE, source a:0, values {PMIX_EVENT_CUSTOM_RANGE: [a:0, a:1, a:2], PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_GROUP_ID: \"g\", pmix.srvr.internal.notify: {bool: true}, PMIX_EVENT_HDLR_NAME: \"complete\"}"
    - "await_event {handler: complete, timeout: <time>}: SUCCESS, handler \"complete\", code GROUP_CONSTRUCT_COMPLETE, source a:0, values {PMIX_EVENT_CUSTOM_RANGE: [a:0, a:1, a:2], PMIX_EVENT_NON_DEFAULT: {bool: true}, PMIX_GROUP_ID: \"g\", pmix.srvr.internal.notify: {bool: true}, pmixsim.relayed: {bool: true}..."
  wrong_steps: 1
- case: [group.invite-leader-aborts]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "await_event {handler: abort, timeout: <time>}: TIMEOUT"
    - "group_invite {grp: g, procs: [\"a:0-1\"]}: SUCCESS"
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 3
- case: [group.invite-leader-failed]
  verdict: [fail]
  reason: "LEADER_FAILED does not come, though the host has reported the loss of the leader; both documents have it delivered to all participants."
  observed: "await_event {handler: lost, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [group.invite-leader-selected]
  verdict: [fail]
  reason: "LEADER_FAILED does not come, though the host has reported the loss of the leader; both documents have it delivered to all participants."
  observed: "c {name: group_event_names, with: selected, proc: \"a:1\"}: SUCCESS, but the event did not come"
  wrong_steps: 1
- case: [group.invite-member-aborts]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "await_event {handler: abort, timeout: <time>}: TIMEOUT"
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 2
- case: [group.invite-no-leader]
  verdict: [fail]
  reason: "LEADER_FAILED does not come, though the host has reported the loss of the leader; both documents have it delivered to all participants."
  observed: "await_event {handler: selected, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [group.invite-notify]
  verdict: [fail]
  reason: "An invitation whose NOTIFY_TERMINATION is marked as required gives SUCCESS, and no MEMBER_FAILED comes for a lost member; the Standard has a required directive honoured or refused."
  observed: "c {name: group_event_names, with: failed, proc: \"a:2\"}: SUCCESS, but the event did not come"
  wrong_steps: 1
- case: [group.invite-null-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Group_invite_nb without a callback gives SUCCESS; the manual asks for BAD_PARAM."
  observed: "c {name: group_invite_without_callback, proc: \"a:1\"}: SUCCESS, but PMIx_Group_invite_nb(\"g\", act_item(act, PROBE_PROC), 1, NULL, 0, NULL, NULL) gave SUCCESS, not BAD_PARAM"
  wrong_steps: 1
- case: [group.invite-optional]
  profile: manual
  verdict: [hang]
  reason: "An invitation that somebody declines never ends; the manual has it abort with GROUP_CONSTRUCT_ABORT, or go on without them under GROUP_OPTIONAL."
  observed: "group_invite {grp: g, procs: [\"a:0-2\"], info: {group_optional: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-optional-lost]
  verdict: [fail]
  reason: "An invitation waits for ever for a process whose loss the host has reported; both documents have the leader told by INVITE_FAILED, and go on or abort."
  observed:
    - "await_event {handler: complete, timeout: <time>}: TIMEOUT"
    - "group_invite {grp: g, procs: [\"a:0-2\"], info: {group_optional: true}}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.invite-own-handler/blocking]
  verdict: [hang]
  reason: "A leader's own handler that ends the chain hides the acceptance from the library, and the invitation never ends (openpmix/openpmix#4059); both documents have it end when all have answered."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-own-handler/nb]
  verdict: [hang]
  reason: "A leader's own handler that ends the chain hides the acceptance from the library, and the invitation never ends (openpmix/openpmix#4059); both documents have it end when all have answered."
  observed: "group_invite_nb {grp: g, procs: [\"a:0-1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.invite-timeout]
  verdict: [hang]
  reason: "An invitation whose TIMEOUT is marked as required waits for ever; both documents have a required directive honoured or refused."
  observed: "group_invite {grp: g, procs: [\"a:0-1\"], info: {timeout: 1}, required: [timeout]}: DEADLOCK, elapsed <time>: the call did not return"
  wrong_steps: 1
- case: [group.invite-waits/leader-unlisted]
  verdict: [fail]
  reason: "An invitation that does not list its leader ends one answer early; both documents have it wait for every invited process."
  observed: "group_invite {grp: g, procs: [\"a:1-2\"]}: SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [group.join-results-named, group.join-leader-lost]
  profile: manual
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed: "group_join {grp: g, leader: \"a:0\"}: SUCCESS"
  wrong_steps: 1
- case: [group.join-timeout]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, while another invitee has not answered, and its required TIMEOUT is ignored; both documents have it wait until the group has formed or failed."
  observed: "group_join {grp: g, leader: \"a:0\", info: {timeout: 1}, required: [timeout]}: SUCCESS, elapsed <time>; it returned too early"
  wrong_steps: 1
- case: [group.join-waits/blocking]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "group_join {grp: g, leader: \"a:0\"}: SUCCESS, elapsed <time>; it returned too early"
    - "group_join_nb {grp: g, leader: \"a:0\"}: SUCCESS, values {PMIX_EVENT_CUSTOM_RANGE: {proc: a:0}}"
  wrong_steps: 2
- case: [group.join-waits/nb]
  verdict: [fail]
  reason: "An acceptance gives SUCCESS at once, without results; both documents have it wait until the group has formed or failed."
  observed:
    - "group_join_nb {grp: g, leader: \"a:0\"}: SUCCESS, values {PMIX_EVENT_CUSTOM_RANGE: {proc: a:0}}"
    - "group_join_nb {grp: g, leader: \"a:0\"}: SUCCESS, values {PMIX_EVENT_CUSTOM_RANGE: {proc: a:0}}, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [group.long-name/construct]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_construct {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, procs: [\"a:0\"], info: {group_assign_context_id: true}}: SUCCESS, values {PMIX_GROUP_CONTEXT_I..."
  wrong_steps: 1
- case: [group.long-name/destruct]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_destruct {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn}: NOT_FOUND"
  wrong_steps: 1
- case: [group.long-name/invite]
  profile: manual
  verdict: [hang]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_invite {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, procs: [\"a:1\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.long-name/join]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_join {grp: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, leader: \"a:1\"}: SUCCESS"
  wrong_steps: 1
- case: [group.many-members]
  verdict: [fail]
  reason: "A get by the group's name and a rank in it gives NOT_FOUND or never returns; the Standard lets a member be addressed so."
  observed:
    - "get {key: k, proc: {nspace: g, rank: \"${i}\"}}: DEADLOCK: the call did not return"
    - "get {key: k, proc: {nspace: g, rank: \"${i}\"}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.membership-order]
  profile: manual
  verdict: [fail]
  reason: "The results have no membership, though the host returned it in the order asked for; the manual has FINAL_MEMBERSHIP_ORDER decide it."
  observed: "group_construct {grp: g, procs: [\"a:0-2\"], info: {group_final_membership_order: [\"a:2\", \"a:0\", \"a:1\"]}}: SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 18446744073709551615}}"
  wrong_steps: 1
- case: [group.names]
  verdict: [fail]
  reason: "A get of GROUP_NAMES gives NOT_FOUND for a member of two groups; the Standard has it list them."
  observed:
    - "get {key: PMIX_GROUP_NAMES, proc: \"a:1\"}: NOT_FOUND"
    - "get {key: PMIX_GROUP_NAMES, proc: \"a:2\"}: NOT_FOUND"
  wrong_steps: 2
- case: [group.notify]
  verdict: [warn]
  reason: "An event whose custom range names a group does not reach a member on another node, since the name is passed to the host as it is; both documents have it stand for the members."
  observed: "await_event {handler: handler, timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [group.null-name/construct]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_construct {procs: [\"a:0\"], info: {group_assign_context_id: true}}: SUCCESS, values {PMIX_GROUP_CONTEXT_ID: {size: 1}}"
  wrong_steps: 1
- case: [group.null-name/join]
  profile: manual
  verdict: [fail]
  reason: "A NULL or over-long name of a group is not checked, so the call succeeds, hangs, crashes or gives another error; the manual asks for BAD_PARAM."
  observed: "group_join {leader: \"a:1\"}: SUCCESS"
  wrong_steps: 1
- case: [group.posted-by-context]
  profile: manual
  verdict: [fail]
  reason: "A member's value is not found under the group's context id; the manual stores it qualified by that."
  observed:
    - "get {key: k, proc: \"a:${next}\", qualifiers: {PMIX_GROUP_CONTEXT_ID: \"${g}\"}, info: {immediate: true}}: NOT_FOUND"
    - "get {key: k, proc: \"a:${next}\", qualifiers: {PMIX_GROUP_CONTEXT_ID: \"${h}\"}, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 2
- case: [group.posted-other-job]
  verdict: [fail]
  reason: "After a construct, IMMEDIATE does not find what a member of another job has posted; both documents give each member the others' data. 6.0.0 and 6.1.0 pass under the same host."
  observed: "get {key: k, proc: \"b:0\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.posted-qualified]
  profile: manual
  verdict: [fail]
  reason: "After a construct, IMMEDIATE does not find a member's qualified value; the manual has each member contribute all that it has put with a scope for other nodes."
  observed: "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib}, info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.posted-qualified]
  profile: standard
  verdict: [skip]
  reason: "The Standard does not define this use."
- case: [group.posted-uncommitted]
  profile: manual
  verdict: [fail]
  reason: "What a member has put but not committed does not reach the others; by the manual each supplies all that it has put."
  observed: "get {key: k, proc: \"a:${next}\", info: {immediate: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.rank]
  verdict: [fail]
  reason: "A get by the group's name and a rank in it gives NOT_FOUND or never returns; the Standard lets a member be addressed so."
  observed:
    - "get {key: k, proc: {nspace: g, rank: 0}}: DEADLOCK: the call did not return"
    - "get {key: k, proc: {nspace: g, rank: 1}}: NOT_FOUND"
  wrong_steps: 2
- case: [group.rank-order]
  verdict: [fail]
  reason: "A get by the group's name and a rank in it gives NOT_FOUND or never returns; the Standard lets a member be addressed so."
  observed:
    - "get {key: k, proc: {nspace: g, rank: 0}}: DEADLOCK: the call did not return"
    - "get {key: k, proc: {nspace: g, rank: 0}}: NOT_FOUND"
    - "get {key: k, proc: {nspace: g, rank: 2}}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [group.rank-refresh]
  verdict: [fail]
  reason: "A get with GET_REFRESH_CACHE of a member, named by its rank in the group, gives the old value or none; the documents let the group's name and rank stand for the member, and the manual has a refresh bring the new value."
  observed: "get {key: k, proc: {nspace: g, rank: 1}, info: {get_refresh_cache: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [group.similar-names/long]
  verdict: [fail]
  reason: "A get by the group's name and a rank in it gives NOT_FOUND or never returns; the Standard lets a member be addressed so."
  observed:
    - "get {key: k, proc: {nspace: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn1, rank: 1}}: NOT_FOUND"
    - "get {key: k, proc: {nspace: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn2, rank: 1}}: DEADLOCK: the call did not return"
    - "get {key: k, proc: {nspace: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn2, rank: 1}}: NOT_FOUND"
  wrong_steps: 3
- case: [group.similar-names/prefix]
  verdict: [fail]
  reason: "A get by the group's name and a rank in it gives NOT_FOUND or never returns; the Standard lets a member be addressed so."
  observed:
    - "get {key: k, proc: {nspace: team, rank: 1}}: NOT_FOUND"
    - "get {key: k, proc: {nspace: team2, rank: 1}}: DEADLOCK: the call did not return"
    - "get {key: k, proc: {nspace: team2, rank: 1}}: NOT_FOUND"
  wrong_steps: 3
- case: [group.with-children]
  verdict: [hang]
  reason: "The construct of a group of a job and its children never returns (openpmix/openpmix#3360); both documents let a group span namespaces and nodes."
  observed: "group_construct {grp: family, procs: [\"a:*\", \"child:*\"]}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [group.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "await_event {handler: handler, timeout: <time>}: TIMEOUT"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [init.conflict]
  verdict: [fail]
  reason: "A second PMIx_Init that contradicts a required PMIX_EXTERNAL_PROGRESS gives SUCCESS; both documents ask for an error."
  observed:
    - "init {info: {external_progress: true}}: SUCCESS, value {proc: a:0}"
    - "initialized: SUCCESS, value {bool: true}"
  wrong_steps: 2
- case: [init.finalize-barrier]
  verdict: [hang]
  reason: "With PMIX_EMBED_BARRIER, PMIx_Finalize never returns; both documents have it return once the namespace has entered."
  observed:
    - "finalize {info: {embed_barrier: true}, required: [embed_barrier]}: DEADLOCK, elapsed <time>: the call did not return"
    - "finalize {info: {embed_barrier: true}, required: [embed_barrier]}: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [init.finalize-in-callback]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize inside a callback never returns; only the manual gives WOULD_BLOCK."
  observed:
    - "c finalize_in_callback: SUCCESS, but PMIx_Finalize did not return"
    - "fence: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [init.finalize-uninitialized]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Finalize with nothing to finalise gives SUCCESS; only the manual asks for INIT."
  observed: "finalize: SUCCESS"
  wrong_steps: 2
- case: [init.finalize-uninitialized]
  profile: standard
  verdict: [warn]
  reason: "PMIx_Finalize with nothing to finalise gives SUCCESS; only the manual asks for INIT."
  observed: "finalize: SUCCESS"
  wrong_steps: 2
- case: [init.unsupported-directive]
  verdict: [fail]
  reason: "PMIx_Init ignores an unknown required directive; its manual page and the Standard's PMIX_INFO_REQD give NOT_SUPPORTED."
  observed: "init {info: {example.unknown: x}, required: [example.unknown]}: SUCCESS, value {proc: a:0}"
  wrong_steps: 1
- case: [iof.deliver-plain-server]
  verdict: [crash]
  reason: "PMIx_server_IOF_deliver crashes a server that was started without PMIX_SERVER_GATEWAY or PMIX_IOF_LOCAL_OUTPUT; both documents have it accept the output."
  observed: "server_iof_deliver {source: {nspace: job, rank: 0}, data: \"hello\\x0a\"}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [iof.deregister-blocking]
  profile: manual
  verdict: [pass, hang]
  reason: "Flaky: a blocking deregistration is answered with a status that was never set, or frees its request twice and does not return; the manual has it return the result."
- case: [iof.deregister-flushes]
  verdict: [pass, warn, fail]
  reason: "Flaky: the server answers a deregistration with a status that it never set, in place of the host's; both documents have the callback get the result."
- case: [iof.deregister-upcall]
  profile: manual
  verdict: [pass, fail]
  reason: "Flaky: the server answers a deregistration with a status that it never set, in place of the host's; both documents have the callback get the result."
- case: [iof.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking call deadlocks inside an event handler, which then never ends; the manual asks for WOULD_BLOCK."
  observed:
    - "await_event {handler: h, timeout: <time>}: TIMEOUT"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [iof.pull-answered-later]
  verdict: [hang]
  reason: "A pull never completes if the host answers through its callback, which the Standard allows."
  observed: "iof_pull {procs: [\"a:0\"], info: {pmixsim.answer_later: x}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [iof.pull-rounds, iof.cache-drop, iof.deregister]
  verdict: [pass, fail]
  reason: "Flaky: the server answers a deregistration with a status that it never set, in place of the host's; both documents have the callback get the result."
- case: [iof.push-blocking]
  profile: manual
  verdict: [pass, hang]
  reason: "Flaky: a push without a callback never returns; the manual has it return the result."
- case: [iof.push-stops]
  verdict: [fail]
  reason: "A push with IOF_COMPLETE, marked as required, gives SUCCESS and the input is still forwarded; both documents have it end the forwarding."
  observed: "read_input {timeout: <time>}: SUCCESS, value \"typed\\x0a\", values {closed: {bool: false}}"
  wrong_steps: 1
- case: [iof.server-uninitialized/deliver]
  profile: manual
  verdict: [hang]
  reason: "PMIx_server_IOF_deliver before initialisation returns SUCCESS and never calls back; the manual asks for INIT."
  observed: "server_iof_deliver {source: \"a:0\", data: x}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [iof.spawn-output/default]
  profile: manual
  verdict: [fail]
  reason: "The output of a job that a tool spawns without any directive is not forwarded, though it is with an unrelated one; the manual forwards it by default."
  observed: "await_output {timeout: <time>}: TIMEOUT, value \"\", values {calls: {uint32: 0}, closed: {bool: false}}"
  wrong_steps: 1
- case: [iof.upcall-pull-user]
  verdict: [fail]
  reason: "The host gets no PMIX_USERID or PMIX_GRPID with a pull or a push; the Standard requires both."
  observed: "iof_pull {procs: [\"a:0\"], linger: <time>}: SUCCESS, value {size: 1}, upcall {}"
  wrong_steps: 1
- case: [iof.upcall-push-user]
  verdict: [fail]
  reason: "The host gets no PMIX_USERID or PMIX_GRPID with a pull or a push; the Standard requires both."
  observed: "iof_push {targets: [\"a:0\"], data: \"x\\x0a\"}: SUCCESS, upcall {}"
  wrong_steps: 1
- case: [log.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: log}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [log.no-channel/blocking]
  profile: manual
  verdict: [fail]
  reason: "An entry that no channel takes gives SUCCESS; the manual gives NOT_AVAILABLE."
  observed: "log {data: {log_job_record: {string: done}}}: SUCCESS"
  wrong_steps: 1
- case: [log.no-channel/blocking]
  profile: standard
  verdict: [warn]
  reason: "An entry that no channel takes gives SUCCESS; the manual gives NOT_AVAILABLE."
  observed: "log {data: {log_job_record: {string: done}}}: SUCCESS"
  wrong_steps: 1
- case: [log.no-channel/nb]
  profile: manual
  verdict: [fail]
  reason: "An entry that no channel takes gives SUCCESS; the manual gives NOT_AVAILABLE."
  observed: "log_nb {data: {log_job_record: {string: done}}}: SUCCESS"
  wrong_steps: 1
- case: [log.no-channel/nb]
  profile: standard
  verdict: [warn]
  reason: "An entry that no channel takes gives SUCCESS; the manual gives NOT_AVAILABLE."
  observed: "log_nb {data: {log_job_record: {string: done}}}: SUCCESS"
  wrong_steps: 1
- case: [log.user-id/blocking, log.group-id/blocking]
  verdict: [fail]
  reason: "The upcall has no PMIX_USERID or PMIX_GRPID; the Standard requires the library to add both."
  observed: "log {data: {log_job_record: {string: done}}}: SUCCESS, upcall {logged.source: \"a:0\", logged.stdout: [], logged.stderr: [], logged.local_syslog: [], logged.global_syslog: [], logged.email: [], logged.job_record: [\"done\"], logged.global_datastore: [], PMIX_LOG_SOURCE: {proc: a:0}, arg.data: {PMIX_LOG_..."
  wrong_steps: 1
- case: [log.user-id/nb, log.group-id/nb]
  verdict: [fail]
  reason: "The upcall has no PMIX_USERID or PMIX_GRPID; the Standard requires the library to add both."
  observed: "log_nb {data: {log_job_record: {string: done}}}: SUCCESS, upcall {logged.source: \"a:0\", logged.stdout: [], logged.stderr: [], logged.local_syslog: [], logged.global_syslog: [], logged.email: [], logged.job_record: [\"done\"], logged.global_datastore: [], PMIX_LOG_SOURCE: {proc: a:0}, arg.data: {PMIX_L..."
  wrong_steps: 1
- case: [lookup.group-id/blocking]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
  observed: "lookup {keys: [k]}: SUCCESS, values {k: \"v\"}, upcall {PMIX_USERID: {uint32: 1000}}"
  wrong_steps: 1
- case: [lookup.group-id/nb]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
  observed: "lookup_nb {keys: [k]}: SUCCESS, values {k: \"v\"}, upcall {PMIX_USERID: {uint32: 1000}}"
  wrong_steps: 1
- case: [lookup.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c lookup_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [lookup.many-waits, publish.many-requests, query.many-requests]
  verdict: [pass, fail]
  reason: "Flaky: with several requests of one client under way, a reply is sometimes lost, since the server queues it from the host's thread without a lock; both documents give each request its callback."
- case: [lookup.partial-data/blocking]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup {keys: [j, k]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-data/nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup_nb {keys: [j, k]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-denied, lookup.partial-nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup_nb {keys: [k, j]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-many/blocking]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup [\"x0\", \"x1\", \"x2\", \"x3\", \"x4\", \"x5\", \"x6\", \"x7\", \"x8\", \"x9\", \"k0\", \"k1\", \"k2\", \"k3\", \"k4\", \"k5\", \"k6\", \"k7\", \"k8\", \"k9\", \"k10\", \"k11\", \"k12\", \"k13\", \"k14\", \"k15\", \"k16\", \"k17\", \"k18\", \"k19\", \"y0\", \"y1\", \"y2\", \"y3\", \"y4\", \"y5\", \"y6\", \"y7\", \"y8\", \"y9\"]: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.partial-many/nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup_nb [\"x0\", \"x1\", \"x2\", \"x3\", \"x4\", \"x5\", \"x6\", \"x7\", \"x8\", \"x9\", \"k0\", \"k1\", \"k2\", \"k3\", \"k4\", \"k5\", \"k6\", \"k7\", \"k8\", \"k9\", \"k10\", \"k11\", \"k12\", \"k13\", \"k14\", \"k15\", \"k16\", \"k17\", \"k18\", \"k19\", \"y0\", \"y1\", \"y2\", \"y3\", \"y4\", \"y5\", \"y6\", \"y7\", \"y8\", \"y9\"]: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [lookup.wait-all/one]
  profile: standard
  verdict: [fail]
  reason: "PARTIAL_SUCCESS comes without the data that was found; the PMIx_Lookup page and the Standard return it."
  observed: "lookup {keys: [k, j], info: {wait: 1}, required: [wait]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [monitor.after-failure/blocking]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed:
    - "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2, n3]}}: SUCCESS"
    - "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 2
- case: [monitor.after-failure/nb]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed:
    - "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2, n3]}}: SUCCESS"
    - "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 2
- case: [monitor.alert-names-file]
  verdict: [fail]
  reason: "A file alert does not name the file; the Standard has the event identify it."
  observed: "c {name: alert_names_file, with: \"${f}\"}: SUCCESS, handler \"handler\", code MONITOR_FILE_ALERT, source a:1, but the alert does not name the file"
  wrong_steps: 1
- case: [monitor.cancel-rounds, monitor.cancel, monitor.cancel-all]
  verdict: [fail]
  reason: "PMIX_MONITOR_CANCEL gives SUCCESS and the monitor still raises its alert; both documents have it end the monitor, and the status say whether it was granted."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
  wrong_steps: 1
- case: [monitor.code]
  verdict: [fail]
  reason: "The alert has the code MONITOR_HEARTBEAT_ALERT whatever was asked; the manual and the Standard have it carry the request's code."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
  wrong_steps: 1
- case: [monitor.default-range]
  verdict: [fail]
  reason: "The alert also reaches another namespace; the manual and the Standard make the namespace its default range."
  observed: "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
  wrong_steps: 1
- case: [monitor.denial/blocking]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2], monitor_resource_rate: 0}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.denial/nb]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2], monitor_resource_rate: 0}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.disk-usage]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_disk_resource_usage: []}, info: {monitor_target_nodes: [n2], monitor_target_disks: [sdb]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.file-access]
  verdict: [fail]
  reason: "A required PMIX_MONITOR_FILE_ACCESS is read as a flag, so the string that both documents give it leads to BAD_PARAM; they ask for the monitor, or NOT_SUPPORTED."
  observed:
    - "await_event {timeout: <time>}: TIMEOUT"
    - "process_monitor_nb {monitor: {monitor_file: \"${f}\"}, error: MONITOR_FILE_ALERT, info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_access: \"${f}\", monitor_file_drops: 1}, required: [monitor_file_access]}: BAD_PARAM"
  wrong_steps: 2
- case: [monitor.file-modify]
  verdict: [fail]
  reason: "A required PMIX_MONITOR_FILE_MODIFY is read as a flag, so the string that both documents give it leads to BAD_PARAM; they ask for the monitor, or NOT_SUPPORTED."
  observed:
    - "await_event {timeout: <time>}: TIMEOUT"
    - "process_monitor_nb {monitor: {monitor_file: \"${f}\"}, error: MONITOR_FILE_ALERT, info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_modify: \"${f}\", monitor_file_drops: 1}, required: [monitor_file_modify]}: BAD_PARAM"
  wrong_steps: 2
- case: [monitor.heartbeat-drops]
  verdict: [fail]
  reason: "A required PMIX_MONITOR_HEARTBEAT_DROPS is accepted, and the alert comes at the first missed beat; both documents let that many be missed."
  observed:
    - "await_event {timeout: <time>}: SUCCESS, handler \"handler\", code MONITOR_HEARTBEAT_ALERT, source a:1"
    - "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 2
- case: [monitor.host-refuses/blocking, monitor.results/blocking]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.host-refuses/nb, monitor.results/nb]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call from a callback never returns; the manual gives WOULD_BLOCK."
  observed:
    - "c {name: blocks_in_callback, with: monitor}: SUCCESS, but the call blocked inside the callback"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [monitor.long-values/blocking]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2], vendor.s255: \"s${pad 255}\", vendor.s256: \"s${pad 256}\", vendor.s4095: \"s${pad 4095}\", vendor.s4097: \"s${pad 4097}\", vendor.s65535: \"s${pad 65535}\", vendor.s65537: \"s${pad 65537}\"}}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [monitor.long-values/nb]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2], vendor.s255: \"s${pad 255}\", vendor.s256: \"s${pad 256}\", vendor.s4095: \"s${pad 4095}\", vendor.s4097: \"s${pad 4097}\", vendor.s65535: \"s${pad 65535}\", vendor.s65537: \"s${pad 65537}\"}}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [monitor.many-open]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "c {name: requests_overlap, with: monitor}: SUCCESS, but request 2, which the host refuses, gave PMIX_SUCCESS"
  wrong_steps: 1
- case: [monitor.many-samples]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_disk_resource_usage: []}, info: {monitor_target_nodes: [\"n2\", \"n3\", \"n4\", \"n5\", \"n6\", \"n7\", \"n8\", \"n9\"]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.network-usage]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_net_resource_usage: []}, info: {monitor_target_nodes: [n2], monitor_target_nets: [eth1]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.no-host/blocking]
  verdict: [fail]
  reason: "A monitor that neither the library nor its host serves gives SUCCESS; both documents give NOT_SUPPORTED."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.no-host/nb]
  verdict: [fail]
  reason: "A monitor that neither the library nor its host serves gives SUCCESS; both documents give NOT_SUPPORTED."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.no-results]
  profile: manual
  verdict: [fail]
  reason: "The pointer to the results is left as it was; the manual has it set to NULL on entry."
  observed: "c monitor_clears_results: SUCCESS, but the pointer to the results was left as it was"
  wrong_steps: 1
- case: [monitor.node-usage/by-id]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodeids: [1]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.node-usage/by-name]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.passed/blocking]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, error: 7001, info: {monitor_target_nodes: [n2], vendor.hint: x}}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [monitor.passed/nb]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, error: 7001, info: {monitor_target_nodes: [n2], vendor.hint: x}}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [monitor.proxy]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [monitor.requester-told]
  verdict: [fail]
  reason: "The alert reaches the requester's peers but not the requester, whose handler the manual and the Standard have it call."
  observed: "await_event {timeout: <time>}: TIMEOUT"
  wrong_steps: 1
- case: [monitor.requestor/blocking, monitor.user-id/blocking, monitor.group-id/blocking]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [monitor.requestor/nb, monitor.user-id/nb, monitor.group-id/nb]
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed: "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}: SUCCESS, upcall not made"
  wrong_steps: 1
- case: [monitor.rounds/blocking]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed:
    - "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n2\"]}}: SUCCESS"
    - "process_monitor {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n3\"]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.rounds/nb]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed:
    - "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n2\"]}}: SUCCESS"
    - "process_monitor_nb {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [\"n3\"]}}: SUCCESS"
  wrong_steps: 1
- case: [monitor.send-heartbeat]
  verdict: [hang]
  reason: "The blocking call with PMIX_SEND_HEARTBEAT sends the beat and never returns; the manual and the Standard list that attribute for the blocking form."
  observed: "process_monitor {monitor: {send_heartbeat: true}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [monitor.server-heartbeat/blocking]
  profile: manual
  verdict: [fail]
  reason: "A server's own heartbeat is passed to its host, whose status comes back; the manual gives BAD_PARAM."
  observed: "process_monitor {monitor: {send_heartbeat: true}}: NOT_SUPPORTED, values {PMIX_EVENT_TEXT_MESSAGE: \"this host has no monitor PMIX_SEND_HEARTBEAT\"}"
  wrong_steps: 1
- case: [monitor.server-heartbeat/blocking]
  profile: standard
  verdict: [warn]
  reason: "A server's own heartbeat is passed to its host, whose status comes back; the manual gives BAD_PARAM."
  observed: "process_monitor {monitor: {send_heartbeat: true}}: NOT_SUPPORTED, values {PMIX_EVENT_TEXT_MESSAGE: \"this host has no monitor PMIX_SEND_HEARTBEAT\"}"
  wrong_steps: 1
- case: [monitor.server-heartbeat/nb]
  profile: manual
  verdict: [fail]
  reason: "A server's own heartbeat is passed to its host, whose status comes back; the manual gives BAD_PARAM."
  observed: "process_monitor_nb {monitor: {send_heartbeat: true}}: NOT_SUPPORTED, values {PMIX_EVENT_TEXT_MESSAGE: \"this host has no monitor PMIX_SEND_HEARTBEAT\"}"
  wrong_steps: 1
- case: [monitor.server-heartbeat/nb]
  profile: standard
  verdict: [warn]
  reason: "A server's own heartbeat is passed to its host, whose status comes back; the manual gives BAD_PARAM."
  observed: "process_monitor_nb {monitor: {send_heartbeat: true}}: NOT_SUPPORTED, values {PMIX_EVENT_TEXT_MESSAGE: \"this host has no monitor PMIX_SEND_HEARTBEAT\"}"
  wrong_steps: 1
- case: [monitor.updates-until-canceled]
  profile: manual
  verdict: [fail]
  reason: "A monitor that the library does not know gives SUCCESS and never reaches the host; the Standard has it passed on."
  observed:
    - "await_event {timeout: <time>}: TIMEOUT"
    - "process_monitor {monitor: {monitor_node_resource_usage: []}, error: MONITOR_RESUSAGE_UPDATE, info: {monitor_target_nodes: [n2], monitor_resource_rate: 1, monitor_id: mine}}: SUCCESS, upcall not made"
  wrong_steps: 2
- case: [pset.define-copies]
  profile: manual
  verdict: [fail]
  reason: "Under a host without queries, a query for the defined sets gives UNREACH; by the manual the server records them to answer it, and a query that nobody takes gives NOT_SUPPORTED. Defining the set also returns an uninitialised status, which may happen to be a success."
  observed:
    - "c {name: pset_from_scratch_array, proc: \"a:1\"}: SUCCESS, but PMIx_server_define_process_set(members, 1, \"ocean\") gave ..."
    - "query_info {keys: [query_pset_membership], qualifiers: {pset_name: ocean}}: UNREACH"
  wrong_steps: 2
- case: [pset.define-recorded]
  profile: manual
  verdict: [fail]
  reason: "Under a host without queries, a query for the defined sets gives UNREACH; by the manual the server records them to answer it, and a query that nobody takes gives NOT_SUPPORTED. Defining or deleting a set also returns an uninitialised status, which may happen to be a success."
  observed:
    - "query_info {keys: [query_num_psets]}: UNREACH"
    - "query_info {keys: [query_pset_names]}: UNREACH"
    - "server_define_process_set ..."
  wrong_steps: 4
- case: [pset.delete-removes]
  profile: manual
  verdict: [fail]
  reason: "Under a host without queries, a query for the defined sets gives UNREACH; by the manual the server records them to answer it, and a query that nobody takes gives NOT_SUPPORTED. Defining or deleting a set also returns an uninitialised status, which may happen to be a success."
  observed:
    - "query_info {keys: [query_pset_names]}: UNREACH"
    - "server_define_process_set ..."
    - "server_delete_process_set ..."
  wrong_steps: 4
- case: [pset.define-event, pset.define-local, pset.delete-event, pset.delete-unknown]
  verdict: [pass, fail]
  reason: "Flaky: defining or deleting a process set returns an uninitialised status, which may happen to be a success; both documents ask for SUCCESS."
  observed:
    - "server_define_process_set ..."
    - "server_delete_process_set ..."
- case: [pset.rounds, pset.many-sets, pset.many-members]
  verdict: [pass, fail]
  reason: "Flaky: defining or deleting a process set returns an uninitialised status, which may happen to be a success; both documents ask for SUCCESS."
- case: [pset.status]
  verdict: [fail]
  reason: "Defining or deleting a process set never gives SUCCESS: its status is uninitialised, and a zero is turned into OPERATION_SUCCEEDED; both documents ask for SUCCESS."
  observed:
    - "server_define_process_set {pset_name: ocean, members: [\"a:0\", \"a:2\"]}: ..."
    - "server_delete_process_set ocean: ..."
  wrong_steps: 2
- case: [pset.would-block]
  profile: manual
  verdict: [hang]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed: "notify_event_nb {status: -3100, range: proc_local}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [publish.group-id/blocking]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
  observed: "publish {data: {k: v}}: SUCCESS, upcall {k: \"v\", PMIX_USERID: {uint32: 1000}}"
  wrong_steps: 1
- case: [publish.group-id/nb]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
  observed: "publish_nb {data: {k: v}}: SUCCESS, upcall {k: \"v\", PMIX_USERID: {uint32: 1000}}"
  wrong_steps: 1
- case: [publish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c publish_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [put.bare-prefix]
  verdict: [fail]
  reason: "A put of a key that begins with \"pmix\" gives SUCCESS, though nothing is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed:
    - "put {key: pmix, value: x}: SUCCESS"
    - "put {key: pmixed, value: x}: SUCCESS"
  wrong_steps: 2
- case: [put.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c put_in_callback: SUCCESS, but no callback finished"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [put.many-qualifiers]
  profile: manual
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
  observed: "get {key: k, proc: \"a:0\", qualifiers: {my.port: {uint16: \"${i}\"}}}: NOT_FOUND"
  wrong_steps: 1
- case: [put.qualified-array]
  profile: manual
  verdict: [fail]
  reason: "A put under PMIX_QUALIFIED_VALUE is dropped and gives SUCCESS, even for a number; the PMIx_Put page takes only an array there, and refuses other reserved keys."
  observed: "put {key: PMIX_QUALIFIED_VALUE, value: {uint32: 1}}: SUCCESS"
  wrong_steps: 1
- case: [put.qualified-distinct]
  profile: manual
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
  observed:
    - "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib, my.port: {uint8: 1}}}: NOT_FOUND"
    - "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib, my.port: {uint8: 2}}}: NOT_FOUND"
    - "get {key: k, proc: \"a:0\", qualifiers: {my.port: {uint8: 1}, my.net: eth}}: NOT_FOUND"
  wrong_steps: 3
- case: [put.qualified, put.qualified-scope]
  profile: manual
  verdict: [fail]
  reason: "A qualified value is not found. Only the manual, which is newer, describes qualified values."
  observed: "get {key: k, proc: \"a:0\", qualifiers: {my.net: ib}}: NOT_FOUND"
  wrong_steps: 1
- case: [put.replaces-committed]
  verdict: [fail]
  reason: "After a commit, the poster's get gives the committed value of a key and not the one that it has put since; the Standard has a get look in the caller's own store first."
  observed: "get {key: k, proc: \"a:0\"}: SUCCESS, value \"old\""
  wrong_steps: 1
- case: [put.reserved-key/attribute]
  verdict: [fail]
  reason: "A put of a key that begins with \"pmix\" gives SUCCESS, though nothing is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed: "put {key: PMIX_JOB_SIZE, value: x}: SUCCESS"
  wrong_steps: 1
- case: [put.reserved-key/prefix]
  verdict: [fail]
  reason: "A put of a key that begins with \"pmix\" gives SUCCESS, though nothing is stored; the PMIx_Put page and the Standard give BAD_PARAM."
  observed: "put {key: pmix.mine, value: x}: SUCCESS"
  wrong_steps: 1
- case: [put.unsupported-scope]
  verdict: [fail]
  reason: "An unknown scope gives BAD_PARAM; the PMIx_Put page and the Standard give NOT_SUPPORTED."
  observed: "c put_unknown_scopes: SUCCESS, but PMIx_Put(200, \"k\", TEXT_VALUE(\"v\")) gave BAD_PARAM, not NOT_SUPPORTED or SUCCESS; PMIx_Put(PMIX_SCOPE_UNDEF, \"k\", TEXT_VALUE(\"v\")) gave BAD_PARAM, not NOT_SUPPORTED or SUCCESS"
  wrong_steps: 1
- case: [query.abi-before-init/both]
  verdict: [fail]
  reason: "Both ABI keys in one query before PMIx_Init give INIT; both documents answer them."
  observed: "query_info {keys: [query_stable_abi_version, query_provisional_abi_version]}: INIT"
  wrong_steps: 1
- case: [query.abi-local/blocking]
  verdict: [fail]
  reason: "Both ABI keys in one query give NOMEM and one value; both documents answer them locally."
  observed: "query_info {keys: [query_stable_abi_version, query_provisional_abi_version]}: NOMEM, values {PMIX_QUERY_PROVISIONAL_ABI_VERSION: \"0.0\", : null}"
  wrong_steps: 1
- case: [query.abi-local/nb]
  verdict: [fail]
  reason: "Both ABI keys in one query give NOMEM and one value; both documents answer them locally."
  observed: "query_info_nb {keys: [query_stable_abi_version, query_provisional_abi_version]}: NOMEM, values {PMIX_QUERY_PROVISIONAL_ABI_VERSION: \"0.0\", : null}"
  wrong_steps: 1
- case: [query.abi-mixed]
  profile: manual
  verdict: [fail]
  reason: "Before PMIx_Init, an ABI key beside another key gives SUCCESS; the PMIx_Query_info page gives INIT."
  observed: "query_info {keys: [query_stable_abi_version, query_namespaces]}: SUCCESS, values {PMIX_QUERY_STABLE_ABI_VERSION: \"0.0\"}"
  wrong_steps: 1
- case: [query.available-slots]
  profile: manual
  verdict: [fail]
  reason: "The server gives its host its own id in place of the requester's, so the host cannot tell whose session is meant; the manual, which alone has this key, passes the requesting process."
  observed:
    - "query_info {keys: [query_available_slots], qualifiers: {query_refresh_cache: true}}: NOT_FOUND"
    - "query_info {keys: [query_available_slots]}: NOT_FOUND"
  wrong_steps: 2
- case: [query.cached/blocking]
  verdict: [warn]
  reason: "A repeated query goes to the host again; the manual has the host's answers cached, and the Standard recommends it."
  observed: "query_info {keys: [query_namespaces]}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}, upcall {}"
  wrong_steps: 1
- case: [query.cached/nb]
  verdict: [warn]
  reason: "A repeated query goes to the host again; the manual has the host's answers cached, and the Standard recommends it."
  observed: "query_info_nb {keys: [query_namespaces]}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}, upcall {}"
  wrong_steps: 1
- case: [query.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c query_in_callback: SUCCESS, but no callback came; status gave TIMEOUT, not SUCCESS"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [query.local-only/blocking]
  profile: manual
  verdict: [fail]
  reason: "A query with a required PMIX_QUERY_LOCAL_ONLY goes to the host; only the manual forbids that."
  observed: "query_info {keys: [query_queue_list], qualifiers: {query_local_only: true}, required: [query_local_only]}: SUCCESS, values {PMIX_QUERY_QUEUE_LIST: \"batch\"}"
  wrong_steps: 1
- case: [query.local-only/nb]
  profile: manual
  verdict: [fail]
  reason: "A query with a required PMIX_QUERY_LOCAL_ONLY goes to the host; only the manual forbids that."
  observed: "query_info_nb {keys: [query_queue_list], qualifiers: {query_local_only: true}, required: [query_local_only]}: SUCCESS, values {PMIX_QUERY_QUEUE_LIST: \"batch\"}"
  wrong_steps: 1
- case: [query.no-results]
  verdict: [fail]
  reason: "A query that fails leaves the result arguments as they were; both documents set NULL and zero."
  observed: "c query_fails_empty: SUCCESS, but a call that failed did not leave NULL and zero"
  wrong_steps: 1
- case: [query.not-supported/blocking]
  verdict: [fail]
  reason: "Under a host without query the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info {keys: [query_queue_list]}: UNREACH"
  wrong_steps: 1
- case: [query.not-supported/nb]
  verdict: [fail]
  reason: "Under a host without query the status is UNREACH; both documents give NOT_SUPPORTED."
  observed: "query_info_nb {keys: [query_queue_list]}: UNREACH"
  wrong_steps: 1
- case: [query.partial-queries/blocking]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS from the host reaches the caller without its results; both documents return what was found."
  observed: "query_info {queries: [{keys: [example.unknown]}, {keys: [query_namespaces]}]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.partial-queries/nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS from the host reaches the caller without its results; both documents return what was found."
  observed: "query_info_nb {queries: [{keys: [example.unknown]}, {keys: [query_namespaces]}]}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.partial-table]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS from the host reaches the caller without its results; both documents return what was found."
  observed: "query_info {keys: [query_proc_table, example.unknown], qualifiers: {nspace: \"${namespace}\", query_refresh_cache: true}}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.partial/blocking]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS from the host reaches the caller without its results; both documents return what was found."
  observed: "query_info {keys: [query_namespaces, example.unknown], qualifiers: {query_refresh_cache: true}}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.partial/nb]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS from the host reaches the caller without its results; both documents return what was found."
  observed: "query_info_nb {keys: [query_namespaces, example.unknown], qualifiers: {query_refresh_cache: true}}: PARTIAL_SUCCESS"
  wrong_steps: 1
- case: [query.process-conflict/both]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a, rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/both-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a, rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/nspace]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/nspace-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", nspace: a}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/rank]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info {keys: [query_namespaces], qualifiers: {procid: \"a:0\", rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.process-conflict/rank-nb]
  verdict: [fail]
  reason: "PMIX_PROCID with PMIX_NSPACE or PMIX_RANK goes on to the host; both documents give BAD_PARAM."
  observed: "query_info_nb {keys: [query_namespaces], qualifiers: {procid: \"a:0\", rank: 0}}: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"a\"}"
  wrong_steps: 1
- case: [query.result-only-keys/qualifiers]
  verdict: [hang]
  reason: "A get of the absent reserved key never returns, despite PMIX_IMMEDIATE and PMIX_TIMEOUT; both documents give an error."
  observed: "get {key: PMIX_QUERY_QUALIFIERS, info: {immediate: true, timeout: 1}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [query.result-only-keys/results]
  verdict: [hang]
  reason: "A get of the absent reserved key never returns, despite PMIX_IMMEDIATE and PMIX_TIMEOUT; both documents give an error."
  observed: "get {key: PMIX_QUERY_RESULTS, info: {immediate: true, timeout: 1}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [query.results-each-query]
  verdict: [fail]
  reason: "PARTIAL_SUCCESS from the host reaches the caller without its results; both documents return what was found."
  observed: "c query_shape_of_nothing: SUCCESS, but two queries gave 0 results"
  wrong_steps: 1
- case: [query.session-realm]
  verdict: [fail]
  reason: "The server gives its host its own id in place of the requester's, so the host cannot tell whose session is meant; both documents pass the requesting process."
  observed: "query_info {keys: [num_nodes], qualifiers: {session_info: true}}: NOT_FOUND"
  wrong_steps: 1
- case: [query.support-all-levels]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c query_support_levels: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-functions/client]
  verdict: [hang]
  reason: "A query for the client's functions, in the form that both documents give, never returns."
  observed: "c {name: query_support_functions, with: {PMIX_CLIENT_FUNCTIONS: {bool: true}}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [query.support-functions/tool]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_functions, with: {PMIX_TOOL_FUNCTIONS: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/client]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/one-false]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_SERVER_ATTRIBUTES: {bool: false}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/server, query.support-levels/host, query.support-functions/server,
    query.support-functions/host]
  verdict: [fail, crash]
  reason: "Flaky: a support query in the form that both documents give ends in UNPACK_READ_PAST_END_OF_BUFFER, and the server nearly always dies of SIGSEGV."
- case: [query.support-levels/tool]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_TOOL_ATTRIBUTES: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.support-levels/two]
  verdict: [crash]
  reason: "The client dies of SIGSEGV on an attribute support query in the form that both documents give."
  observed: "c {name: query_support_levels, with: {PMIX_CLIENT_ATTRIBUTES: {bool: true}, PMIX_HOST_ATTRIBUTES: {bool: true}}}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [query.time-remaining]
  verdict: [fail]
  reason: "The server gives its host its own id in place of the requester's, so the host cannot tell whose session is meant; both documents pass the requesting process."
  observed: "query_info {keys: [time_remaining]}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.app-realm/by-member]
  verdict: [fail]
  reason: "APP_SIZE for a member of another application gives TIMEOUT; the Standard's application realm gives that application's size."
  observed: "get {key: PMIX_APP_SIZE, proc: \"a:2\", info: {app_info: true}}: TIMEOUT"
  wrong_steps: 1
- case: [reserved.applications/app-argv]
  verdict: [fail]
  reason: "Without APP_INFO, the application's key that the host registered is NOT_FOUND for the caller's own rank; in the Standard it defaults to the application realm."
  observed: "get {key: PMIX_APP_ARGV, proc: \"a:${rank}\"}: NOT_FOUND"
  wrong_steps: 2
- case: [reserved.applications/app-leader]
  verdict: [fail]
  reason: "Without APP_INFO, the application's key that the host registered is NOT_FOUND for the caller's own rank; in the Standard it defaults to the application realm."
  observed: "get {key: PMIX_APPLDR, proc: \"a:${rank}\"}: NOT_FOUND"
  wrong_steps: 2
- case: [reserved.applications/app-size]
  verdict: [fail]
  reason: "Without APP_INFO, the application's key that the host registered is NOT_FOUND for the caller's own rank; in the Standard it defaults to the application realm."
  observed: "get {key: PMIX_APP_SIZE, proc: \"a:${rank}\"}: NOT_FOUND"
  wrong_steps: 2
- case: [reserved.job/node-map]
  verdict: [fail]
  reason: "The library parses the map that the host registered and does not keep it, so it is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
  observed: "get {key: PMIX_NODE_MAP, proc: \"a:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.job/proc-map]
  verdict: [fail]
  reason: "The library parses the map that the host registered and does not keep it, so it is NOT_FOUND; the Standard lists it among the job's keys that PMIx_Get returns."
  observed: "get {key: PMIX_PROC_MAP, proc: \"a:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.job/session-id]
  verdict: [fail]
  reason: "The SESSION_ID that the host registered is not found for the process, its job or its session; the Standard lists it among the keys that PMIx_Get returns."
  observed: "c reserved_session_id: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.named-app/other-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names an application by APPNUM gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's application realm answers for the one that is named."
  observed:
    - "get {key: PMIX_APPLDR, proc: \"a:4\", info: {app_info: true, appnum: 1}}: TIMEOUT"
    - "get {key: PMIX_APP_SIZE, proc: \"a:4\", info: {app_info: true, appnum: 0}}: TIMEOUT"
    - "get {key: PMIX_APP_SIZE, proc: \"a:4\", info: {app_info: true, appnum: 1}}: TIMEOUT"
  wrong_steps: 3
- case: [reserved.named-app/own-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names an application by APPNUM gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's application realm answers for the one that is named."
  observed:
    - "get {key: PMIX_APPLDR, proc: \"a:0\", info: {app_info: true, appnum: 1}}: TIMEOUT"
    - "get {key: PMIX_APP_SIZE, proc: \"a:0\", info: {app_info: true, appnum: 0}}: TIMEOUT"
    - "get {key: PMIX_APP_SIZE, proc: \"a:0\", info: {app_info: true, appnum: 1}}: TIMEOUT"
  wrong_steps: 3
- case: [reserved.named-node/other-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names a node by HOSTNAME gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's node realm answers for the node that is named."
  observed: "get {key: PMIX_NODE_SIZE, proc: \"a:4\", info: {node_info: true, hostname: node1}}: NOT_FOUND"
  wrong_steps: 1
- case: [reserved.named-node/own-rank]
  verdict: [fail]
  reason: "With a real rank as its process, a get that names a node by HOSTNAME gives NOT_FOUND or TIMEOUT (openpmix/openpmix#3323); the Standard's node realm answers for the node that is named."
  observed: "get {key: PMIX_NODE_SIZE, proc: \"a:0\", info: {node_info: true, hostname: node1}}: TIMEOUT"
  wrong_steps: 1
- case: [reserved.node-realm]
  verdict: [fail]
  reason: "Neither NODEID of a process on another node, nor HOSTNAME or NODEID with NODE_INFO, is returned; the Standard's node and process realms give them all."
  observed:
    - "get {key: PMIX_HOSTNAME, info: {node_info: true, nodeid: \"${there_id}\"}}: NOT_FOUND"
    - "get {key: PMIX_HOSTNAME, proc: \"a:*\", info: {node_info: true}}: NOT_FOUND"
    - "get {key: PMIX_NODEID, info: {node_info: true, hostname: \"${there}\"}}: NOT_FOUND"
    - "get {key: PMIX_NODEID, proc: \"a:${next}\"}: NOT_FOUND"
  wrong_steps: 4
- case: [reserved.nspace]
  verdict: [hang]
  reason: "A get of NSPACE with a NULL process never returns; the Standard's process realm gives the caller's namespace."
  observed: "get {key: PMIX_NSPACE}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [resolve.all-nodes]
  profile: manual
  verdict: [fail]
  reason: "Only the nodes of the caller's own job are named, though its server has another; the manual has the server answer, for every namespace."
  observed: "resolve_nodes: SUCCESS, value \"node1,node2\""
  wrong_steps: 1
- case: [resolve.all-peers]
  verdict: [fail]
  reason: "Without a namespace, only the caller's own job is listed; both documents ask for every process on the node."
  observed: "resolve_peers {nodename: node1}: SUCCESS, value [b:0, b:1]"
  wrong_steps: 1
- case: [resolve.bad-param/nodes]
  profile: manual
  verdict: [crash]
  reason: "A NULL place for a result causes SIGSEGV; the manual asks for BAD_PARAM."
  observed: "c resolve_nodes_into_null: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [resolve.bad-param/peers]
  profile: manual
  verdict: [crash]
  reason: "A NULL place for a result causes SIGSEGV; the manual asks for BAD_PARAM."
  observed: "c resolve_peers_into_null: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [resolve.empty-namespace]
  profile: manual
  verdict: [fail]
  reason: "With an empty namespace, only the caller's own job is listed; the manual asks for every process on the node."
  observed: "resolve_peers {nodename: node1, nspace: \"\"}: SUCCESS, value [b:0, b:1]"
  wrong_steps: 1
- case: [resolve.no-peers/of-any]
  verdict: [fail]
  reason: "A node without processes gives TIMEOUT; both documents ask for a NULL array and a count of 0."
  observed: "resolve_peers {nodename: node2}: TIMEOUT"
  wrong_steps: 1
- case: [resolve.no-peers/of-job]
  verdict: [fail]
  reason: "A node without processes gives TIMEOUT; both documents ask for a NULL array and a count of 0."
  observed: "resolve_peers {nodename: node2, nspace: a}: TIMEOUT"
  wrong_steps: 1
- case: [resolve.would-block/nodes]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: resolve_nodes}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [resolve.would-block/peers]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: resolve_peers}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [security.get-upcall/ids]
  verdict: [fail]
  reason: "The host is not given the caller's USERID and GRPID; both documents require the library to add them."
  observed: "get_credential {info: {}}: SUCCESS, value \"0x00000008706d697873696d00000003e8000000640b977745142070ed\", upcall {}"
  wrong_steps: 1
- case: [security.get-upcall/ids-nb]
  verdict: [fail]
  reason: "The host is not given the caller's USERID and GRPID; both documents require the library to add them."
  observed: "get_credential_nb {info: {}}: SUCCESS, value \"0x00000008706d697873696d00000003e8000000640b977745142070ed\", values {PMIX_CRED_TYPE: \"pmixsim\"}, upcall {}"
  wrong_steps: 1
- case: [security.get-upcall/other-ids-claimed]
  verdict: [fail]
  reason: "The host is not given the caller's USERID and GRPID, and gets any that the caller claims; both documents require the library to add them."
  observed: "get_credential {info: {userid: 54321, grpid: 54321}}: SUCCESS, value \"0x00000008706d697873696d00000003e8000000640b977745142070ed\", upcall {PMIX_USERID: {uint32: 54321}, PMIX_GRPID: {uint32: 54321}}"
  wrong_steps: 1
- case: [security.validate-upcall/ids]
  verdict: [fail]
  reason: "The host is not given the caller's USERID and GRPID; both documents require the library to add them."
  observed: "validate_credential {cred: \"${credential}\", info: {}}: SUCCESS, values {PMIX_USERID: {uint32: 1000}, PMIX_GRPID: {uint32: 100}, PMIX_CRED_TYPE: \"pmixsim\"}, upcall {arg.cred: {byte_object: 0x00000008706d697873696d00000003e8000000640b977745142070ed}, arg.requestor: {proc: a:0}}"
  wrong_steps: 1
- case: [security.validate-upcall/ids-nb]
  verdict: [fail]
  reason: "The host is not given the caller's USERID and GRPID; both documents require the library to add them."
  observed: "validate_credential_nb {cred: \"${credential}\", info: {}}: SUCCESS, values {PMIX_USERID: {uint32: 1000}, PMIX_GRPID: {uint32: 100}, PMIX_CRED_TYPE: \"pmixsim\"}, upcall {arg.cred: {byte_object: 0x00000008706d697873696d00000003e8000000640b977745142070ed}, arg.requestor: {proc: a:0}}"
  wrong_steps: 1
- case: [security.without-server]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Validate_credential dies of SIGSEGV in a process that has lost its server; the manual has the library validate there."
  observed: "validate_credential \"${credential}\": TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [server.attributes-reported]
  verdict: [crash]
  reason: "The server dies when a client queries a function's host-level attributes; both documents have it report those that the host registered."
  observed:
    - "h:0 died of SIGSEGV between calls"
    - "query_info {keys: [query_attribute_support, PMIx_Lookup], qualifiers: {PMIX_HOST_ATTRIBUTES: {bool: true}}}: UNPACK_READ_PAST_END_OF_BUFFER, value {}"
  wrong_steps: 1
- case: [server.connected-holds]
  verdict: [fail]
  reason: "PMIx_Init returns without waiting, and client_connected2 gets no callback; both documents hold the client until the host calls back."
  observed:
    - "answer_upcall client_connected2: SUCCESS, but a slot of the host's module was given no callback"
    - "init: SUCCESS, value {proc: c:0}, elapsed <time>; it returned too early"
  wrong_steps: 2
- case: [server.connected-refused]
  verdict: [fail]
  reason: "A client that client_connected2 refused is served all the same; the Standard has the library end its connection."
  observed: "await_upcall {slot: publish, timeout: <time>}: SUCCESS, value \"publish\", values {proc: {proc: c:0}, k: \"v\", PMIX_USERID: {uint32: 0}}"
  wrong_steps: 1
- case: [server.host-attributes]
  verdict: [fail, crash]
  reason: "The server dies when a client queries a function's host-level attributes, at times only after the case has ended with a garbled answer; both documents have it report those that the host registered."
- case: [server.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking PMIx_server_register_nspace inside a callback never returns; the manual asks for WOULD_BLOCK."
  observed: "c server_blocks_in_callback: SUCCESS, but the call in the callback did not return"
  wrong_steps: 1
- case: [server.init-counted, server.init-adopts-module]
  profile: manual
  verdict: [fail]
  reason: "After a second PMIx_server_init no namespace can be registered; the manual has the call only count up."
  observed: "server_register_nspace {nspace: c, nlocalprocs: 2, nodes: n0, ranks: \"0,1\", info: {session_id: 1, univ_size: 2, job_size: 2, max_procs: 2}}: BAD_PARAM, values {returned: {status: BAD_PARAM}}"
  wrong_steps: 1
- case: [server.init-unsupported]
  verdict: [fail]
  reason: "PMIx_server_init accepts an unknown required directive; its manual page and the Standard's PMIX_INFO_REQD give NOT_SUPPORTED."
  observed: "server_init {module: {}, info: {example.unknown: x}}: SUCCESS"
  wrong_steps: 1
- case: [server.maps/ranges]
  verdict: [fail]
  reason: "A range such as 1-3 in the input of PMIx_generate_ppn does not place its ranks; the Standard defines the input as ranges."
  observed:
    - "get {key: PMIX_HOSTNAME, proc: \"c:0\"}: DEADLOCK: the call did not return"
    - "init: ERROR"
  wrong_steps: 2
- case: [server.modex-not-done]
  profile: manual
  verdict: [fail]
  reason: "OPERATION_SUCCEEDED from direct_modex gives the client NOT_FOUND; the manual asks for NOT_SUPPORTED."
  observed: "get {key: k, proc: \"c:1\"}: NOT_FOUND"
  wrong_steps: 1
- case: [server.modex-not-done]
  profile: standard
  verdict: [warn]
  reason: "OPERATION_SUCCEEDED from direct_modex gives the client NOT_FOUND; the manual asks for NOT_SUPPORTED."
  observed: "get {key: k, proc: \"c:1\"}: NOT_FOUND"
  wrong_steps: 1
- case: [server.query-arguments]
  verdict: [fail]
  reason: "The query upcall names the server itself; both documents have it name the requester."
  observed: "await_upcall query: SUCCESS, value \"query\", values {proc: {proc: h:0}, keys: [\"PMIX_QUERY_QUEUE_LIST\"]}"
  wrong_steps: 1
- case: [server.query-ids]
  verdict: [fail]
  reason: "The query upcall has neither USERID nor GRPID; the Standard requires both."
  observed: "await_upcall query: SUCCESS, value \"query\", values {proc: {proc: h:0}, keys: [\"PMIX_QUERY_QUEUE_LIST\"]}"
  wrong_steps: 1
- case: [server.raw-maps]
  profile: manual
  verdict: [fail]
  reason: "NODE_MAP_RAW and PROC_MAP_RAW place no rank, though the encoded maps do; the manual offers them as alternatives."
  observed:
    - "get {key: PMIX_HOSTNAME, proc: \"c:1\"}: DEADLOCK: the call did not return"
    - "init: ERROR"
  wrong_steps: 2
- case: [server.regex-form/nodes]
  verdict: [fail]
  reason: "PMIx_generate_regex gives pmix[...]; the Standard has the result begin with a method and a colon."
  observed: "c {name: server_regex_form, with: {nodes: \"n001,n002,n003,n004,n005,n006,n007,n008\"}}: SUCCESS, but \"pmix[n[3:1-8]]\" does not begin with a method and a colon"
  wrong_steps: 1
- case: [server.regex-form/one-node]
  verdict: [fail]
  reason: "PMIx_generate_regex gives pmix[...]; the Standard has the result begin with a method and a colon."
  observed: "c {name: server_regex_form, with: {nodes: login}}: SUCCESS, but \"pmix[login]\" does not begin with a method and a colon"
  wrong_steps: 1
- case: [server.registered-query]
  verdict: [fail]
  reason: "A query does not find a registered job-level key; the Standard has registered data readable by both get and query."
  observed: "query_info {keys: [jobid], qualifiers: {job_info: true, nspace: c}}: NOT_FOUND, value {}"
  wrong_steps: 1
- case: [server.registered/app-in-job-in-session]
  verdict: [fail]
  reason: "A job's array inside a session's is lost; the Standard requires arrays of any depth."
  observed: "get {key: PMIX_WDIR, proc: \"c:*\", info: {app_info: true, appnum: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.registered/jobs-in-session]
  verdict: [fail]
  reason: "A job's array inside a session's is lost; the Standard requires arrays of any depth."
  observed: "get {key: PMIX_JOBID, proc: \"c:*\"}: NOT_FOUND"
  wrong_steps: 1
- case: [server.registered/node-by-id]
  verdict: [crash]
  reason: "Registering maps with a node array that has NODEID and no HOSTNAME crashes the host; the Standard asks for only one of the two."
  observed: "server_register_nspace {nspace: c, nlocalprocs: 1, nodes: \"n0,n1\", ranks: \"0;1\", info: [{job_size: 2}, {node_info_array: {nodeid: 0, node_size: 4}}, {node_info_array: {nodeid: 1, node_size: 6}}]}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [server.resources-alias]
  profile: manual
  verdict: [fail]
  reason: "Deregistering a node by its alias removes its entry; the manual matches only the exact host name."
  observed: "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-device-removed/by-name, server.resources-device-removed/by-id]
  verdict: [fail]
  reason: "Deregistering a device removes the whole entry of its node, or of another; both documents remove only that device."
  observed: "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-device-removed/on-another-node]
  verdict: [fail]
  reason: "Deregistering a device removes the whole entry of its node, or of another; both documents remove only that device."
  observed:
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
    - "get {key: PMIX_FABRIC_DEVICE, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.resources-group-context]
  profile: manual
  verdict: [fail]
  reason: "Group information is registered without a context id; the manual asks for BAD_PARAM."
  observed: "server_register_resources {info: {group_info: {procid: \"c:1\", example.lane: \"4\"}}}: SUCCESS, values {returned: {status: OPERATION_SUCCEEDED}}"
  wrong_steps: 1
- case: [server.resources-group-endpoints]
  profile: manual
  verdict: [fail]
  reason: "Registered GROUP_ENDPT_DATA cannot be read; the manual stores it as the member's data."
  observed: "get {key: example.address, proc: \"c:1\", info: {timeout: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.resources-node-array]
  verdict: [fail]
  reason: "Of two nodes' arrays registered as resources, the first cannot be read; both documents make every resource part of every job's data."
  observed:
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n0}}: NOT_FOUND"
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n1}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.resources-node-removed]
  profile: manual
  verdict: [fail]
  reason: "Of two nodes' arrays registered as resources, the first cannot be read; both documents make every resource part of every job's data."
  observed:
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: \"c:*\", info: {node_info: true, hostname: n1}}: NOT_FOUND"
    - "get {key: PMIX_AVAIL_PHYS_MEMORY, proc: {nspace: x, rank: \"*\"}, info: {node_info: true, hostname: n0}}: NOT_FOUND"
  wrong_steps: 2
- case: [server.resources-overridden]
  verdict: [fail]
  reason: "A resource hides the namespace's own value of the key; both documents have the namespace's override it."
  observed: "get {key: example.rack, proc: {nspace: x, rank: \"*\"}, info: {immediate: true}}: SUCCESS, value \"r7\""
  wrong_steps: 1
- case: [server.resources-retracted]
  profile: manual
  verdict: [fail]
  reason: "A running client keeps a deregistered resource; the manual has it taken back."
  observed: "get {key: example.rack, proc: \"c:*\", info: {immediate: true}}: SUCCESS, value \"r7\""
  wrong_steps: 1
- case: [server.setup-null-nspace/application]
  profile: manual
  verdict: [fail]
  reason: "A NULL namespace gives BAD_PARAM in the two setup functions; the manual allows it."
  observed: "server_setup_application {nodes: n0, ranks: \"0\"}: BAD_PARAM, values {data: \"0x00000000\"}"
  wrong_steps: 1
- case: [server.setup-null-nspace/local-support]
  profile: manual
  verdict: [fail]
  reason: "A NULL namespace gives BAD_PARAM in the two setup functions; the manual allows it."
  observed: "server_setup_local_support: BAD_PARAM, values {returned: {status: BAD_PARAM}}"
  wrong_steps: 1
- case: [server.support-stored]
  profile: manual
  verdict: [fail]
  reason: "What PMIx_server_setup_local_support is given cannot be read; the manual stores it with the job's information."
  observed: "get {key: example.lane, proc: \"c:*\", info: {timeout: 1}}: NOT_FOUND"
  wrong_steps: 1
- case: [server.upcall-processed/get_pointer_values]
  verdict: [fail]
  reason: "This release does not implement PMIX_GET_POINTER_VALUES or PMIX_GET_STATIC_VALUES, and leaves a required one to the host; the Standard requires every library to support them."
  observed: "await_upcall direct_modex: SUCCESS, value \"direct_modex\", values {proc: {proc: c:1}, PMIX_GET_POINTER_VALUES: {bool: true}, PMIX_REQUIRED_KEY: \"k\", required: \"PMIX_GET_POINTER_VALUES\"}"
  wrong_steps: 1
- case: [server.upcall-processed/get_static_values]
  verdict: [fail]
  reason: "This release does not implement PMIX_GET_POINTER_VALUES or PMIX_GET_STATIC_VALUES, and leaves a required one to the host; the Standard requires every library to support them."
  observed: "await_upcall direct_modex: SUCCESS, value \"direct_modex\", values {proc: {proc: c:1}, PMIX_GET_STATIC_VALUES: {bool: true}, PMIX_REQUIRED_KEY: \"k\", required: \"PMIX_GET_STATIC_VALUES\"}"
  wrong_steps: 1
- case: [spawn.command-or-argv/argv]
  profile: manual
  verdict: [crash]
  reason: "An application with an argv and no cmd causes SIGSEGV; the manual asks for only one of them."
  observed: "spawn [{argv: [child], maxprocs: 2}]: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [spawn.passed/user, spawn.passed/origin]
  verdict: [fail]
  reason: "The host is given only the caller's own directives; the Standard has the server add USERID, GRPID, SPAWNED and PARENT_ID."
  observed: "spawn {apps: [{cmd: child, argv: [child], maxprocs: 1}], info: {vendor.key: x, personality: none, timeout: 30}}: SUCCESS, value \"child\", upcall {vendor.key: \"x\", PMIX_PERSONALITY: \"none\", PMIX_TIMEOUT: {int: 30}}"
  wrong_steps: 1
- case: [spawn.requester-kind]
  profile: standard
  verdict: [fail]
  reason: "The host is not told whether the requester is a client or a tool; the Standard requires REQUESTOR_IS_CLIENT or REQUESTOR_IS_TOOL."
  observed: "spawn [{cmd: child, argv: [child], maxprocs: 1}]: SUCCESS, value \"child\", upcall {}"
  wrong_steps: 1
- case: [spawn.would-block]
  profile: manual
  verdict: [fail]
  reason: "The blocking call never returns when it is made from a callback; the manual asks for WOULD_BLOCK."
  observed:
    - "c {name: block_in_callback, with: spawn}: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [store.in-callback]
  profile: manual
  verdict: [fail]
  reason: "A blocking call inside a callback never returns. Only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c store_in_callback: SUCCESS, but no callback finished"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [store.no-memory]
  profile: manual
  verdict: [crash]
  reason: "PMIx_Store_internal dies of SIGSEGV when there is no memory for a copy of the value; the manual asks for NOMEM."
  observed: "c store_more_than_memory: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [store.null-proc]
  profile: manual
  verdict: [crash]
  reason: "A NULL process crashes PMIx_Store_internal. Only the manual, which is newer, lets NULL stand for the caller."
  observed: "store_internal {key: k, value: \"of ${rank}\"}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [support.directive-required]
  verdict: [fail]
  reason: "PMIx_Get ignores an unknown directive that is marked required; both documents ask for an error."
  observed: "get {key: k, proc: \"a:0\", info: {no.such.directive: x}, required: [no.such.directive]}: SUCCESS, value \"v\""
  wrong_steps: 1
- case: [support.list-insert-converted]
  profile: manual
  verdict: [fail]
  reason: "The converted array shares an inserted info's value; the manual's PMIx_Info_list_insert promises a deep copy."
  observed: "c list_convert_copies_borrowed: SUCCESS, but the array shares the caller's string"
  wrong_steps: 1
- case: [support.string-bad-value]
  profile: manual
  verdict: [fail]
  reason: "A value of an unknown type is rendered as a string; only the manual, which is newer, asks for NULL."
  observed: "c text_of_bad_values: SUCCESS, but this does not hold: !act->api->PMIx_Value_string(&(pmix_value_t){.type = NO_SUCH_TYPE})"
  wrong_steps: 1
- case: [support.value-compare-order]
  profile: manual
  verdict: [fail]
  reason: "The PMIX_INT32 1 does not compare as greater than -1; the manual compares by the type's semantics."
  observed: "c value_compare_order: SUCCESS, but this does not hold: act->api->PMIx_Value_compare(VALUE(PMIX_INT32, int32, 1), VALUE(PMIX_INT32, int32, -1)) == PMIX_VALUE1_GREATER"
  wrong_steps: 1
- case: [support.value-compare/array]
  profile: manual
  verdict: [fail]
  reason: "Two equal data arrays of strings compare as unequal; the manual asks for PMIX_EQUAL."
  observed: "c {name: value_compare_samples, with: array}: SUCCESS, but two equal values of PMIX_DATA_ARRAY do not compare as equal"
  wrong_steps: 1
- case: [support.value-load/proc-info]
  verdict: [fail]
  reason: "Loading a pmix_proc_info_t loses its state; both documents ask for a copy."
  observed: "c {name: value_load_samples, with: proc-info}: SUCCESS, but PMIx_Value_load of a PMIX_PROC_INFO gave {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 3, state: UNDEF}, not {proc: some.job:7, hostname: \"node7\", executable_name: \"./app\", pid: 4242, exit_code: 3, state: TERM_NON_ZERO}"
  wrong_steps: 1
- case: [support.value-unload-structure]
  profile: manual
  verdict: [fail]
  reason: "Unloading a byte object gives its bytes; only the manual, which is newer, asks for the structure."
  observed: "c value_unload_structure: SUCCESS, but the size is 4, not that of a pmix_byte_object_t"
  wrong_steps: 1
- case: [tool.attach-again]
  verdict: [fail]
  reason: "It connects a second time to a server that is attached already; the Standard has it do nothing, or pass that server over."
  observed: "tool_get_servers: SUCCESS, value [pmixsim-host:0, pmixsim-host:1, pmixsim-host:1]"
  wrong_steps: 1
- case: [tool.attach-nothing-new]
  verdict: [fail]
  reason: "It connects a second time to a server that is attached already; the Standard has it do nothing, or pass that server over."
  observed:
    - "tool_attach_to_server {info: {timeout: 2}}: SUCCESS, value {proc: pmixsim-host:0}, values {server: {proc: pmixsim-host:0}, myproc: {proc: t:0}}"
    - "tool_get_servers: SUCCESS, value [pmixsim-host:0, pmixsim-host:0]"
  wrong_steps: 2
- case: [tool.finalize-bounded]
  verdict: [hang]
  reason: "PMIx_tool_finalize never returns after the primary server has died; the manual says that it cannot block indefinitely, and the Standard has it drop the connection."
  observed: "tool_finalize: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [tool.finalize-restart]
  profile: manual
  verdict: [fail]
  reason: "A PMIx_tool_init after the last finalize gives an error; the manual has it start afresh."
  observed:
    - "tool_get_servers: INIT"
    - "tool_init {info: {tool_nspace: other, tool_rank: 1}}: BAD_PARAM"
  wrong_steps: 2
- case: [tool.finalize-uninitialized]
  profile: manual
  verdict: [fail]
  reason: "PMIx_tool_finalize without an initialisation gives SUCCESS; the manual asks for INIT."
  observed: "tool_finalize: SUCCESS"
  wrong_steps: 2
- case: [tool.gets]
  verdict: [fail]
  reason: "A tool's get of a value that a local client has committed gives NOT_FOUND; the Standard gives tools all of a client's functions."
  observed: "get {proc: \"a:1\", key: k}: NOT_FOUND"
  wrong_steps: 1
- case: [tool.given-file-alone]
  verdict: [fail]
  reason: "A launcher that connects to no server writes no file for PMIX_LAUNCHER_RENDEZVOUS_FILE; both documents have it store its connection information there."
  observed: "contact: SUCCESS, values {file: \"<folder>/0/pmix.node1.tool....\", files: \"job0,pmix.node1.tool....,pmix.node1.tool....,pmix.node1.tool.l,pmix.node1.tool.pmixsim-host,pmix.sys.node1,pmix_dstor_ds12_...,pmix_dstor_ds21_...\", folder: \"<folder>/0\", pid: <pid>}"
  wrong_steps: 1
- case: [tool.host-asked, tool.host-name-conflict]
  verdict: [crash]
  reason: "The server crashes when its host refuses a tool; the Standard has it end that attempt."
  observed: "the server on node1 died of SIGSEGV"
- case: [tool.in-callback]
  profile: manual
  verdict: [hang]
  reason: "The blocking call deadlocks inside an event handler; the manual asks for WOULD_BLOCK."
  observed: "notify_event_nb {status: -3001, range: proc_local}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [tool.init-again-connects]
  verdict: [fail]
  reason: "A second PMIx_tool_init leaves an unconnected tool so; the Standard has it try to connect."
  observed: "tool_get_servers: SUCCESS, value [:UNDEF]"
  wrong_steps: 1
- case: [tool.init-namespace-alone]
  profile: standard
  verdict: [fail]
  reason: "PMIX_TOOL_NSPACE without a rank gives BAD_PARAM, as the manual says; the Standard makes the rank 0."
  observed: "tool_init {info: {tool_nspace: mine}}: BAD_PARAM"
  wrong_steps: 1
- case: [tool.init-null-proc]
  profile: standard
  verdict: [fail]
  reason: "A NULL process gives BAD_PARAM, as the manual says; the Standard fills it only if it is provided."
  observed: "c tool_init_without_proc: SUCCESS, but PMIx_tool_init(NULL, NULL, 0) gave BAD_PARAM, not SUCCESS"
  wrong_steps: 1
- case: [tool.init-optional]
  verdict: [hang]
  reason: "With PMIX_TOOL_CONNECT_OPTIONAL and no server, PMIx_tool_init waits forever for a server's answer; both documents have it go on unconnected."
  observed: "tool_init {info: {tool_connect_optional: true, server_tmpdir: \"${folder}/none\", system_tmpdir: \"${folder}/none\"}}: DEADLOCK: the call did not return"
  wrong_steps: 1
- case: [tool.no-fallback/file]
  verdict: [fail]
  reason: "A URI comes before an attachment file, and the system server before a namespace; the Standard has the opposite order."
  observed: "init {info: {tool_attachment_file: \"${folder}/none\", server_uri: \"${uri}\", connect_max_retries: 1, connect_retry_delay: 0}}: SUCCESS, value {proc: t:0}"
  wrong_steps: 1
- case: [tool.no-fallback/namespace]
  verdict: [fail]
  reason: "A URI comes before an attachment file, and the system server before a namespace; the Standard has the opposite order."
  observed: "init {info: {server_nspace: nobody, connect_to_system: true, connect_max_retries: 1, connect_retry_delay: 0}}: SUCCESS, value {proc: t:0}"
  wrong_steps: 1
- case: [tool.precedence/file]
  verdict: [fail]
  reason: "A URI comes before an attachment file, and the system server before a namespace; the Standard has the opposite order."
  observed: "tool_get_servers: SUCCESS, value [pmixsim-host:1]"
  wrong_steps: 1
- case: [tool.servers-none]
  profile: manual
  verdict: [fail]
  reason: "An unconnected tool lists one server with no name; the manual asks for UNREACH."
  observed: "tool_get_servers: SUCCESS, value [:UNDEF]"
  wrong_steps: 1
- case: [tool.set-server-timeout]
  profile: manual
  verdict: [fail]
  reason: "The wait for a server ends with NOT_FOUND; the manual asks for TIMEOUT."
  observed: "tool_set_server {server: node2, info: {wait_for_connection: true, timeout: 1}}: NOT_FOUND, elapsed <time>"
  wrong_steps: 1
- case: [tool.two-uris/attach]
  verdict: [fail]
  reason: "PMIX_SERVER_URI together with PMIX_TCP_URI is accepted; the Standard makes it an error."
  observed: "tool_attach_to_server {info: {server_uri: \"${uri}\", tcp_uri: \"${uri}\"}}: SUCCESS, value {proc: pmixsim-host:0}, values {server: {proc: pmixsim-host:0}, myproc: {proc: t:0}}"
  wrong_steps: 1
- case: [tool.two-uris/init]
  verdict: [fail]
  reason: "PMIX_SERVER_URI together with PMIX_TCP_URI is accepted; the Standard makes it an error."
  observed: "init {info: {server_uri: \"${uri}\", tcp_uri: \"${uri}\"}}: SUCCESS, value {proc: t:0}"
  wrong_steps: 1
- case: [tool.upcall-credential]
  verdict: [fail]
  reason: "The host gets no PMIX_CREDENTIAL with a tool's connection; the Standard requires one."
  observed: "tool_init {info: {tool_nspace: t, tool_rank: 0}}: SUCCESS, value {proc: t:0}, upcall {PMIX_VERSION_INFO: \"4.2.2rc2\", PMIX_USERID: {uint32: 1000}, PMIX_GRPID: {uint32: 100}, PMIX_NSPACE: \"t\", PMIX_RANK: {proc_rank: 0}}"
  wrong_steps: 1
- case: [tool.upcall-name]
  verdict: [fail]
  reason: "A tool's own name reaches the host as PMIX_NSPACE and PMIX_RANK; the Standard asks for PMIX_TOOL_NSPACE and PMIX_TOOL_RANK."
  observed: "tool_init {info: {tool_nspace: mine, tool_rank: 5}}: SUCCESS, value {proc: mine:5}, upcall {PMIX_VERSION_INFO: \"4.2.2rc2\", PMIX_USERID: {uint32: 0}, PMIX_GRPID: {uint32: 0}, PMIX_NSPACE: \"mine\", PMIX_RANK: {proc_rank: 5}}"
  wrong_steps: 1
- case: [tool.variable-file, tool.server-given-file]
  verdict: [fail]
  reason: "It writes no file for PMIX_LAUNCHER_RENDEZVOUS_FILE in PMIx_server_init, or for a launcher's PMIX_LAUNCHER_RNDZ_FILE; the Standard asks for both."
  observed: "contact: SUCCESS, values {files: \"job0,pmix.node1.tool....,pmix.node1.tool.pmixsim-host,pmix.sys.node1,pmix_dstor_ds12_...,pmix_dstor_ds21_...\", folder: \"<folder>/0\", pid: <pid>}"
  wrong_steps: 1
- case: [tool.variable-file-exists]
  verdict: [fail]
  reason: "A tool does not connect to the server of an existing PMIX_LAUNCHER_RNDZ_FILE; the Standard says that it does."
  observed:
    - "tool_get_servers: INIT"
    - "tool_init {env: [\"PMIX_LAUNCHER_RNDZ_FILE=${file}\"], info: {launcher: true, server_tmpdir: \"${folder}/none\", system_tmpdir: \"${folder}/none\"}}: UNREACH"
  wrong_steps: 2
- case: [topology.cpuset]
  verdict: [crash]
  reason: "PMIx_Get_cpuset dies of SIGSEGV unless PMIx_Load_topology has been called; neither document asks for that call."
  observed: "get_cpuset {ref: process}: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [topology.distances-by-name/alone]
  verdict: [fail]
  reason: "A required DEVICE_ID without a DEVICE_TYPE gives ERROR; both documents ask for that device, or else it is NOT_SUPPORTED."
  observed: "compute_distances {topo: loaded, cpuset: \"0\", info: {device_id: eth1}, required: [device_id]}: ERROR"
  wrong_steps: 1
- case: [topology.distances-by-uuid]
  verdict: [fail]
  reason: "A required DEVICE_ID without a DEVICE_TYPE gives ERROR; both documents ask for that device, or else it is NOT_SUPPORTED."
  observed: "c distances_to_one_uuid: SUCCESS, but PMIx_Compute_distances gave PMIX_ERROR and no device"
  wrong_steps: 1
- case: [topology.distances/span_the_binding]
  verdict: [fail]
  reason: "A cpuset that spans two packages gives ERROR; both documents provide the least and greatest distance for a binding to several places."
  observed: "c \"distances_span_the_binding\": SUCCESS, but PMIx_Compute_distances gave PMIX_ERROR and no device"
  wrong_steps: 1
- case: [topology.generate-prefix/locality]
  verdict: [fail]
  reason: "A generated locality has no prefix; both documents require the source and a colon."
  observed: "c {name: \"generated_locality_has_a_prefix\"}: SUCCESS, but \"SK0:CR0:HT1:NM0\" does not start with \"hwloc:\""
  wrong_steps: 1
- case: [topology.load-keeps-source]
  profile: manual
  verdict: [fail]
  reason: "PMIx_Load_topology replaces the source that the caller has set; the manual leaves that string with the caller."
  observed: "c topology_keeps_the_callers_source: SUCCESS, but the caller's source was replaced"
  wrong_steps: 1
- case: [topology.load-unknown-source]
  verdict: [fail]
  reason: "An unknown source gives the undocumented status -1366; both documents ask for NOT_SUPPORTED."
  observed: "load_topology {source: nonesuch}: -1366"
  wrong_steps: 1
- case: [topology.locality-of-high-cores, topology.locality]
  verdict: [fail]
  reason: "PMIx_Get_relative_locality gives the undocumented status -1366, even when it fills in the mask; both documents ask for SUCCESS."
  observed: "get_relative_locality {locality1: \"${first}\", locality2: \"${second}\"}: -1366"
  wrong_steps: 1
- case: [topology.locality-of-peers]
  verdict: [fail]
  reason: "PMIx_Get_relative_locality gives the undocumented status -1366, even when it fills in the mask; both documents ask for SUCCESS."
  observed: "get_relative_locality {locality1: \"${mine}\", locality2: \"${theirs}\"}: -1366"
  wrong_steps: 1
- case: [topology.locality-takes-generated]
  verdict: [fail]
  reason: "PMIx_Get_relative_locality gives the undocumented status -1366, even when it fills in the mask; both documents ask for SUCCESS."
  observed: "get_relative_locality {locality1: \"${text}\", locality2: \"${text}\"}: -1366"
  wrong_steps: 1
- case: [topology.parse-refused/bad-bitmap]
  profile: manual
  verdict: [fail]
  reason: "A bitmap that cannot be parsed gives SUCCESS and an empty set; the manual asks for BAD_PARAM."
  observed: "parse_cpuset_string \"hwloc:zebra\": SUCCESS, value {proc_cpuset: hwloc:}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.parse-refused/bad-bitmap]
  profile: standard
  verdict: [warn]
  reason: "A bitmap that cannot be parsed gives SUCCESS and an empty set; the manual asks for BAD_PARAM."
  observed: "parse_cpuset_string \"hwloc:zebra\": SUCCESS, value {proc_cpuset: hwloc:}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.parse-refused/other-source]
  profile: manual
  verdict: [fail]
  reason: "A source that the caller has set is overwritten though it does not match; the manual asks for an error."
  observed: "parse_cpuset_string {cpuset_string: \"hwloc:0-3\", source: nonesuch}: SUCCESS, value {proc_cpuset: hwloc:0-3}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.parse-refused/other-source]
  profile: standard
  verdict: [warn]
  reason: "A source that the caller has set is overwritten though it does not match; the manual asks for an error."
  observed: "parse_cpuset_string {cpuset_string: \"hwloc:0-3\", source: nonesuch}: SUCCESS, value {proc_cpuset: hwloc:0-3}, values {source: \"hwloc\"}"
  wrong_steps: 1
- case: [topology.uninitialized/compute_distances_nb]
  profile: manual
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
  observed: "compute_distances_nb: TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [topology.uninitialized/server_generate_cpuset_string]
  profile: manual
  verdict: [fail]
  reason: "The call succeeds before the library has been initialised; the manual asks for INIT."
  observed: "server_generate_cpuset_string \"0\": SUCCESS, value \"hwloc:0\""
  wrong_steps: 1
- case: [topology.uninitialized/server_generate_locality_string]
  profile: manual
  verdict: [crash]
  reason: "The call dies of SIGSEGV before the library has been initialised; the manual asks for INIT."
  observed: "server_generate_locality_string \"0\": TERMINATED: died of SIGSEGV"
  wrong_steps: 1
- case: [unpublish.group-id/blocking]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
  observed: "unpublish {keys: [k]}: SUCCESS, upcall {PMIX_USERID: {uint32: 1000}}"
  wrong_steps: 1
- case: [unpublish.group-id/nb]
  verdict: [fail]
  reason: "The host gets PMIX_USERID but no PMIX_GRPID; the Standard requires the library to add both."
  observed: "unpublish_nb {keys: [k]}: SUCCESS, upcall {PMIX_USERID: {uint32: 1000}}"
  wrong_steps: 1
- case: [unpublish.in-callback]
  profile: manual
  verdict: [fail]
  reason: "The blocking form never returns inside a callback; only the manual, which is newer, asks for WOULD_BLOCK."
  observed:
    - "c unpublish_in_callback: SUCCESS, but the callback did not finish"
    - "finalize: DEADLOCK: the call did not return"
  wrong_steps: 2
- case: [abort.progress-stopped, allocation.progress-stopped, block.progress-stopped, commit.progress-stopped,
    connect.progress-stopped, control.progress-stopped, data.pack-stopped, disconnect.progress-stopped,
    event.progress-stopped, fabric.progress-stopped, fence.progress-stopped, get.progress-stopped, init.stop,
    init.stop-inactive, init.stop-flush, iof.stopped, iof.server-stopped, lookup.progress-stopped,
    monitor.progress-stopped, monitor.heartbeat-silent/stopped, pset.progress-stopped, publish.progress-stopped,
    put.progress-stopped, query.progress-stopped, resolve.progress-stopped, security.progress-stopped,
    server.progress-stopped, server.gone-progress-stopped, session.progress-stopped, spawn.progress-stopped,
    store.progress-stopped, tool.stopped, topology.progress-stopped, unpublish.progress-stopped]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Progress_thread_stop."
- case: [block.define/blocking, block.extend, block.remove, block.delete, block.unique, block.in-allocation,
    block.rounds/blocking, block.many-blocks, block.many-units, block.large-counts/blocking,
    block.after-failure/blocking, block.long-values/blocking, block.uninitialized/blocking, block.unreachable/blocking,
    block.in-callback, block.no-host/blocking, block.own-scheduler, block.host-refuses/blocking,
    block.requestor/blocking, block.arguments-passed/blocking, block.no-units/blocking]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Resource_block."
- case: [block.define/nb, block.rounds/nb, block.large-counts/nb, block.after-failure/nb, block.long-values/nb,
    block.many-open, block.uninitialized/nb, block.unreachable/nb, block.callback-once, block.no-host/nb,
    block.host-refuses/nb, block.requestor/nb, block.arguments-passed/nb, block.no-units/nb]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Resource_block_nb."
- case: [control.preemptible]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Session_control."
- case: [data.buffer-life]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_buffer_create."
- case: [data.buffer-move]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_buffer_unload."
- case: [data.compress]
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_compress did not compress a repeating pattern."
- case: [data.copy-types/resources]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_copy does not know PMIX_DEVICE."
- case: [data.pack-types/resources]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_pack does not know PMIX_DEVICE."
- case: [data.print-types/resources]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: PMIx_Data_print does not know PMIX_DEVICE."
- case: [debugger.stop-in-tool-init, tool.init-retries, tool.connect-back, tool.set-server-waits]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_tool_set_server_module."
- case: [group.callback-once/leave]
  verdict: [unsupported]
  reason: "Declined: groups are not supported."
- case: [group.leave-event, group.leave-range, group.leave-shrinks, iof.buffer-size, iof.buffer-time, iof.tag,
    iof.rank, iof.timestamp, iof.xml, iof.merge, iof.raw, iof.to-files, security.without-host]
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [group.leave-forgets, group.leave-during-destruct, group.leave-during-fence, group.long-name/leave]
  profile: manual
  verdict: [unsupported]
  reason: "Declined with NOT_SUPPORTED."
- case: [iof.server-uninitialized/flow, iof.flow, iof.flow-source, iof.flow-channel, iof.flow-blocking]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_server_IOF_flow_control."
- case: [log.prefers-log2]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library's module has no log2."
- case: [query.resource-blocks, query.devices]
  verdict: [unsupported]
  reason: "Declined: the library does not know the data type of the answer."
- case: [server.job-info, server.uninitialized/job-info]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_server_collect_job_info."
- case: [server.maps/regex2, server.regex2-round-trip, server.regex2-variants, server.regex2-null,
    server.regex2-uninitialized]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_generate_regex2."
- case: [session.pause, session.signal, session.terminate, session.all, session.preempt, session.preempt-one,
    session.extend, session.instantiate, session.job-needs-app, session.rounds, session.large-ids,
    session.repeated-pauses, session.after-failure, session.long-values, session.many-open, session.uninitialized,
    session.unreachable, session.in-callback, session.callback-once, session.no-host, session.connection-lost,
    session.no-scheduler, session.host-refuses, session.requestor, session.arguments-passed, session.blocking-status,
    session.results]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Session_control."
- case: [store.reserved-key]
  profile: manual
  verdict: [unsupported]
  reason: "Declined with BAD_PARAM."
- case: [support.argv-append]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_append_nosize."
- case: [support.argv-copy, support.argv-empty]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_copy."
- case: [support.argv-join]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_join."
- case: [support.argv-many, support.argv-split]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_split."
- case: [support.argv-prepend]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_prepend_nosize."
- case: [support.argv-split-empty]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_split_with_empty."
- case: [support.argv-unique]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Argv_append_unique_nosize."
- case: [support.array]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_array_create."
- case: [support.array-elements]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_array_construct."
- case: [support.array-empty]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Data_array_init."
- case: [support.attach-infos]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_App_create."
- case: [support.byte-object-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Byte_object_load."
- case: [support.check-key]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_key."
- case: [support.check-nspace, support.check-nspace-any]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_nspace."
- case: [support.check-procid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_procid."
- case: [support.check-rank]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_rank."
- case: [support.check-reserved]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Check_reserved_key."
- case: [support.construct/basics]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_construct."
- case: [support.construct/fabric]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Fabric_construct."
- case: [support.construct/hardware]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Cpuset_construct."
- case: [support.construct/regex]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Regex2_construct."
- case: [support.construct/resources]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Device_construct."
- case: [support.coord-create]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Coord_create."
- case: [support.create-none]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_create."
- case: [support.destruct]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_App_destruct."
- case: [support.envar-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Envar_load."
- case: [support.error-code]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Error_code."
- case: [support.info-array-end]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_create."
- case: [support.info-destruct-persistent]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_destruct."
- case: [support.info-flags]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_is_end."
- case: [support.info-required]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_is_optional."
- case: [support.info-true]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_true."
- case: [support.info-true-text]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_true."
- case: [support.list-add-value]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_add_value."
- case: [support.list-prepend]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_prepend."
- case: [support.list-size]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_get_size."
- case: [support.list-unique]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_add_unique."
- case: [support.list-walk]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Info_list_get_info."
- case: [support.load-names, support.load-long-names]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Load_key."
- case: [support.load-procid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Load_procid."
- case: [support.multicluster, support.multicluster-form]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Multicluster_nspace_construct."
- case: [support.nspace-invalid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Nspace_invalid."
- case: [support.number, support.number-not-numeric]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_number."
- case: [support.number-sign, support.number-real]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_number."
- case: [support.pdata-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Pdata_load."
- case: [support.procid-invalid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Procid_invalid."
- case: [support.rank-valid]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Rank_valid."
- case: [support.regattr-load]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Regattr_load."
- case: [support.setenv, support.setenv-keep, support.setenv-null, support.setenv-environ]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Setenv."
- case: [support.string-process]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Proc_string."
- case: [support.string-resource-unit]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Resource_unit_string."
- case: [support.strings-listed/inheritance]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Alloc_inheritance_string."
- case: [support.strings-listed/operations]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Group_operation_string."
- case: [support.value-size, support.info-size]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_size."
- case: [support.value-size-unknown-type]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_get_size."
- case: [support.value-true]
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_true."
- case: [support.value-true-text]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_Value_true."
- case: [tool.init-scheduler, tool.module, tool.module-once, tool.upcall-prefers-second, tool.uninitialized/set-module]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_tool_set_server_module."
- case: [tool.is-connected, tool.is-connected-alone]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_tool_is_connected."
- case: [topology.uninitialized/server_generate_cpuset, topology.generate-round-trip/server,
    topology.generate-refused/cpuset-unknown-source, topology.generate-cpuset-malformed]
  profile: manual
  verdict: [unsupported]
  reason: "Declined: the library has no PMIx_server_generate_cpuset."
- case: [abort.uninitialized, abort.progress-stopped, abort.would-block, allocation.uninitialized,
    allocation.unreachable, allocation.progress-stopped, allocation.in-callback, allocation.no-results,
    allocation.own-scheduler, allocation.exclude, allocation.blocks, allocation.not-waiting, allocation.on-behalf,
    allocation.time-format, allocation.cancel, allocation.by-server, block.define, block.extend, block.remove,
    block.delete, block.unique, block.in-allocation, block.rounds, block.many-blocks, block.many-units,
    block.large-counts, block.after-failure, block.long-values, block.many-open, block.uninitialized,
    block.unreachable, block.progress-stopped, block.in-callback, block.callback-once, block.no-host,
    block.own-scheduler, block.host-refuses, block.requestor, block.arguments-passed, block.no-units,
    commit.uninitialized, commit.finalized, commit.progress-stopped, commit.in-callback, connect.order,
    connect.same-method, connect.not-a-member, connect.bad-param, connect.uninitialized, connect.progress-stopped,
    connect.would-block, control.uninitialized, control.unreachable, control.progress-stopped, control.in-callback,
    control.connection-lost, control.define-pset, control.results-optional, control.by-server,
    data.pack-types/resources, data.pack-stopped, data.pack-nested, data.pack-too-deep, data.copy-types/resources,
    data.print-types/resources, data.before-init, data.copy-payload-null, data.compress-threshold, data.compress-null,
    data.compress-before-init, debugger.stop-some, disconnect.releases-job-info, disconnect.order,
    disconnect.same-method, disconnect.not-a-member, disconnect.bad-param, disconnect.uninitialized,
    disconnect.progress-stopped, disconnect.would-block, event.uninitialized, event.progress-stopped,
    event.malformed-range, event.in-callback, event.handler-would-block, event.oneshot, event.stays-local,
    event.upcall-register-own-codes, event.null-source, fabric.uninitialized, fabric.unreachable,
    fabric.progress-stopped, fabric.in-callback, fence.next-round, fence.racing-rounds, fence.null-callback,
    fence.would-block, fence.uninitialized, fence.progress-stopped, fence.bad-param, fence.singleton, fence.any-order,
    fence.same-method, fence.not-a-member, get.in-callback, get.uninitialized, get.finalized, get.progress-stopped,
    get.long-key, get.null-key, get.null-key-reserved, group.construct-any-order, group.construct-not-a-member,
    group.construct-no-results, group.construct-id-directive, group.bootstrap, group.add-members,
    group.membership-order, group.posted-uncommitted, group.posted-by-context, group.shared-info, group.query/names-of,
    group.leave-forgets, group.leave-during-destruct, group.leave-during-fence, group.null-name, group.long-name,
    group.uninitialized, group.would-block, group.invite-null-callback, group.invite-all-or-nothing,
    group.invite-optional, group.invite-context-id, group.invite-without-context-id, group.invite-data-local,
    group.join-results-named, group.join-decline-returns, group.join-leader-lost, group.destruct-notify-override,
    init.finalize-in-callback, init.stop, init.stop-inactive, init.stop-flush, iof.uninitialized, iof.stopped,
    iof.in-callback, iof.server-uninitialized, iof.server-stopped, iof.pull-blocking, iof.deregister-blocking,
    iof.deregister-unknown, iof.deregister-server, iof.deregister-upcall, iof.push-blocking, iof.flow, iof.flow-source,
    iof.flow-channel, iof.flow-blocking, iof.spawn-output, log.uninitialized, log.in-callback, log.no-data,
    log.prefers-log2, lookup.uninitialized, lookup.progress-stopped, lookup.in-callback, lookup.null-array,
    monitor.rounds, monitor.local-rounds, monitor.many-samples, monitor.after-failure, monitor.updates-until-canceled,
    monitor.long-values, monitor.many-open, monitor.uninitialized, monitor.unreachable, monitor.progress-stopped,
    monitor.in-callback, monitor.null, monitor.no-results, monitor.heartbeat-silent, monitor.sample-subject,
    monitor.sample-subject-devices, monitor.sample-time, monitor.sample-time-devices, monitor.statistics,
    monitor.statistics-devices, monitor.process-usage, monitor.node-usage, monitor.target-pids, monitor.disk-usage,
    monitor.network-usage, monitor.local-only, monitor.rate, monitor.proxy, monitor.nothing-to-report,
    pset.define-recorded, pset.define-copies, pset.delete-removes, pset.uninitialized, pset.progress-stopped,
    pset.would-block, publish.uninitialized, publish.progress-stopped, publish.in-callback, publish.null-array,
    put.long-key, put.null-key, put.in-callback, put.many-qualifiers, put.uninitialized, put.finalized,
    put.progress-stopped, put.qualified, put.qualified-distinct, put.qualified-mismatch, put.qualified-scope,
    put.qualified-array, query.abi-mixed, query.arguments, query.supported-qualifiers, query.available-slots,
    query.progress-stopped, query.uninitialized, query.in-callback, resolve.empty-namespace, resolve.all-nodes,
    resolve.no-nodes, resolve.without-server, resolve.bad-param, resolve.uninitialized, resolve.progress-stopped,
    resolve.would-block, security.expected-holder, security.without-server, security.uninitialized,
    security.progress-stopped, security.connection-lost, security.in-callback, server.raw-maps, server.init-counted,
    server.init-adopts-module, server.in-callback, server.maps/regex2, server.regex2-round-trip,
    server.regex2-variants, server.regex2-null, server.regex2-uninitialized, server.resources-group-context,
    server.resources-group-endpoints, server.resources-retracted, server.resources-node-removed,
    server.resources-alias, server.resources-pruned-later, server.job-info, server.setup-null-nspace,
    server.support-stored, server.uninitialized/job-info, server.progress-stopped, server.gone-progress-stopped,
    session.pause, session.signal, session.terminate, session.all, session.preempt, session.preempt-one,
    session.extend, session.instantiate, session.job-needs-app, session.rounds, session.large-ids,
    session.repeated-pauses, session.after-failure, session.long-values, session.many-open, session.uninitialized,
    session.unreachable, session.progress-stopped, session.in-callback, session.callback-once, session.no-host,
    session.connection-lost, session.no-scheduler, session.host-refuses, session.requestor, session.arguments-passed,
    session.blocking-status, session.results, spawn.abort-non-zero, spawn.bad-param, spawn.no-applications,
    spawn.command-or-argv, spawn.colocate, spawn.uninitialized, spawn.progress-stopped, spawn.would-block,
    store.uninitialized, store.finalized, store.progress-stopped, store.in-callback, store.null-key, store.long-key,
    store.no-memory, store.null-proc, support.coord-create, support.string-bad-value, support.value-unload-structure,
    support.value-compare, support.value-compare-order, support.value-true-text, support.number-sign,
    support.number-real, support.value-size-unknown-type, support.info-true-text, support.list-insert-converted,
    tool.init-rank-alone, tool.init-inherited-name, tool.init-connection-order, tool.init-scheduler,
    tool.finalize-uninitialized, tool.finalize-restart, tool.module, tool.module-once, tool.upcall-prefers-second,
    tool.servers-none, tool.is-connected, tool.is-connected-alone, tool.uninitialized, tool.stopped, tool.in-callback,
    topology.cpuset-bad-envelope, topology.distances/default_to_the_callers_binding, topology.distances/start_cleared,
    topology.distances/last_until_released, topology.distances-unreachable, topology.uninitialized,
    topology.progress-stopped, topology.in-callback, topology.generate-round-trip/server, topology.generate-unbound,
    topology.generate-null, topology.generate-refused/cpuset-unknown-source, topology.generate-cpuset-malformed,
    topology.load-keeps-source, unpublish.uninitialized, unpublish.progress-stopped, unpublish.in-callback]
  profile: standard
  verdict: [skip]
  reason: "The Standard does not define this use."
- case: [fabric.key-by-get, topology.distances-key-by-type]
  verdict: [skip]
  reason: "A host registers one value of each key with a library, and is not asked about qualifiers."
- case: [fabric.key/cost-matrix, fabric.cost-matrix]
  verdict: [skip]
  reason: "The cost matrix is a pointer, which our host cannot give to another process."
- case: [fabric.many-devices]
  verdict: [skip]
  reason: "A real target takes at most 1000 processes and 200 nodes."
- case: [fabric.updated-event]
  verdict: [skip]
  reason: "The library does not take its host's event for the alert that starts an update."
- case: [monitor.local-rounds, monitor.sample-subject, monitor.sample-subject-devices, monitor.sample-time,
    monitor.sample-time-devices, monitor.statistics, monitor.statistics-devices, monitor.process-usage,
    monitor.target-pids, monitor.local-only, monitor.rate]
  profile: manual
  verdict: [skip]
  reason: "The request gave SUCCESS and no sample to check, as the manual allows."
- case: [query.avail-servers]
  verdict: [skip]
  reason: "A server that takes no tools need keep no rendezvous file, so query.avail-servers-for-tools stands in."
- case: [server.inventory-readable]
  verdict: [skip]
  reason: "The library keeps a delivered inventory from clients, as the manual allows."
- case: [server.registered/proc-by-procid]
  verdict: [skip]
  reason: "The library wants a process's rank first in its array, as the Standard allows."
- case: [spawn.timeout]
  verdict: [skip]
  reason: "It needs a slow network."
- case: [storage.by-get]
  verdict: [skip]
  reason: "Our host has no way to give another library the storage keys for a get."
- case: [topology.cpuset-bitmap-key, topology.local-cpusets-key]
  verdict: [skip]
  reason: "Our host does not register this optional key with a library."
- case: [topology.cpuset-of-binding]
  verdict: [skip]
  reason: "Our host does not really bind the ranks."
- case: [topology.distances/default_to_the_callers_binding]
  profile: manual
  verdict: [skip]
  reason: "Our host does not really bind the ranks."
