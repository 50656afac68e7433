cluster: middle.yaml
jobs: [{namespace: a}]
