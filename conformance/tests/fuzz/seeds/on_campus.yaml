cluster: campus.yaml
jobs: [{namespace: a, ranks: 9, user: bob}]
