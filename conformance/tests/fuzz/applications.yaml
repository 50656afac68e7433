nodes: [{name: "n[1-3]", slots: 2}]
jobs:
  - {namespace: counted, ranks: 3, nodes: "n2:1,n1:4", placement: cyclic, oversubscribe: true}
  - namespace: coupled
    env: [A=1]
    oversubscribe: true
    apps:
      - {ranks: 2, program: [./ocean], nodes: "n3:2"}
      - {program: [./ice, --fast], env: [B=2], wdir: ice, nodes: "n[1-2]"}
