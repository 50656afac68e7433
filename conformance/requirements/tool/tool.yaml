- id: tool.init-connects
  source: "manual PMIx_tool_init: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: must
  binds: library
  statement: Unless told otherwise, PMIx_tool_init connects to a local server, which becomes the primary one.
- id: tool.init-assigned-name
  source: "manual PMIx_tool_init: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: must
  binds: library
  statement: A tool that gives no name gets the namespace and rank that the host assigns.
- id: tool.init-own-name
  source: "manual PMIx_tool_init: DIRECTIVES; Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: PMIX_TOOL_NSPACE and PMIX_TOOL_RANK set the tool's name.
- id: tool.init-namespace-alone
  source: "manual PMIx_tool_init: DIRECTIVES; Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: PMIX_TOOL_NSPACE without a rank gives BAD_PARAM by the manual, and rank 0 by the Standard.
- id: tool.init-rank-alone
  source: "manual PMIx_tool_init: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: PMIX_TOOL_RANK without a namespace gives an error.
- id: tool.init-inherited-name
  source: "manual PMIx_tool_init: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: Without those directives, a tool that was launched takes its namespace from PMIX_NAMESPACE.
- id: tool.init-null-proc
  source: "manual PMIx_tool_init: OUTPUT PARAMETERS; Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: must
  binds: library
  statement: A first call with NULL for the process gives BAD_PARAM by the manual; the Standard allows it.
- id: tool.init-do-not-connect
  source: "manual PMIx_tool_init: DIRECTIVES; Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: must
  binds: library
  statement: With PMIX_TOOL_DO_NOT_CONNECT the library is initialised and makes no connection.
- id: tool.init-unconnected-name
  source: "manual PMIx_tool_init: DESCRIPTION; Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A tool that neither connects nor gives a name makes up its own, with rank 0. The Standard also allows an empty namespace with RANK_UNDEF.
- id: tool.init-optional
  source: "manual PMIx_tool_init: DESCRIPTION; Standard 5.0, Tools and Debuggers: Tool connection attributes"
  level: may
  binds: library
  statement: With PMIX_TOOL_CONNECT_OPTIONAL a tool connects if it can, and otherwise goes on unconnected.
- id: tool.init-no-server
  source: "manual PMIx_tool_init: DESCRIPTION; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: With no server to be found, PMIx_tool_init gives an error.
- id: tool.init-counted
  source: "manual PMIx_tool_init: Reference counting; Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: must
  binds: library
  statement: PMIx_tool_init may be called again, and gives the same name.
- id: tool.init-again-connects
  source: "Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: must
  binds: library
  statement: A further PMIx_tool_init of a tool without any server tries to connect.
- id: tool.init-retries
  source: "manual PMIx_tool_init: DIRECTIVES; Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: may
  binds: library
  statement: A connection is tried again as PMIX_CONNECT_MAX_RETRIES and PMIX_CONNECT_RETRY_DELAY say.
- id: tool.init-folders
  source: "manual PMIx_tool_init: DIRECTIVES; Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: Rendezvous files are looked for where PMIX_SERVER_TMPDIR and PMIX_SYSTEM_TMPDIR say.
- id: tool.init-connection-order
  source: "manual PMIx_tool_init: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_CONNECTION_ORDER lists the kinds of server to try, and falls back to a local one.
- id: tool.init-scheduler
  source: "manual PMIx_tool_init: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: A tool with PMIX_SERVER_SCHEDULER is the server that PMIX_CONNECT_TO_SCHEDULER reaches.
- id: tool.init-transport
  source: "Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: may
  binds: library
  statement: The TCP and socket attributes choose how a tool reaches its servers.
- id: tool.finalize-counted
  source: "manual PMIx_tool_finalize: Reference counting; Standard 5.0, Tools and Debuggers: PMIx_tool_init"
  level: must
  binds: library
  statement: Only the PMIx_tool_finalize that balances the first initialisation ends the use of the library.
- id: tool.finalize-closes
  source: "manual PMIx_tool_finalize: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_finalize"
  level: must
  binds: library
  statement: The last PMIx_tool_finalize closes every connection.
- id: tool.finalize-restart
  source: "manual PMIx_tool_finalize: Reference counting"
  level: must
  binds: library
  outside_standard: true
  statement: After the last PMIx_tool_finalize, PMIx_tool_init starts afresh.
- id: tool.finalize-uninitialized
  source: "manual PMIx_tool_finalize: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_tool_finalize gives INIT when the library is not initialised.
- id: tool.finalize-bounded
  source: "manual PMIx_tool_finalize: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_finalize"
  level: must
  binds: library
  statement: PMIx_tool_finalize returns, and ends the use of the library, even if its server has gone.
- id: tool.by-file
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: PMIX_TOOL_ATTACHMENT_FILE names a rendezvous file, whose server is the one to connect to.
- id: tool.by-uri
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: PMIX_SERVER_URI names the server to connect to.
- id: tool.by-tcp-uri
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: PMIX_TCP_URI names the server to connect to.
- id: tool.by-uri-file
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES"
  level: must
  binds: library
  statement: "PMIX_TCP_URI may name a file instead, after \"file:\"."
- id: tool.two-uris
  source: "Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: Giving both PMIX_SERVER_URI and PMIX_TCP_URI is an error.
- id: tool.by-pid
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: PMIX_SERVER_PIDINFO picks the local server with that pid.
- id: tool.by-namespace
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: PMIX_SERVER_NSPACE picks the local server with that namespace.
- id: tool.system-only
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: PMIX_CONNECT_TO_SYSTEM picks the node's system server, and no other.
- id: tool.system-first
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: PMIX_CONNECT_SYSTEM_FIRST picks the system server if there is one, and otherwise goes on looking.
- id: tool.precedence
  source: "Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: Of several ways to name a server, a file comes first, then a URI, a pid, a namespace and the system server.
- id: tool.no-fallback
  source: "Standard 5.0, Tools and Debuggers: Rendezvousing with a local server"
  level: must
  binds: library
  statement: If the server that was named cannot be found, the call fails and no other is tried.
- id: tool.remote
  source: "Standard 5.0, Tools and Debuggers: Connecting to a remote server"
  level: must
  binds: library
  statement: A server on another node can be reached by its URI, or by a copy of its rendezvous file.
- id: tool.files
  source: "Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A server that accepts tools writes rendezvous files named after its namespace and its pid.
- id: tool.system-file
  source: "Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A system server writes a rendezvous file whose name begins with pmix.sys.
- id: tool.given-file
  source: "manual PMIx_tool_init: DIRECTIVES; Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A server also writes the rendezvous file that PMIX_LAUNCHER_RENDEZVOUS_FILE names.
- id: tool.variable-file
  source: "Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A launcher writes the rendezvous file that the variable PMIX_LAUNCHER_RNDZ_FILE names, if it does not exist.
- id: tool.variable-file-exists
  source: "Standard 5.0, Tools and Debuggers: Tool initialization environmental variables"
  level: must
  binds: library
  statement: If the file that PMIX_LAUNCHER_RNDZ_FILE names exists, a tool connects to its server.
- id: tool.variables-cleared
  source: "Standard 5.0, Tools and Debuggers: Tool initialization environmental variables"
  level: should
  binds: library
  statement: The rendezvous variables are removed from the environment once they have been used.
- id: tool.launcher-files
  source: "manual PMIx_tool_init: DIRECTIVES; Standard 5.0, Tools and Debuggers: Tool initialization attributes"
  level: must
  binds: library
  statement: A tool with PMIX_LAUNCHER writes rendezvous files of its own.
- id: tool.launcher-serves
  source: "manual PMIx_tool_init: DESCRIPTION; Standard 5.0, Tools and Debuggers: Tool-Specific APIs"
  level: must
  binds: library
  statement: A launcher can use the server functions.
- id: tool.connect-back
  source: "Standard 5.0, Tools and Debuggers: Initiator-based command line parsing"
  level: must
  binds: library
  statement: With PMIX_LAUNCHER_RNDZ_URI in its environment, a tool also connects to that server, and keeps its primary one.
- id: tool.keepalive
  source: "Standard 5.0, Tools and Debuggers: Initiator-based command line parsing"
  level: must
  binds: library
  statement: A tool gets PMIX_EVENT_JOB_END when the pipe that PMIX_KEEPALIVE_PIPE names closes.
- id: tool.attach-later
  source: "manual PMIx_tool_attach_to_server: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_attach_to_server"
  level: must
  binds: library
  statement: A tool can attach to a server at any time, and learns that server's name and its own.
- id: tool.attach-null-outputs
  source: "manual PMIx_tool_attach_to_server: OUTPUT PARAMETERS; Standard 5.0, Tools and Debuggers: PMIx_tool_attach_to_server"
  level: must
  binds: library
  statement: PMIx_tool_attach_to_server takes NULL for either name.
- id: tool.attach-keeps-primary
  source: "manual PMIx_tool_attach_to_server: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_attach_to_server"
  level: must
  binds: library
  statement: A new connection does not replace the primary server unless PMIX_PRIMARY_SERVER is given.
- id: tool.attach-primary
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: PMIx_tool_attach_to_server"
  level: must
  binds: library
  statement: With PMIX_PRIMARY_SERVER the new server becomes the primary one.
- id: tool.attach-again
  source: "Standard 5.0, Tools and Debuggers: PMIx_tool_attach_to_server"
  level: must
  binds: library
  statement: Attaching to a named server that is attached already gives SUCCESS, and changes nothing.
- id: tool.attach-nothing-new
  source: "manual PMIx_tool_attach_to_server: RETURN VALUE; Standard 5.0, Tools and Debuggers: PMIx_tool_attach_to_server"
  level: must
  binds: library
  statement: A search passes over servers that are attached already, and gives UNREACH if it makes no new connection.
- id: tool.attach-no-directives
  source: "manual PMIx_tool_attach_to_server: INPUT PARAMETERS"
  level: must
  binds: library
  statement: PMIx_tool_attach_to_server without directives gives BAD_PARAM.
- id: tool.attach-timeout
  source: "manual PMIx_tool_attach_to_server: DIRECTIVES"
  level: may
  binds: library
  statement: PMIX_TIMEOUT limits the wait for a connection.
- id: tool.connect-to-server
  source: "manual PMIx_tool_attach_to_server: DESCRIPTION"
  level: may
  binds: library
  statement: The deprecated PMIx_tool_connect_to_server connects as its successor does.
- id: tool.name-constant
  source: "manual PMIx_tool_attach_to_server: DESCRIPTION; Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A tool has the same name at every server.
- id: tool.reconnect
  source: "manual PMIx_tool_disconnect: DESCRIPTION; Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A tool may connect to a server and disconnect from it any number of times.
- id: tool.disconnect
  source: "manual PMIx_tool_disconnect: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_disconnect"
  level: must
  binds: library
  statement: PMIx_tool_disconnect closes one connection; the library and the other connections stay.
- id: tool.disconnect-primary
  source: "manual PMIx_tool_disconnect: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_disconnect"
  level: must
  binds: library
  statement: After the primary server has been disconnected, calls that need a server give UNREACH until there is another.
- id: tool.disconnect-unknown
  source: "manual PMIx_tool_disconnect: RETURN VALUE"
  level: must
  binds: library
  statement: Disconnecting from a server that is not attached gives NOT_FOUND.
- id: tool.cleanup
  source: "Standard 5.0, Tools and Debuggers: PMIx_tool_disconnect"
  level: must
  binds: library
  statement: When a tool's connection ends, the server drops its records of it, so that the name can connect again.
- id: tool.servers
  source: "manual PMIx_tool_get_servers: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_get_servers"
  level: must
  binds: library
  statement: PMIx_tool_get_servers gives every attached server, the primary one first.
- id: tool.servers-order
  source: "Standard 5.0, Tools and Debuggers: PMIx_tool_get_servers"
  level: must
  binds: library
  statement: The servers after the primary one come in the order in which they were attached.
- id: tool.servers-none
  source: "manual PMIx_tool_get_servers: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Without any server, PMIx_tool_get_servers gives UNREACH, no array and a count of 0.
- id: tool.is-connected
  source: "manual PMIx_tool_is_connected: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_tool_is_connected says whether there is a primary server, whatever other connections there are.
- id: tool.is-connected-uninitialized
  source: "manual PMIx_tool_is_connected: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_tool_is_connected gives false when the library is not initialised.
- id: tool.set-server
  source: "manual PMIx_tool_set_server: DESCRIPTION; Standard 5.0, Tools and Debuggers: PMIx_tool_set_server"
  level: must
  binds: library
  statement: PMIx_tool_set_server sends all later requests to an attached server.
- id: tool.set-server-unknown
  source: "manual PMIx_tool_set_server: RETURN VALUE"
  level: must
  binds: library
  statement: Choosing a server that is not attached, without waiting, gives UNREACH.
- id: tool.set-server-waits
  source: "manual PMIx_tool_set_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: PMIx_tool_set_server"
  level: must
  binds: library
  statement: With PMIX_WAIT_FOR_CONNECTION, PMIx_tool_set_server waits until that process has connected.
- id: tool.set-server-timeout
  source: "manual PMIx_tool_set_server: DIRECTIVES; Standard 5.0, Tools and Debuggers: PMIx_tool_set_server"
  level: must
  binds: library
  statement: PMIX_TIMEOUT ends that wait with an error; the manual names TIMEOUT.
- id: tool.module
  source: "manual PMIx_tool_set_server_module: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_tool_set_server_module copies a module, through which the tool then serves others.
- id: tool.module-once
  source: "manual PMIx_tool_set_server_module: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Setting a module a second time gives INIT.
- id: tool.uninitialized
  source: "manual PMIx_tool_attach_to_server: RETURN VALUE; manual PMIx_tool_disconnect: RETURN VALUE; manual PMIx_tool_get_servers: RETURN VALUE; manual PMIx_tool_set_server: RETURN VALUE; manual PMIx_tool_set_server_module: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Before PMIx_tool_init, attaching, disconnecting, listing or choosing servers and setting a module give INIT.
- id: tool.stopped
  source: "manual PMIx_tool_attach_to_server: RETURN VALUE; manual PMIx_tool_disconnect: RETURN VALUE; manual PMIx_tool_get_servers: RETURN VALUE; manual PMIx_tool_set_server: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Once the progress engine has stopped, attaching, disconnecting, listing and choosing servers give NOT_AVAILABLE.
- id: tool.in-callback
  source: "manual PMIx_tool_attach_to_server: PROGRESS THREAD RESTRICTION; manual PMIx_tool_disconnect: PROGRESS THREAD RESTRICTION; manual PMIx_tool_get_servers: PROGRESS THREAD RESTRICTION; manual PMIx_tool_set_server: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback, attaching, disconnecting, listing and choosing servers give WOULD_BLOCK.
- id: tool.client-functions
  source: "Standard 5.0, Tools and Debuggers: Tool-Specific APIs"
  level: must
  binds: library
  statement: "A tool can call the functions of a client: it can query, get, handle events and spawn."
- id: tool.spawn-unsupported
  source: "Standard 5.0, Tools and Debuggers: Direct launch"
  level: must
  binds: library
  statement: A tool's spawn gives NOT_SUPPORTED if the host's module has no spawn function.
- id: tool.spawn-unconnected
  source: "Standard 5.0, Tools and Debuggers: Initiator-based command line parsing"
  level: must
  binds: library
  statement: The spawn of a tool without a server gives an error, unless the library starts the job itself.
- id: tool.host-asked
  source: "Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: The server asks its host about each tool, and ends the attempt of one that the host refuses.
- id: tool.host-without-hook
  source: "Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: library
  statement: A server whose host has no function for tool connections refuses them all.
- id: tool.upcall-user
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_tool_connection_fn_t"
  level: must
  binds: library
  statement: The host is told the tool's PMIX_USERID and PMIX_GRPID.
- id: tool.upcall-name
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_tool_connection_fn_t"
  level: must
  binds: library
  statement: The host is told the namespace and rank of a tool that has them already.
- id: tool.upcall-credential
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_tool_connection_fn_t"
  level: must
  binds: library
  statement: The host is given the tool's PMIX_CREDENTIAL.
- id: tool.upcall-version
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_tool_connection_fn_t"
  level: may
  binds: library
  statement: The host is told the version of the tool's library.
- id: tool.upcall-either-form
  source: "manual pmix_server_module_t: tool_connected2"
  level: must
  binds: library
  statement: A host that has only the older tool_connected is asked through that.
- id: tool.upcall-prefers-second
  source: "manual pmix_server_module_t: tool_connected2"
  level: must
  binds: library
  outside_standard: true
  statement: The library prefers tool_connected2 to tool_connected, and takes an error that it returns as a refusal.
- id: tool.host-unique-names
  source: "Standard 5.0, Tools and Debuggers: Connection Mechanisms"
  level: must
  binds: host
  statement: The host gives each tool without a name one that nothing else in the system has.
- id: tool.host-name-conflict
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_tool_connection_fn_t"
  level: must
  binds: host
  statement: The host refuses a tool whose own name conflicts with one that it knows.
- id: tool.host-calls-back-later
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_tool_connection_fn_t"
  level: must
  binds: host
  statement: The host answers a tool's connection only after its function has returned.
