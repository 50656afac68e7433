- id: topology.load
  source: "manual PMIx_Load_topology: DESCRIPTION; Standard 5.0, Process Management: PMIx_Load_topology"
  level: must
  binds: library
  statement: Load_topology gives the description of the caller's own node.
- id: topology.load-source
  source: "manual PMIx_Load_topology: DESCRIPTION; Standard 5.0, Process Management: PMIx_Load_topology"
  level: must
  binds: library
  statement: With a source set, the description is that implementation's, or the call gives NOT_SUPPORTED.
- id: topology.load-names-source
  source: "manual PMIx_Load_topology: DESCRIPTION; Standard 5.0, Process Management: PMIx_Load_topology"
  level: must
  binds: library
  statement: Without a source, the library names the one that it chose.
- id: topology.load-keeps-source
  source: "manual PMIx_Load_topology: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A source that the caller has set remains the caller's string.
- id: topology.load-lasts
  source: "manual PMIx_Load_topology: DESCRIPTION; Standard 5.0, Process Management: PMIx_Load_topology"
  level: must
  binds: library
  statement: The description stays the library's, and is good until it finalises.
- id: topology.source-any-case
  source: "manual pmix_topology_t: DESCRIPTION; Standard 5.0, Process Management: pmix_topology_t"
  level: must
  binds: library
  statement: A topology's source is compared without regard to letter case.
- id: topology.load-uninitialized
  source: "manual PMIx_Load_topology: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Load_topology before PMIx_Init gives INIT.
- id: topology.load-progress-stopped
  source: "manual PMIx_Load_topology: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Load_topology after the progress engine has stopped gives NOT_AVAILABLE.
- id: topology.load-in-callback
  source: "manual PMIx_Load_topology: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback Load_topology does not wait, but succeeds or gives WOULD_BLOCK.
- id: topology.locality-takes-generated
  source: "Standard 5.0, Process Management: PMIx_Get_relative_locality; Standard 5.0, Server-Specific Interfaces: PMIx_server_generate_locality_string"
  level: must
  binds: library
  statement: Get_relative_locality takes the strings that the library has generated, as they are.
- id: topology.locality-levels
  source: "manual PMIx_Get_relative_locality: DESCRIPTION; Standard 5.0, Process Management: PMIx_Get_relative_locality"
  level: must
  binds: library
  statement: The mask has the bit of each level at which the two bindings share an object, and no other level's.
- id: topology.locality-node
  source: "manual pmix_locality_t: DESCRIPTION; Standard 5.0, Process Management: pmix_locality_t"
  level: must
  binds: library
  statement: Two processes of one node have SHARE_NODE, whatever else they share.
- id: topology.locality-overlap
  source: "manual pmix_locality_t: DESCRIPTION; Standard 5.0, Process Management: pmix_locality_t"
  level: must
  binds: library
  statement: One object in common is enough for a level to be shared.
- id: topology.locality-uninitialized
  source: "manual PMIx_Get_relative_locality: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Get_relative_locality before PMIx_Init gives INIT.
- id: topology.locality-of-peers
  source: "manual PMIx_Get_relative_locality: INPUT PARAMETERS; Standard 5.0, Process Management: PMIX_LOCALITY_STRING"
  level: must
  binds: host
  statement: The LOCALITY_STRING of two local processes can be passed to Get_relative_locality.
- id: topology.parse
  source: "manual PMIx_Parse_cpuset_string: DESCRIPTION; Standard 5.0, Process Management: PMIx_Parse_cpuset_string"
  level: must
  binds: library
  statement: Parse_cpuset_string fills in the source, and the PUs that the string names.
- id: topology.parse-malformed
  source: "manual PMIx_Parse_cpuset_string: RETURN VALUE"
  level: must
  binds: library
  statement: A string without a source and a colon, or whose bitmap cannot be read, gives BAD_PARAM.
- id: topology.parse-unknown-source
  source: "manual PMIx_Parse_cpuset_string: DESCRIPTION"
  level: must
  binds: library
  statement: The string's prefix picks the parser, so one that nobody knows is an error.
- id: topology.parse-other-source
  source: "manual PMIx_Parse_cpuset_string: DESCRIPTION"
  level: must
  binds: library
  statement: A cpuset whose source is set, and is not the string's, is an error.
- id: topology.parse-uninitialized
  source: "manual PMIx_Parse_cpuset_string: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Parse_cpuset_string before PMIx_Init gives INIT.
- id: topology.cpuset
  source: "manual PMIx_Get_cpuset: DESCRIPTION; Standard 5.0, Process Management: PMIx_Get_cpuset"
  level: must
  binds: library
  statement: Get_cpuset fills in the source, and those PUs of the local topology that the caller may run on.
- id: topology.cpuset-envelope
  source: "manual PMIx_Get_cpuset: DESCRIPTION; Standard 5.0, Process Management: pmix_bind_envelope_t"
  level: must
  binds: library
  statement: CPUBIND_THREAD covers the calling thread, and CPUBIND_PROCESS all threads, that one among them.
- id: topology.cpuset-bad-envelope
  source: "manual PMIx_Get_cpuset: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: An unknown envelope gives BAD_PARAM.
- id: topology.cpuset-other-source
  source: "manual PMIx_Get_cpuset: OUTPUT PARAMETERS; manual pmix_cpuset_t: DESCRIPTION"
  level: must
  binds: library
  statement: A cpuset whose source is set, and is not the binding's, is an error.
- id: topology.cpuset-uninitialized
  source: "manual PMIx_Get_cpuset: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Get_cpuset before PMIx_Init gives INIT.
- id: topology.cpuset-bitmap-key
  source: "Standard 5.0, Reserved Keys: Process realm"
  level: may
  binds: host
  statement: CPUSET_BITMAP is the binding that a process was launched with, as a cpuset.
- id: topology.local-cpusets-key
  source: "Standard 5.0, Reserved Keys: Node realm"
  level: may
  binds: host
  statement: LOCAL_CPUSETS has the binding of each local peer, with its source before it, in the order of LOCAL_PEERS.
- id: topology.generate-locality
  source: "manual PMIx_server_generate_locality_string: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_generate_locality_string"
  level: must
  binds: library
  statement: A generated locality starts with the cpuset's source and a colon.
- id: topology.generate-locality-unbound
  source: "manual PMIx_server_generate_locality_string: OUTPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: For a bitmap that is NULL or full, the locality is NULL and the call succeeds.
- id: topology.generate-locality-unknown-source
  source: "manual PMIx_server_generate_locality_string: RETURN VALUE"
  level: must
  binds: library
  statement: No locality is generated for a source that nobody knows, and that is an error.
- id: topology.generate-locality-uninitialized
  source: "manual PMIx_server_generate_locality_string: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Generating a locality before the library has been initialised gives INIT.
- id: topology.generate-string
  source: "manual PMIx_server_generate_cpuset_string: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_generate_cpuset_string"
  level: must
  binds: library
  statement: A generated cpuset string starts with the cpuset's source and a colon.
- id: topology.generate-string-parses
  source: "manual PMIx_server_generate_cpuset_string: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_generate_cpuset_string"
  level: must
  binds: library
  statement: A client that parses a generated cpuset string gets the same PUs.
- id: topology.generate-string-null
  source: "manual PMIx_server_generate_cpuset_string: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL cpuset or bitmap gives BAD_PARAM, and sets the string to NULL.
- id: topology.generate-string-unknown-source
  source: "manual PMIx_server_generate_cpuset_string: RETURN VALUE"
  level: must
  binds: library
  statement: No cpuset string is generated for a source that nobody knows, and that is an error.
- id: topology.generate-string-uninitialized
  source: "manual PMIx_server_generate_cpuset_string: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Generating a cpuset string before the library has been initialised gives INIT.
- id: topology.generate-cpuset
  source: "manual PMIx_server_generate_cpuset: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: server_generate_cpuset turns a generated string back into its source and PUs.
- id: topology.generate-cpuset-malformed
  source: "manual PMIx_server_generate_cpuset: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: server_generate_cpuset gives BAD_PARAM for a string without a prefix, or whose bitmap cannot be read.
- id: topology.generate-cpuset-unknown-source
  source: "manual PMIx_server_generate_cpuset: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: No cpuset is generated for a prefix that nobody knows, and that is an error.
- id: topology.generate-cpuset-uninitialized
  source: "manual PMIx_server_generate_cpuset: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Generating a cpuset before the library has been initialised gives INIT.
