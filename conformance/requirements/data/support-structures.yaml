- id: support.check-key
  source: "manual PMIx_Check_key: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_CHECK_KEY"
  level: must
  binds: library
  statement: A key matches only the same string.
- id: support.check-reserved
  source: "manual PMIx_Check_reserved_key: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_CHECK_RESERVED_KEY"
  level: must
  binds: library
  statement: A key is reserved if it begins with "pmix".
- id: support.load-names
  source: "manual PMIx_Load_nspace: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_LOAD_NSPACE"
  level: must
  binds: library
  statement: Loading a key or namespace replaces its text, and NULL clears a namespace.
- id: support.load-long-names
  source: "manual PMIx_Load_key: DESCRIPTION"
  level: must
  binds: library
  statement: A key or namespace that is too long is cut to the limit, and ends with a NUL.
- id: support.check-nspace
  source: "manual PMIx_Check_nspace: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_CHECK_NSPACE"
  level: must
  binds: library
  statement: Two valid namespaces match only if they are the same.
- id: support.check-nspace-any
  source: "manual PMIx_Check_nspace: DESCRIPTION"
  level: must
  binds: library
  statement: An empty or NULL namespace matches any other.
- id: support.nspace-invalid
  source: "manual PMIx_Nspace_invalid: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_NSPACE_INVALID"
  level: must
  binds: library
  statement: An empty namespace is invalid, and no other is.
- id: support.check-rank
  source: "manual PMIx_Check_rank: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_CHECK_RANK"
  level: must
  binds: library
  statement: Ranks match if they are equal or either is the wildcard.
- id: support.rank-valid
  source: "manual PMIx_Rank_valid: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_RANK_IS_VALID"
  level: must
  binds: library
  statement: A rank is valid if it is below PMIX_RANK_VALID.
- id: support.check-procid
  source: "manual PMIx_Check_procid: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_CHECK_PROCID"
  level: must
  binds: library
  statement: Processes match if their namespaces and their ranks do.
- id: support.procid-invalid
  source: "manual PMIx_Procid_invalid: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_PROCID_INVALID"
  level: must
  binds: library
  statement: A process is invalid if its namespace is empty or its rank is PMIX_RANK_INVALID.
- id: support.load-procid
  source: "manual PMIx_Load_procid: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_LOAD_PROCID"
  level: must
  binds: library
  statement: Loading or transferring a process sets its namespace and rank.
- id: support.multicluster
  source: "manual PMIx_Multicluster_nspace_parse: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_MULTICLUSTER_NSPACE_PARSE"
  level: must
  binds: library
  statement: A multi-cluster namespace parses into the cluster and namespace that it was built from.
- id: support.multicluster-form
  source: "manual PMIx_Multicluster_nspace_construct: DESCRIPTION"
  level: must
  binds: library
  statement: A multi-cluster namespace is cluster:nspace, or empty if that would be too long.
- id: support.construct
  source: "manual PMIx_Proc_construct: DESCRIPTION"
  level: must
  binds: library
  statement: A constructed or created structure has the initial values that its page gives, which for most fields is zero.
- id: support.create-none
  source: "manual PMIx_Value_create: RETURN VALUE"
  level: must
  binds: library
  statement: Creating no elements gives NULL, and freeing NULL does nothing.
- id: support.destruct
  source: "manual PMIx_App_destruct: DESCRIPTION"
  level: must
  binds: library
  statement: Destructing an app, query, process info, byte object, envar, registered attribute or coordinate sets its pointers to NULL.
- id: support.destruct-foreign-topology
  source: "manual PMIx_Topology_destruct: DESCRIPTION"
  level: must
  binds: library
  statement: Destructing a topology that is not hwloc's leaves it untouched.
- id: support.coord-create
  source: "manual PMIx_Coord_create: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Each created coordinate has the given number of zeroed dimensions.
- id: support.attach-infos
  source: "manual PMIx_App_info_create: DESCRIPTION"
  level: must
  binds: library
  statement: Creating an app's infos or a query's qualifiers attaches that many constructed infos, and sets the count.
- id: support.array
  source: "manual PMIx_Data_array_construct: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_DATA_ARRAY_CONSTRUCT"
  level: must
  binds: library
  statement: A constructed or created data array has its type, its size and memory for its elements.
- id: support.array-elements
  source: "manual PMIx_Data_array_construct: DESCRIPTION"
  level: must
  binds: library
  statement: The elements of a new data array are constructed as their type requires.
- id: support.array-empty
  source: "manual PMIx_Data_array_construct: DESCRIPTION"
  level: must
  binds: library
  statement: A data array that is only initialised, or has no elements or an unknown type, has size 0 and no memory.
- id: support.array-destruct
  source: "manual PMIx_Data_array_destruct: DESCRIPTION"
  level: must
  binds: library
  statement: A destructed data array has no type, size or memory.
- id: support.envar-load
  source: "manual PMIx_Envar_load: DESCRIPTION"
  level: must
  binds: library
  statement: An envar gets the separator and its own copies of the name and value.
- id: support.byte-object-load
  source: "manual PMIx_Byte_object_load: DESCRIPTION"
  level: must
  binds: library
  statement: A byte object takes the caller's bytes without copying them.
- id: support.pdata-load
  source: "manual PMIx_Pdata_load: DESCRIPTION"
  level: must
  binds: library
  statement: Loading or transferring published data gives it the process, the key and its own copy of the value.
- id: support.regattr-load
  source: "manual PMIx_Regattr_load: DESCRIPTION"
  level: must
  binds: library
  statement: Loading a registered attribute copies what is not NULL and appends the description; a transfer copies all.
- id: support.argv-append
  source: "manual PMIx_Argv_append_nosize: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_ARGV_APPEND"
  level: must
  binds: library
  statement: A copy of the string is added at the end of the array.
- id: support.argv-prepend
  source: "manual PMIx_Argv_prepend_nosize: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_ARGV_PREPEND"
  level: must
  binds: library
  statement: A copy of the string is added at the start of the array.
- id: support.argv-unique
  source: "manual PMIx_Argv_append_unique_nosize: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_ARGV_APPEND_UNIQUE"
  level: must
  binds: library
  statement: A string is appended only if the array lacks it.
- id: support.argv-split
  source: "manual PMIx_Argv_split: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_ARGV_SPLIT"
  level: must
  binds: library
  statement: A string is split at the delimiter, and empty parts are dropped.
- id: support.argv-split-empty
  source: "manual PMIx_Argv_split_with_empty: DESCRIPTION"
  level: must
  binds: library
  statement: When asked to, splitting keeps the empty parts at the start and between delimiters.
- id: support.argv-join
  source: "manual PMIx_Argv_join: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_ARGV_JOIN"
  level: must
  binds: library
  statement: The strings are joined into a new one, with the delimiter between them.
- id: support.argv-copy
  source: "manual PMIx_Argv_copy: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_ARGV_COPY"
  level: must
  binds: library
  statement: An array's count is its number of strings, and its copy has copies of them.
- id: support.argv-empty
  source: "manual PMIx_Argv_copy: RETURN VALUE"
  level: must
  binds: library
  statement: A NULL array counts as 0, joins to "" and copies to NULL; an empty one copies to an empty one; a text without parts splits to NULL.
- id: support.setenv
  source: "manual PMIx_Setenv: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_SETENV"
  level: must
  binds: library
  statement: A variable is added to the array as name=value, or replaces the entry of that name.
- id: support.setenv-keep
  source: "manual PMIx_Setenv: RETURN VALUE"
  level: must
  binds: library
  statement: Without overwrite, an existing entry stays and the status is EXISTS.
- id: support.setenv-null
  source: "manual PMIx_Setenv: DESCRIPTION"
  level: must
  binds: library
  statement: A NULL value sets an empty one, and a NULL address of the array gives BAD_PARAM.
- id: support.setenv-environ
  source: "manual PMIx_Setenv: DESCRIPTION"
  level: must
  binds: library
  statement: On the process's own environment the function acts as setenv, or as unsetenv for a NULL value.
- id: support.strings
  source: "manual PMIx_Error_string: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx Datatype Value String Representations"
  level: must
  binds: library
  statement: Each kind of constant has a function that represents its values as static strings.
- id: support.strings-listed
  source: "manual PMIx_Scope_string: INPUT PARAMETERS"
  level: must
  binds: library
  statement: The constants for which the manual lists a text have that text.
- id: support.strings-unknown
  source: "manual PMIx_Error_string: RETURN VALUE"
  level: must
  binds: library
  statement: A value that is no constant has the fallback text of its function's page.
- id: support.string-channels
  source: "manual PMIx_IOF_channel_string: DESCRIPTION"
  level: must
  binds: library
  statement: A set of channels is listed with spaces, and none is "NONE".
- id: support.string-directives
  source: "manual PMIx_Info_directives_string: DESCRIPTION"
  level: must
  binds: library
  statement: An info's flags are listed with colons, in a string that the caller frees.
- id: support.string-value
  source: "manual PMIx_Info_string: DESCRIPTION"
  level: must
  binds: library
  statement: A value is rendered with its contents, and an info with its key and a newline too.
- id: support.string-bad-value
  source: "manual PMIx_Value_string: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL value or info, or a value of an unknown type, is rendered as NULL.
- id: support.string-process
  source: "manual PMIx_App_string: DESCRIPTION"
  level: must
  binds: library
  statement: A process is rendered with its namespace and rank, and an app with each of its fields.
- id: support.string-resource-unit
  source: "manual PMIx_Resource_unit_string: DESCRIPTION"
  level: must
  binds: library
  statement: A resource unit is rendered with its type and count.
- id: support.error-code
  source: "manual PMIx_Error_code: DESCRIPTION"
  level: must
  binds: library
  statement: A status is found from its name in any letter case, and an unknown name gives INT32_MIN.
- id: support.attribute-names
  source: "manual PMIx_Get_attribute_name: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Get_attribute_name"
  level: must
  binds: library
  statement: An attribute's name gives its key, and its key gives its name.
- id: support.attribute-case
  source: "manual PMIx_Get_attribute_name: INPUT PARAMETERS"
  level: must
  binds: library
  statement: Attributes' names and keys are found in any letter case.
- id: support.attribute-unknown
  source: "manual PMIx_Get_attribute_name: RETURN VALUE"
  level: must
  binds: library
  statement: For an unknown name or key, the pointer that was given is returned.
