id: spawn.rounds
title: Each of ten spawns starts its own job, with its own environment
requirements: [spawn.launches, spawn.namespace, spawn.callback, spawn.env]
jobs:
  - {namespace: a, ranks: 1}
  - {namespace: c0, spawned: true}
  - {namespace: c1, spawned: true}
  - {namespace: c2, spawned: true}
  - {namespace: c3, spawned: true}
  - {namespace: c4, spawned: true}
  - {namespace: c5, spawned: true}
  - {namespace: c6, spawned: true}
  - {namespace: c7, spawned: true}
  - {namespace: c8, spawned: true}
  - {namespace: c9, spawned: true}
rows: &forms [{name: blocking, verb: spawn}, {name: nb, verb: spawn_nb}]
steps:
  - "${n=0..9}":
      by: a
      "${verb}": [{cmd: "c${n}", argv: ["c${n}"], maxprocs: 1, env: ["TURN=c${n}"]}]
      expect: {value: "c${n}"}
  - "${n=0..9}": {by: "c${n}", getenv: TURN, expect: {value: "c${n}"}}
  - "${n=0..9}": {by: a, get: {key: PMIX_JOB_SIZE, proc: "c${n}:*"}, expect: {value: 1}}
---
id: spawn.many-applications
title: Ten applications make one job, and each keeps its number and environment
requirements: [spawn.applications, spawn.apps-passed, spawn.env]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 10, spawned: true}]
rows: *forms
steps:
  - by: a
    "${verb}": [{"${n=0..9}": {cmd: child, argv: [child], maxprocs: 1, env: ["PART=${n}"]}}]
    expect: {value: child}
  - {by: child, get: {key: PMIX_APPNUM, proc: "child:${rank}"}, save: {number: value}}
  - {by: child, getenv: PART, expect: {value: "${number}"}}
  - {by: child, get: {key: PMIX_JOB_SIZE, proc: "child:*"}, expect: {value: 10}}
---
id: spawn.many-variables
title: A process gets each of 300 variables
requirements: [spawn.env, spawn.apps-passed]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: child, ranks: 1, spawned: true}]
rows: *forms
steps:
  - {by: a, "${verb}": [{cmd: child, argv: [child], maxprocs: 1, env: ["VARIABLE_${n=0..299}=v${n}"]}]}
  - {repeat: 300, steps: [{by: child, getenv: "VARIABLE_${i}", expect: {value: "v${i}"}}]}
---
id: spawn.long-variables
title: A process gets a long variable whole
requirements: [spawn.env, spawn.apps-passed]
jobs: *jobs
rows:
  - {name: "255", verb: spawn, bytes: 255}
  - {name: "256", verb: spawn_nb, bytes: 256}
  - {name: "4095", verb: spawn_nb, bytes: 4095}
  - {name: "4097", verb: spawn, bytes: 4097}
  - {name: "65535", verb: spawn, bytes: 65535}
  - {name: "65537", verb: spawn_nb, bytes: 65537}
steps:
  - {by: a, c: {name: say, with: "${pad ${bytes}}"}, save: {text: value}}
  - {by: a, "${verb}": [{cmd: child, argv: [child], maxprocs: 1, env: ["LONG=${text}"]}]}
  - {by: child, getenv: LONG, expect: {value: "${pad ${bytes}}"}}
---
id: spawn.many-directives
title: The host gets each of 300 directives, and a long one whole
requirements: [spawn.directives-passed]
jobs: *jobs
rows: *forms
steps:
  - by: a
    "${verb}":
      apps: &apps [{cmd: child, argv: [child], maxprocs: 1}]
      info: &hints {"example.k${n=0..299}": "v${n}", example.long: "${pad 65537}"}
    expect: {upcall: *hints}
---
id: spawn.nothing-inherited
title: A second job has nothing of what the first was given
requirements: [spawn.env, spawn.cwd, spawn.maxprocs]
jobs: [{namespace: a, ranks: 1}, {namespace: first, ranks: 2, spawned: true}, {namespace: child, ranks: 1, spawned: true}]
rows: *forms
steps:
  - {by: a, "${verb}": [{cmd: first, argv: [first], maxprocs: 2, env: [ONLY_FIRST=1], cwd: /dev}]}
  - {by: a, "${verb}": *apps, expect: {value: child}}
  - {by: child, getenv: ONLY_FIRST, expect: NOT_FOUND}
  - {by: child, getcwd: {}, expect: {value: {not: /dev}}}
  - {by: child, get: {key: PMIX_JOB_SIZE, proc: "child:*"}, expect: {value: 1}}
---
id: spawn.after-failure
title: After three spawns that the host failed, one starts its job
requirements: [spawn.failure-passed, spawn.namespace]
jobs: *jobs
rows: *forms
steps:
  - repeat: 3
    steps:
      - fault: {fail: {operation: spawn, status: JOB_FAILED_TO_LAUNCH}}
      - {by: a, "${verb}": *apps, expect: ANY_ERROR}
  - {by: a, fence: {}}
  - {by: a, "${verb}": *apps, expect: {value: child}}
  - {by: child, get: {key: PMIX_JOB_SIZE, proc: "child:*"}, expect: {value: 1}}
