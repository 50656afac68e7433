- id: abort.whole-job
  source: "manual PMIx_Abort: INPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Abort"
  level: must
  binds: host
  statement: No array of processes means all of the caller's namespace, the caller too.
- id: abort.wildcard
  source: "manual PMIx_Abort: INPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Abort"
  level: must
  binds: host
  statement: A wildcard rank stands for every process of its namespace.
- id: abort.never-returns
  source: "manual PMIx_Abort: DESCRIPTION; Standard 5.0, Process Management: PMIx_Abort"
  level: must
  binds: host
  statement: A caller that is among the targets does not return, unless the host cannot do as it asks.
- id: abort.terminated
  source: "manual PMIx_Abort: DESCRIPTION; Standard 5.0, Process Management: PMIx_Abort"
  level: must
  binds: host
  statement: SUCCESS means that the targets have ended.
- id: abort.blocks
  source: "manual pmix_server_module_t: abort; Standard 5.0, Server-Specific Interfaces: pmix_server_abort_fn_t"
  level: must
  binds: library
  statement: The caller is held until the host answers, and is given that answer.
- id: abort.targets-passed
  source: "manual pmix_server_module_t: abort; Standard 5.0, Server-Specific Interfaces: pmix_server_abort_fn_t"
  level: must
  binds: library
  statement: The host is given the targets, or none for the whole namespace.
- id: abort.status-passed
  source: "manual PMIx_Abort: DESCRIPTION; Standard 5.0, Process Management: PMIx_Abort"
  level: must
  binds: library
  statement: The host is given the request, with its status and message, even when the status is 0.
- id: abort.no-message
  source: "manual PMIx_Abort: INPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Abort"
  level: must
  binds: library
  statement: The message may be NULL.
- id: abort.other-namespace
  source: "manual PMIx_Abort: DESCRIPTION; Standard 5.0, Process Management: PMIx_Abort"
  level: may
  binds: host
  statement: Processes outside the caller's namespace can be aborted.
- id: abort.all-or-none
  source: "manual PMIx_Abort: RETURN VALUE; Standard 5.0, Process Management: PMIx_Abort"
  level: must
  binds: host
  statement: A host that answers PARAM_VALUE_NOT_SUPPORTED has ended none of the targets.
- id: abort.exit-status
  source: "manual PMIx_Abort: DESCRIPTION; Standard 5.0, Process Management: PMIx_Abort"
  level: should
  binds: host
  statement: The program that launched the targets exits with the status.
- id: abort.message-shown
  source: "manual PMIx_Abort: DESCRIPTION; Standard 5.0, Process Management: PMIx_Abort"
  level: should
  binds: host
  statement: The host prints the message, or puts it in its record of the abort.
- id: abort.no-host
  source: "manual PMIx_Abort: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_abort_fn_t"
  level: must
  binds: library
  statement: Under a host that cannot abort, the call gives NOT_SUPPORTED.
- id: abort.uninitialized
  source: "manual PMIx_Abort: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: abort.progress-stopped
  source: "manual PMIx_Abort: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: abort.unreachable
  source: "manual PMIx_Abort: RETURN VALUE"
  level: must
  binds: library
  statement: A process that cannot reach its server gets UNREACH.
- id: abort.would-block
  source: "manual PMIx_Abort: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking call, made from a callback, gives WOULD_BLOCK and does nothing.
