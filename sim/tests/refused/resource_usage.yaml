#> test: A mistake in `resource_usage` is placed and explained
#> refused: "processes"
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {proceses: []}
---
#> refused: "of"
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {processes: [{rss: 1MiB}]}
---
#> refused: lots
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {processes: [{of: app, rss: lots}]}
---
#> refused: from 0 to
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {processes: [{of: app, percent_cpu: -1}]}
---
#> refused: 65535
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {processes: [{of: app, threads: 0}]}
---
#> refused: app:1 is repeated
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {processes: [{of: app}, {of: 'app:1'}]}
---
#> refused: "node1"
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {nodes: [{of: node2}]}
---
#> refused: "node1" is repeated
#> line: resource_usage
jobs: [{namespace: app, ranks: 4}]
resource_usage: {nodes: [{of: node1}, {of: node1}]}
