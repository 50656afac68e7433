id: spawn.wdir
title: WDIR is where the job, or one application, starts
requirements: [spawn.wdir]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: child, ranks: 1, spawned: true}]
rows:
  - {name: job, app: {cmd: child, argv: [child], maxprocs: 1}, info: {wdir: /usr}}
  - {name: app, app: {cmd: child, argv: [child], maxprocs: 1, info: {wdir: /usr}}, info: {}}
steps:
  - {by: a, spawn: {apps: ["${app}"], info: "${info}"}}
  - {by: child, getcwd: {}, expect: {value: /usr}}
---
id: spawn.wdir-by-application
title: An application's directive does not reach the others
requirements: [spawn.app-directives]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 2, spawned: true}]
steps:
  - by: a
    spawn:
      - {cmd: child, argv: [child], maxprocs: 1, info: {wdir: /dev}}
      - {cmd: child, argv: [child], maxprocs: 1}
  - {by: child, getcwd: {}, expect: {outcomes: [{count: 1, value: /dev}, {count: 1, value: {not: /dev}}]}}
---
id: spawn.session-cwd
title: A host cannot refuse SET_SESSION_CWD
note: The documents give no way to learn which folder is the session's.
requirements: [spawn.session-cwd]
jobs: [{namespace: a, ranks: 1}, {namespace: first, ranks: 1, spawned: true}, {namespace: child, ranks: 1, spawned: true}]
steps:
  - {by: a, spawn: [{cmd: first, argv: [first], maxprocs: 1}]}
  - by: a
    spawn: {apps: [{cmd: child, argv: [child], maxprocs: 1}], info: {set_session_cwd: true}, required: [set_session_cwd]}
    expect: {unsupported: []}
  - {by: child, getcwd: {}}
---
id: spawn.prefix
title: An executable is found under PREFIX
requirements: [spawn.prefix]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 1, command: /opt/kit/solver, spawned: true}]
steps:
  - {by: a, spawn: {apps: [{cmd: solver, argv: [solver], maxprocs: 1}], info: {prefix: /opt/kit}}, expect: {value: child}}
---
id: spawn.envar
title: Directives edit the environment
note: The documents do not say whether they apply before or after the application's own env.
jobs: *jobs
requirements: "${requirements}"
rows:
  - {name: set, requirements: [spawn.set-envar], key: set_envar, edited: b}
  - {name: add, requirements: [spawn.add-envar], key: add_envar, edited: "a:c"}
  - {name: prepend, requirements: [spawn.prepend-envar], key: prepend_envar, edited: "b:a:c"}
  - {name: append, requirements: [spawn.append-envar], key: append_envar, edited: "a:c:b"}
  - {name: first, requirements: [spawn.first-envar], key: first_envar, edited: "b:a:c"}
steps:
  - by: a
    spawn:
      apps: [{cmd: child, argv: [child], maxprocs: 1, env: ["OLD_LIST=a:c"]}]
      info:
        - "${key}": {envar: OLD_LIST, value: b, separator: ":"}
        - "${key}": {envar: NEW_LIST, value: b, separator: ":"}
  - {by: child, getenv: NEW_LIST, expect: {value: b, unsupported: [NOT_FOUND]}}
  - {by: child, getenv: OLD_LIST, expect: {value: {any_of: ["${edited}", "a:c"]}}}
---
id: spawn.unset-envar
title: UNSET_ENVAR removes one variable
requirements: [spawn.unset-envar]
jobs: *jobs
steps:
  - {by: a, spawn: {apps: [{cmd: child, argv: [child], maxprocs: 1, env: [GOES=1, GOES_NOT=2]}], info: {unset_envar: GOES}}}
  - {by: child, getenv: GOES, expect: {status: NOT_FOUND, unsupported: [SUCCESS]}}
  - {by: child, getenv: GOES_NOT, expect: {value: "2"}}
