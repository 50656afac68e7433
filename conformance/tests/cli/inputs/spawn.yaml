jobs: [{namespace: a}]
steps:
  - spawn: {apps: [cmd: x], info: {hostfile: hosts}}
