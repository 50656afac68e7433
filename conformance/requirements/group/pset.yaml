- id: pset.success
  source: "manual PMIx_server_define_process_set: RETURN VALUE; manual PMIx_server_delete_process_set: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: PMIx_server_define_process_set; Standard 5.0, Server-Specific Interfaces: PMIx_server_delete_process_set"
  level: must
  binds: library
  statement: Defining or deleting a set gives SUCCESS.
- id: pset.define-event
  source: "manual PMIx_server_define_process_set: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_define_process_set; Standard 5.0, Process Sets and Groups: Process Set Constants"
  level: must
  binds: library
  statement: Defining a process set tells every local client by PROCESS_SET_DEFINE, with the set's name and members.
- id: pset.define-local
  source: "manual PMIx_server_define_process_set: NOTES"
  level: must
  binds: library
  statement: The library does not tell other servers or their clients of a set that is defined or deleted.
- id: pset.define-recorded
  source: "manual PMIx_server_define_process_set: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The server answers queries for the number and the names of process sets with those that were defined.
- id: pset.define-copies
  source: "manual PMIx_server_define_process_set: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The library keeps its own copy of the members, so the array need not outlive the call.
- id: pset.delete-event
  source: "manual PMIx_server_delete_process_set: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_delete_process_set; Standard 5.0, Process Sets and Groups: Process Set Constants"
  level: must
  binds: library
  statement: Deleting a process set tells every local client by PROCESS_SET_DELETE, with the set's name.
- id: pset.delete-removes
  source: "manual PMIx_server_delete_process_set: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A deleted set is no longer among the server's.
- id: pset.delete-unknown
  source: "manual PMIx_server_delete_process_set: DESCRIPTION"
  level: must
  binds: library
  statement: Deleting a set that is not recorded succeeds, and the event is still raised.
- id: pset.delete-harmless
  source: "manual PMIx_server_delete_process_set: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_delete_process_set"
  level: must
  binds: library
  statement: Deleting a set has no effect on its members.
- id: pset.uninitialized
  source: "manual PMIx_server_define_process_set: RETURN VALUE; manual PMIx_server_delete_process_set: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_server_init gives INIT.
- id: pset.progress-stopped
  source: "manual PMIx_server_define_process_set: RETURN VALUE; manual PMIx_server_delete_process_set: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: pset.would-block
  source: "manual PMIx_server_define_process_set: PROGRESS THREAD RESTRICTION; manual PMIx_server_delete_process_set: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: A call from inside a callback gives WOULD_BLOCK.
- id: pset.names
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Process Sets and Groups: Process Set Attributes"
  level: may
  binds: host
  statement: A get of PSET_NAMES gives the names of the sets of which a process is a member, and it may be in several.
- id: pset.consistent
  source: "manual PMIx_server_define_process_set: NOTES; Standard 5.0, Process Sets and Groups: Process Sets"
  level: must
  binds: host
  statement: The host sees to it that all servers know the same membership of a set.
- id: pset.no-link-to-group
  source: "Standard 5.0, Process Sets and Groups: Process Sets"
  level: must
  binds: library
  statement: A group may have the name of a process set, and a change to the group leaves the set as it is.
