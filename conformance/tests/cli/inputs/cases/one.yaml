jobs: [{namespace: a}]
