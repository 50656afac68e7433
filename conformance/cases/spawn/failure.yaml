id: spawn.no-executable
title: A spawn of an executable that is not there fails
requirements: [spawn.failure, spawn.failure-passed]
jobs: &alone [{namespace: a, ranks: 1}]
rows: &forms [{name: blocking, verb: spawn}, {name: nb, verb: spawn_nb}]
steps:
  - {"${verb}": [{cmd: /no/such/program, argv: [program], maxprocs: 1}], expect: [ANY_ERROR, TERMINATED]}
---
id: spawn.one-application-fails
title: A job with an application that cannot start is not left running
requirements: [spawn.failure]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 2, spawned: true}]
steps:
  - by: a
    spawn: [{cmd: child, argv: [child], maxprocs: 1}, {cmd: /no/such/program, argv: [program], maxprocs: 1}]
    expect: [ANY_ERROR, TERMINATED]
  - sleep: 1s
  - by: a
    query_info: {keys: [query_namespaces]}
    expect: {status: [SUCCESS, ANY_ERROR, TERMINATED], values: {query_namespaces: {not: {includes: [child]}}}}
---
id: spawn.failure-status
title: The status of a failed spawn says what was missing
jobs: *alone
requirements: "${requirements}"
rows:
  - name: executable
    requirements: [spawn.executable-status]
    app: {cmd: /no/such/program, argv: [program], maxprocs: 1}
    want: [JOB_EXE_NOT_FOUND, JOB_APP_NOT_EXECUTABLE, JOB_FAILED_TO_LAUNCH]
  - name: folder
    requirements: [spawn.folder-status, spawn.wdir]
    app: {cmd: /bin/true, argv: ["true"], maxprocs: 1, info: {wdir: /no/such/folder}}
    want: JOB_WDIR_NOT_FOUND
steps:
  - {spawn: ["${app}"], expect: {status: "${want}", unsupported: [ANY_ERROR, TERMINATED]}}
---
id: spawn.bad-param
title: An application needs a command or an argv
requirements: [spawn.bad-param]
jobs: *alone
rows: *forms
steps:
  - {"${verb}": [{maxprocs: 1}], expect: BAD_PARAM}
---
id: spawn.no-applications
title: A spawn of nothing is refused
requirements: [spawn.no-applications]
jobs: *alone
rows: *forms
steps:
  - {"${verb}": {apps: []}, expect: ANY_ERROR}
