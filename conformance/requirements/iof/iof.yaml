- id: iof.pull
  source: "manual PMIx_IOF_pull: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_IOF_pull"
  level: must
  binds: library
  statement: After PMIx_IOF_pull, the output of the named processes comes to the callback, with its source and channel.
- id: iof.pull-only-named
  source: "manual PMIx_server_IOF_deliver: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_IOF_deliver"
  level: must
  binds: library
  statement: Output goes only to those that have registered for its source and its channel.
- id: iof.pull-wildcard
  source: "manual PMIx_IOF_pull: INPUT PARAMETERS; Standard 5.0, Tools and Debuggers: PMIx_IOF_pull"
  level: must
  binds: library
  statement: A wildcard rank pulls the output of a whole namespace.
- id: iof.pull-channels
  source: "manual PMIx_IOF_pull: INPUT PARAMETERS; Standard 5.0, Tools and Debuggers: IO Forwarding Channels"
  level: must
  binds: library
  statement: Channels are bits, and one registration may name several.
- id: iof.pull-several
  source: "manual PMIx_server_IOF_deliver: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_IOF_deliver"
  level: must
  binds: library
  statement: Every process that has registered for some output gets it.
- id: iof.pull-id
  source: "manual PMIx_IOF_pull: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: pmix_iof_cbfunc_t"
  level: must
  binds: library
  statement: The callback is given the id that the registration's callback reported.
- id: iof.pull-blocking
  source: "manual PMIx_IOF_pull: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Without a registration callback, PMIx_IOF_pull returns when it has registered.
- id: iof.pull-error-no-callback
  source: "manual PMIx_IOF_pull: RETURN VALUE; Standard 5.0, Tools and Debuggers: PMIx_IOF_pull"
  level: must
  binds: library
  statement: If PMIx_IOF_pull returns an error, the registration callback is not called.
- id: iof.pull-stdin
  source: "manual PMIx_IOF_pull: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_iof_fn_t"
  level: must
  binds: library
  statement: Pulling the standard input channel gives NOT_SUPPORTED.
- id: iof.pull-no-callback
  source: "manual PMIx_IOF_pull: INPUT PARAMETERS; Standard 5.0, Tools and Debuggers: PMIx_IOF_pull"
  level: must
  binds: library
  statement: Without a callback for it, output is written to the caller's own standard output or error.
- id: iof.pull-refused
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_iof_fn_t"
  level: must
  binds: library
  statement: The host's refusal of a pull reaches the caller.
- id: iof.pull-answered-later
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_iof_fn_t"
  level: must
  binds: library
  statement: A pull ends with the status that the host gives through its callback.
- id: iof.pull-cache-directives
  source: "manual PMIx_IOF_pull: DIRECTIVES; Standard 5.0, Tools and Debuggers: PMIx_IOF_pull"
  level: must
  binds: library
  statement: PMIx_IOF_pull supports PMIX_IOF_CACHE_SIZE, PMIX_IOF_DROP_OLDEST and PMIX_IOF_DROP_NEWEST.
- id: iof.cache
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding"
  level: may
  binds: library
  statement: Output for which nobody has registered is kept, and delivered to whoever does.
- id: iof.cache-drop
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: A full cache drops new bytes, or with PMIX_IOF_DROP_OLDEST old ones.
- id: iof.buffer-size
  source: "manual PMIx_IOF_pull: DIRECTIVES; Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_BUFFERING_SIZE holds output back until that many bytes have come.
- id: iof.buffer-time
  source: "manual PMIx_IOF_pull: DIRECTIVES; Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_BUFFERING_TIME limits how long output is held back.
- id: iof.tag
  source: "manual PMIx_IOF_pull: DIRECTIVES; Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_TAG_OUTPUT marks each line with its source and channel.
- id: iof.rank
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_RANK_OUTPUT marks each line with its source's rank.
- id: iof.timestamp
  source: "manual PMIx_IOF_pull: DIRECTIVES; Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_TIMESTAMP_OUTPUT marks each line with the time at which it came.
- id: iof.xml
  source: "manual PMIx_IOF_pull: DIRECTIVES; Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_XML_OUTPUT formats output as XML.
- id: iof.merge
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_MERGE_STDERR_STDOUT writes both streams to standard output.
- id: iof.raw
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_OUTPUT_RAW passes on a line that is not complete.
- id: iof.to-files
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: library
  statement: PMIX_IOF_OUTPUT_TO_FILE, PMIX_IOF_FILE_PATTERN and PMIX_IOF_OUTPUT_TO_DIRECTORY put output in files that are named after its source.
- id: iof.complete
  source: "manual PMIx_IOF_pull: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: pmix_iof_cbfunc_t"
  level: may
  binds: library
  statement: The callback gets PMIX_IOF_COMPLETE when a source has closed its channel.
- id: iof.deregister
  source: "manual PMIx_IOF_deregister: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_IOF_deregister"
  level: must
  binds: library
  statement: After PMIx_IOF_deregister, later output is discarded; other registrations stay.
- id: iof.deregister-blocking
  source: "manual PMIx_IOF_deregister: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Without a callback, PMIx_IOF_deregister returns its result.
- id: iof.deregister-flushes
  source: "manual PMIx_IOF_deregister: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_IOF_deregister"
  level: should
  binds: library
  statement: Deregistering hands over the output that was being held back.
- id: iof.deregister-unknown
  source: "manual PMIx_IOF_deregister: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: Deregistering an id that no pull has gives an error.
- id: iof.deregister-server
  source: "manual PMIx_IOF_deregister: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_IOF_deregister gives NOT_SUPPORTED in a server that is not a launcher.
- id: iof.deregister-upcall
  source: "manual pmix_server_module_t: iof_pull"
  level: must
  binds: library
  outside_standard: true
  statement: The library has its host stop forwarding with PMIX_IOF_STOP.
- id: iof.push
  source: "manual PMIx_IOF_push: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_IOF_push"
  level: must
  binds: library
  statement: PMIx_IOF_push sends bytes to the standard input of the targets that each call names.
- id: iof.push-wildcard
  source: "manual PMIx_IOF_push: INPUT PARAMETERS; Standard 5.0, Tools and Debuggers: PMIx_IOF_push"
  level: must
  binds: library
  statement: With a wildcard rank, each process of the namespace gets a copy.
- id: iof.push-blocking
  source: "manual PMIx_IOF_push: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Without a callback, PMIx_IOF_push returns its result.
- id: iof.push-cache-directives
  source: "manual PMIx_IOF_push: DIRECTIVES; Standard 5.0, Tools and Debuggers: PMIx_IOF_push"
  level: must
  binds: library
  statement: PMIx_IOF_push supports PMIX_IOF_CACHE_SIZE, PMIX_IOF_DROP_OLDEST and PMIX_IOF_DROP_NEWEST.
- id: iof.push-collects
  source: "manual PMIx_IOF_push: DIRECTIVES; Standard 5.0, Tools and Debuggers: Forwarding stdin"
  level: may
  binds: library
  statement: With PMIX_IOF_PUSH_STDIN the library forwards the caller's own standard input.
- id: iof.push-stops
  source: "manual PMIx_IOF_push: DIRECTIVES; Standard 5.0, Tools and Debuggers: Forwarding stdin"
  level: may
  binds: library
  statement: PMIX_IOF_COMPLETE ends that forwarding.
- id: iof.push-closed-event
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding constants"
  level: may
  binds: library
  statement: PMIX_ERR_IOF_COMPLETE is raised when the input that is being forwarded closes.
- id: iof.push-unsupported
  source: "Standard 5.0, Tools and Debuggers: Forwarding stdin"
  level: must
  binds: library
  statement: Where the host does not forward input, a push gives NOT_SUPPORTED.
- id: iof.uninitialized
  source: "manual PMIx_IOF_pull: RETURN VALUE; manual PMIx_IOF_deregister: RETURN VALUE; manual PMIx_IOF_push: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Pulling, deregistering and pushing give INIT when the library is not initialised.
- id: iof.unconnected
  source: "manual PMIx_IOF_pull: RETURN VALUE; manual PMIx_IOF_deregister: RETURN VALUE; Standard 5.0, Tools and Debuggers: PMIx_tool_disconnect"
  level: must
  binds: library
  statement: Pulling and deregistering give UNREACH in a tool without a server.
- id: iof.stopped
  source: "manual PMIx_IOF_pull: RETURN VALUE; manual PMIx_IOF_deregister: RETURN VALUE; manual PMIx_IOF_push: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Pulling, deregistering and pushing give NOT_AVAILABLE once the progress engine has stopped.
- id: iof.in-callback
  source: "manual PMIx_IOF_pull: PROGRESS THREAD RESTRICTION; manual PMIx_IOF_deregister: PROGRESS THREAD RESTRICTION; manual PMIx_IOF_push: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback, the blocking forms of pulling, deregistering and pushing give WOULD_BLOCK.
- id: iof.spawn-output
  source: "manual PMIx_Spawn: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: The output of a job that a tool spawns goes to that tool, unless the directives name other channels.
- id: iof.spawn-inherits
  source: "manual PMIx_Spawn: DIRECTIVES"
  level: may
  binds: library
  statement: The output of a job that a client spawns goes wherever its parent's does, unless the directives name a channel.
- id: iof.deliver
  source: "manual PMIx_server_IOF_deliver: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_IOF_deliver"
  level: must
  binds: library
  statement: PMIx_server_IOF_deliver passes the host's bytes to those that have pulled them, and then calls back.
- id: iof.deliver-blocking
  source: "manual PMIx_server_IOF_deliver: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: PMIx_server_IOF_deliver"
  level: must
  binds: library
  statement: Without a callback, PMIx_server_IOF_deliver blocks; the manual has it return OPERATION_SUCCEEDED.
- id: iof.deliver-info
  source: "manual PMIx_server_IOF_deliver: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: pmix_iof_cbfunc_t"
  level: must
  binds: library
  statement: What the host says about its bytes, such as PMIX_IOF_COMPLETE, reaches the callback.
- id: iof.server-uninitialized
  source: "manual PMIx_server_IOF_deliver: RETURN VALUE; manual PMIx_server_IOF_flow_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Delivering and flow control give INIT when no server is initialised.
- id: iof.server-stopped
  source: "manual PMIx_server_IOF_deliver: RETURN VALUE; manual PMIx_server_IOF_flow_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Delivering and flow control give NOT_AVAILABLE once the progress engine has stopped.
- id: iof.flow
  source: "manual PMIx_server_IOF_flow_control: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Flow control suspends the forwarding of a tool's input until it is resumed, and loses nothing.
- id: iof.flow-source
  source: "manual PMIx_server_IOF_flow_control: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: Flow control with a source affects that producer alone, and without one all.
- id: iof.flow-idle
  source: "manual PMIx_server_IOF_flow_control: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: Suspending a process that produces nothing, and resuming one that was not suspended, succeed.
- id: iof.flow-channel
  source: "manual PMIx_server_IOF_flow_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Flow control of anything but standard input gives NOT_SUPPORTED.
- id: iof.flow-blocking
  source: "manual PMIx_server_IOF_flow_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Without a callback, flow control returns OPERATION_SUCCEEDED.
- id: iof.upcall-pull-user
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_iof_fn_t"
  level: must
  binds: library
  statement: The host is told the PMIX_USERID and PMIX_GRPID of a pull.
- id: iof.upcall-push-user
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_stdin_fn_t"
  level: must
  binds: library
  statement: The host is told the PMIX_USERID and PMIX_GRPID of a push.
- id: iof.host-forwards
  source: "Standard 5.0, Tools and Debuggers: IO Forwarding"
  level: must
  binds: host
  statement: The host captures the output that was pulled, on any node, and delivers it to the server that asked.
- id: iof.host-feeds
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_stdin_fn_t"
  level: must
  binds: host
  statement: The host takes pushed bytes to the standard input of their targets, on any node.
- id: iof.host-refuses
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_iof_fn_t"
  level: must
  binds: host
  statement: The host gives an error if it cannot forward from one of the processes.
- id: iof.host-kept
  source: "Standard 5.0, Tools and Debuggers: Forwarding stdout/stderr"
  level: must
  binds: host
  statement: Pulling from or pushing to a spawned job gives an error unless its spawn asked to keep that channel.
- id: iof.host-cache-directives
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_iof_fn_t"
  level: must
  binds: host
  statement: A host that forwards output supports the directives about the cache.
- id: iof.host-copy
  source: "manual PMIx_IOF_pull: DIRECTIVES; Standard 5.0, Tools and Debuggers: IO Forwarding attributes"
  level: may
  binds: host
  statement: With PMIX_IOF_COPY output also goes where it went before; with PMIX_IOF_REDIRECT, the default, it does not until the tool ends.
