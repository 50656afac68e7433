- id: security.get
  source: "manual PMIx_Get_credential: RETURN VALUE; Standard 5.0, Security: PMIx_Get_credential"
  level: must
  binds: library
  statement: When the blocking call succeeds, the caller's byte object holds a credential, which is the caller's to release.
- id: security.get-callback-once
  source: "manual PMIx_Get_credential: RETURN VALUE; Standard 5.0, Security: PMIx_Get_credential_nb"
  level: must
  binds: library
  statement: An accepted non-blocking request calls back exactly once, with the credential.
- id: security.binary
  source: "manual PMIx_Get_credential: DESCRIPTION; Standard 5.0, Security: PMIx_Get_credential"
  level: must
  binds: library
  statement: A credential is opaque bytes, and passes between caller and host unchanged.
- id: security.get-from-host
  source: "manual PMIx_Get_credential: DESCRIPTION"
  level: must
  binds: library
  statement: A host that issues credentials is the one that serves the request.
- id: security.get-without-host
  source: "manual PMIx_Get_credential: DESCRIPTION"
  level: should
  binds: library
  statement: If the host issues no credentials, the library tries to.
- id: security.get-without-server
  source: "manual PMIx_Get_credential: DESCRIPTION"
  level: should
  binds: library
  outside_standard: true
  statement: A process that has no server gets its credential from the library.
- id: security.get-directives-passed
  source: "manual PMIx_Get_credential: DIRECTIVES; Standard 5.0, Security: PMIx_Get_credential; Standard 5.0, Server-Specific Interfaces: pmix_server_get_cred_fn_t"
  level: must
  binds: library
  statement: A request that goes to the host has all the caller's directives.
- id: security.get-user-id
  source: "manual PMIx_Get_credential: DIRECTIVES; Standard 5.0, Security: PMIx_Get_credential; Standard 5.0, Server-Specific Interfaces: pmix_server_get_cred_fn_t"
  level: must
  binds: library
  statement: A request that goes to the host has the caller's true USERID and GRPID.
- id: security.get-host-info
  source: "manual PMIx_Get_credential: DESCRIPTION; manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_credential_cbfunc_t"
  level: must
  binds: library
  statement: What the host says about a credential reaches the non-blocking call's callback.
- id: security.get-host-error
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_get_cred_fn_t"
  level: must
  binds: library
  statement: When the host refuses a credential, the call fails.
- id: security.type
  source: "manual PMIx_Get_credential: DIRECTIVES; Standard 5.0, Security: Credential Attributes; Standard 5.0, Server-Specific Interfaces: pmix_server_get_cred_fn_t"
  level: may
  binds: host
  statement: CRED_TYPE lists the wanted types in order of priority, and comes back naming the one that was issued.
- id: security.get-timeout
  source: "manual PMIx_Get_credential: DIRECTIVES; Standard 5.0, Security: PMIx_Get_credential; Standard 5.0, Server-Specific Interfaces: pmix_server_get_cred_fn_t"
  level: may
  binds: host
  statement: With TIMEOUT, a request that takes longer ends in an error.
- id: security.get-uninitialized
  source: "manual PMIx_Get_credential: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A request before PMIx_Init gives INIT.
- id: security.get-progress-stopped
  source: "manual PMIx_Get_credential: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A request after the progress engine has stopped gives NOT_AVAILABLE.
- id: security.get-connection-lost
  source: "manual PMIx_Get_credential: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: If the server is lost while a non-blocking request is open, its callback gets COMM_FAILURE.
- id: security.get-in-callback
  source: "manual PMIx_Get_credential: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback the blocking request gives WOULD_BLOCK, unless it can be served without waiting.
- id: security.validate
  source: "manual PMIx_Validate_credential: RETURN VALUE; Standard 5.0, Security: PMIx_Validate_credential"
  level: must
  binds: library
  statement: A credential that has been issued is found valid.
- id: security.validate-elsewhere
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_validate_cred_fn_t"
  level: must
  binds: host
  statement: A host validates what it has issued, whichever process asks.
- id: security.validate-rejects
  source: "manual PMIx_Validate_credential: RETURN VALUE; Standard 5.0, Security: PMIx_Validate_credential; Standard 5.0, Server-Specific Interfaces: pmix_validation_cbfunc_t"
  level: must
  binds: library
  statement: What is not a valid credential is answered with an error.
- id: security.validate-results
  source: "manual PMIx_Validate_credential: OUTPUT PARAMETERS; Standard 5.0, Security: PMIx_Validate_credential"
  level: must
  binds: library
  statement: The host's details of a valid credential come back, in an array that the blocking call's caller releases.
- id: security.validate-holder
  source: "manual PMIx_Validate_credential: NOTES; Standard 5.0, Server-Specific Interfaces: pmix_validation_cbfunc_t"
  level: should
  binds: host
  statement: The details have the USERID and GRPID of the credential's holder.
- id: security.validate-expected-holder
  source: "manual PMIx_Validate_credential: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: With USERID or GRPID, a credential of somebody else is rejected.
- id: security.validate-callback-once
  source: "manual PMIx_Validate_credential: RETURN VALUE; Standard 5.0, Security: PMIx_Validate_credential_nb"
  level: must
  binds: library
  statement: An accepted non-blocking validation calls back exactly once, with the verdict.
- id: security.validate-without-host
  source: "manual PMIx_Validate_credential: DESCRIPTION"
  level: should
  binds: library
  statement: If the host validates no credentials, the library tries to.
- id: security.validate-without-server
  source: "manual PMIx_Validate_credential: DESCRIPTION"
  level: should
  binds: library
  outside_standard: true
  statement: In a process that has no server, the library validates.
- id: security.validate-directives-passed
  source: "manual PMIx_Validate_credential: DIRECTIVES; Standard 5.0, Security: PMIx_Validate_credential; Standard 5.0, Server-Specific Interfaces: pmix_server_validate_cred_fn_t"
  level: must
  binds: library
  statement: A validation that goes to the host has all the caller's directives.
- id: security.validate-user-id
  source: "manual PMIx_Validate_credential: DIRECTIVES; Standard 5.0, Security: PMIx_Validate_credential; Standard 5.0, Server-Specific Interfaces: pmix_server_validate_cred_fn_t"
  level: must
  binds: library
  statement: A validation that goes to the host has the caller's USERID and GRPID.
- id: security.validate-timeout
  source: "manual PMIx_Validate_credential: DIRECTIVES; Standard 5.0, Security: PMIx_Validate_credential; Standard 5.0, Server-Specific Interfaces: pmix_server_validate_cred_fn_t"
  level: may
  binds: host
  statement: With TIMEOUT, a validation that takes longer ends in an error.
- id: security.validate-uninitialized
  source: "manual PMIx_Validate_credential: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A validation before PMIx_Init gives INIT.
- id: security.validate-progress-stopped
  source: "manual PMIx_Validate_credential: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A validation after the progress engine has stopped gives NOT_AVAILABLE.
- id: security.validate-connection-lost
  source: "manual PMIx_Validate_credential: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: If the server is lost while a non-blocking validation is open, its callback gets COMM_FAILURE.
- id: security.validate-in-callback
  source: "manual PMIx_Validate_credential: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback the blocking validation gives WOULD_BLOCK, unless it can be served without waiting.
