id: support.check-key
title: Keys match exactly
requirements: [support.check-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: keys_match
---
id: support.check-reserved
title: Reserved keys are told by their prefix
requirements: [support.check-reserved]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: keys_reserved
---
id: support.load-names
title: Keys and namespaces are loaded
requirements: [support.load-names]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: names_loaded
---
id: support.load-long-names
title: Over-long names are cut
requirements: [support.load-long-names]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: names_truncated
---
id: support.check-nspace
title: Namespaces match exactly
requirements: [support.check-nspace]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: nspaces_match
---
id: support.check-nspace-any
title: An empty namespace matches any
requirements: [support.check-nspace-any]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: nspaces_match_any
---
id: support.nspace-invalid
title: An empty namespace is invalid
requirements: [support.nspace-invalid]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: nspaces_invalid
---
id: support.check-rank
title: The wildcard matches any rank
requirements: [support.check-rank]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: ranks_match
---
id: support.rank-valid
title: Special ranks are not valid
requirements: [support.rank-valid]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: ranks_valid
---
id: support.check-procid
title: Processes match by namespace and rank
requirements: [support.check-procid]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: procs_match
---
id: support.procid-invalid
title: A process is invalid by either field
requirements: [support.procid-invalid]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: procs_invalid
---
id: support.load-procid
title: Processes are loaded and transferred
requirements: [support.load-procid]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: procs_loaded
---
id: support.multicluster
title: A multi-cluster namespace splits into its parts
requirements: [support.multicluster]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: multicluster_and_back
---
id: support.multicluster-form
title: A multi-cluster namespace joins its parts if they fit
requirements: [support.multicluster-form]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: multicluster_form
---
id: support.construct
title: Structures start with their documented values
requirements: [support.construct]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: basics, probe: construct_basics}
  - {name: hardware, probe: construct_hardware}
  - {name: resources, probe: construct_resources}
  - {name: regex, probe: construct_regex}
  - {name: fabric, probe: construct_fabric}
steps:
  - c: "${probe}"
---
id: support.create-none
title: No elements are NULL
requirements: [support.create-none]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: create_none
---
id: support.destruct
title: A destructed structure points to nothing
requirements: [support.destruct]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: destruct_resets
---
id: support.destruct-foreign-topology
title: Another source's topology is left alone
requirements: [support.destruct-foreign-topology]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: destruct_foreign_topology
---
id: support.coord-create
title: Created coordinates have their dimensions
requirements: [support.coord-create]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: coords_created
---
id: support.attach-infos
title: Infos are attached to an app and a query
requirements: [support.attach-infos]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: infos_attached
---
id: support.array
title: A data array gets its elements
requirements: [support.array]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: array_allocated
---
id: support.array-elements
title: A data array's elements are constructed
requirements: [support.array-elements]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: array_elements_constructed
---
id: support.array-empty
title: A data array without elements has no memory
requirements: [support.array-empty]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: array_left_empty
---
id: support.array-destruct
title: A destructed data array is empty
requirements: [support.array-destruct]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: array_destructed
---
id: support.envar-load
title: Loading an envar copies its strings
requirements: [support.envar-load]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: envar_loaded
---
id: support.byte-object-load
title: A byte object takes over its bytes
requirements: [support.byte-object-load]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: byte_object_loaded
---
id: support.pdata-load
title: Published data is loaded and transferred
requirements: [support.pdata-load]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: pdata_loaded
---
id: support.regattr-load
title: A registered attribute is loaded and transferred
requirements: [support.regattr-load]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: regattr_loaded
---
id: support.argv-append
title: A string is appended
requirements: [support.argv-append]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_append
---
id: support.argv-prepend
title: A string is prepended
requirements: [support.argv-prepend]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_prepend
---
id: support.argv-unique
title: A string is appended once
requirements: [support.argv-unique]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_append_unique
---
id: support.argv-split
title: Splitting drops empty parts
requirements: [support.argv-split]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_split
---
id: support.argv-split-empty
title: Splitting can keep empty parts
requirements: [support.argv-split-empty]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_split_with_empty
---
id: support.argv-join
title: Strings are joined
requirements: [support.argv-join]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_join
---
id: support.argv-copy
title: An array is counted and copied
requirements: [support.argv-copy]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_count_and_copy
---
id: support.argv-empty
title: NULL and empty arrays are accepted
requirements: [support.argv-empty]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: argv_of_nothing
---
id: support.setenv
title: A variable is set in an array
requirements: [support.setenv]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: setenv_sets
---
id: support.setenv-keep
title: An existing variable can be kept
requirements: [support.setenv-keep]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: setenv_keeps
---
id: support.setenv-null
title: A NULL value is empty, and a NULL array refused
requirements: [support.setenv-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: setenv_null
---
id: support.setenv-environ
title: A variable is set in the process's environment
requirements: [support.setenv-environ]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: setenv_in_environ
---
id: support.strings
title: Different constants have different texts
requirements: [support.strings]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: texts_differ
---
id: support.strings-listed
title: Constants have the manual's texts
requirements: [support.strings-listed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: sharing, probe: texts_of_sharing}
  - {name: states, probe: texts_of_states}
  - {name: comparisons, probe: texts_of_comparisons}
  - {name: operations, probe: texts_of_operations}
  - {name: inheritance, probe: texts_of_inheritance}
steps:
  - c: "${probe}"
---
id: support.strings-unknown
title: Unknown values have the fallback texts
requirements: [support.strings-unknown]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: texts_of_unknown_values
---
id: support.string-channels
title: Channels are listed
requirements: [support.string-channels]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: text_of_channels
---
id: support.string-directives
title: Flags are listed
requirements: [support.string-directives]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: text_of_directives
---
id: support.string-value
title: Values and infos are rendered
requirements: [support.string-value]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: text_of_values
---
id: support.string-bad-value
title: What cannot be rendered gives NULL
requirements: [support.string-bad-value]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: text_of_bad_values
---
id: support.string-process
title: Processes and apps are rendered
requirements: [support.string-process]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: text_of_processes
---
id: support.string-resource-unit
title: A resource unit is rendered
requirements: [support.string-resource-unit]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: text_of_resource_unit
---
id: support.error-code
title: A status is found by its name
requirements: [support.error-code]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: error_codes
---
id: support.attribute-names
title: Attributes' names and keys give each other
requirements: [support.attribute-names]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: attributes_named
---
id: support.attribute-case
title: Attributes are found in any letter case
requirements: [support.attribute-case]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: attributes_in_other_case
---
id: support.attribute-unknown
title: An unknown attribute is handed back
requirements: [support.attribute-unknown]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: attributes_unknown
