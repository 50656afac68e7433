#> test: A mistake in `process_sets` is placed and explained
#> refused: name
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{members: app}]
---
#> refused: members
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: s}]
---
#> refused: process
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: s, members: []}]
---
#> refused: comma
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: 'a,b', members: app}]
---
#> refused: "app"
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: s, members: apq}]
---
#> refused: ranks 0 to 3
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: s, members: 'app:4'}]
---
#> refused: special rank
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: s, members: 'app:undef'}]
---
#> refused: app:2 is repeated
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: s, members: ['app:2', app]}]
---
#> refused: "s" is repeated
#> line: process_sets
jobs: [{namespace: app, ranks: 4}]
process_sets: [{name: s, members: app}, {name: s, members: app}]
