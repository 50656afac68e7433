id: query.avail-servers
title: A server is described from its namespace on, with its start time
requirements: [query.avail-servers]
skip_under_library: a server that takes no tools need keep no rendezvous file, so query.avail-servers-for-tools stands in
jobs: [{namespace: app, ranks: 1}]
steps: &servers
  - by: "app:0"
    query_info: {keys: [query_avail_servers]}
    note: The servers may be the value of the key, or the results themselves.
    expect:
      value:
        any_of:
          - &listed
            PMIX_SERVER_INFO_ARRAY:
              all_of:
                - any_of: [{nspace: {type: string}}, {server_nspace: {type: string}}]
                - server_start_time: {type: string}
          - &keyed {PMIX_QUERY_AVAIL_SERVERS: {includes: [*listed]}}
          - PMIX_QUERY_RESULTS: {any_of: [*listed, *keyed]}
      unsupported: [NOT_FOUND]
---
id: query.avail-servers-for-tools
title: A server that takes tools is among the available ones
requirements: [query.avail-servers]
jobs: [{namespace: app, ranks: 1}, {namespace: t, tool: true}]
steps: *servers
---
id: query.supported-keys
title: A key that is answered is listed, by its string or its name
requirements: [query.supported-keys]
jobs: [{namespace: app, ranks: 1}]
steps:
  - by: "app:0"
    query_info: {keys: [query_namespaces]}
    expect: {values: {query_namespaces: {type: string}}, unsupported: [NOT_FOUND]}
  - by: "app:0"
    query_info: {keys: [query_supported_keys]}
    expect: {values: {query_supported_keys: {includes: [{any_of: [pmix.qry.ns, PMIX_QUERY_NAMESPACES]}]}}, unsupported: [NOT_FOUND]}
---
id: query.spawn-support-none
title: A host that cannot spawn lists no spawn attribute
requirements: [query.spawn-support]
jobs: [{namespace: app, ranks: 1}]
host: {without: [spawn]}
steps:
  - query_info: {keys: [query_spawn_support]}
    allow_unreached: true
    expect: {status: [NOT_FOUND, SUCCESS], values: {query_spawn_support: {count: 0}}}
---
id: query.authorizations
title: The operations come as an array
requirements: [query.authorizations]
jobs: [{namespace: app, ranks: 1}]
steps:
  - by: "app:0"
    query_info: {keys: [query_authorizations]}
    expect: {values: {query_authorizations: {type: data_array}}, unsupported: [NOT_FOUND]}
---
id: query.debug-support-none
title: A host that cannot spawn does not offer to start debugger daemons
requirements: [query.debug-support]
jobs: [{namespace: app, ranks: 1}]
host: {without: [spawn]}
steps:
  - query_info: {keys: [query_debug_support]}
    allow_unreached: true
    expect:
      status: [NOT_FOUND, SUCCESS]
      values: {query_debug_support: {not: {includes: [{any_of: [pmix.debugger, PMIX_DEBUGGER_DAEMONS]}]}}}
