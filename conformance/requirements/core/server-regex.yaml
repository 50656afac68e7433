- id: server.regex-identifier
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_generate_regex"
  level: must
  binds: library
  statement: The result of PMIx_generate_regex and PMIx_generate_ppn begins with a printable string in which a colon ends the name of the method.
- id: server.regex-raw
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_generate_regex"
  level: must
  binds: library
  statement: If the method is raw, what follows its name is the input.
- id: server.regex-order
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_generate_regex"
  level: must
  binds: library
  statement: The result can be registered as a NODE_MAP, and keeps the names and their order.
- id: server.ppn-fields
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_generate_ppn"
  level: must
  binds: library
  statement: Each field of the input, a list of ranks and ranges, belongs to the node at that place in the node map.
- id: server.regex-pack
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_generate_regex"
  level: must
  binds: library
  statement: The result can be packed and unpacked as PMIX_REGEX.
- id: server.regex2-round-trip
  source: "manual PMIx_parse_regex2: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_parse_regex2 gives back the values that PMIx_generate_regex2 was given, in their order.
- id: server.regex2-method
  source: "manual PMIx_generate_regex2: OUTPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The result names its method, and gives its bytes with their length.
- id: server.regex2-maps
  source: "manual PMIx_generate_regex2: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The result can be registered, as PMIX_REGEX2, for NODE_MAP and for PROC_MAP.
- id: server.regex2-pack
  source: "manual PMIx_generate_regex2: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: The result can be packed and unpacked as PMIX_REGEX2.
- id: server.regex2-directives
  source: "manual PMIx_generate_regex2: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: Both functions ignore a directive that they do not know.
- id: server.regex2-null
  source: "manual PMIx_parse_regex2: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL regex, or a NULL output, gives BAD_PARAM.
- id: server.regex2-uninitialized
  source: "manual PMIx_generate_regex2: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Both functions give INIT when the library is not initialised.
