title: "Lesson 3: Direct modex"
note: |
  The exchange of lesson 1 is called a modex. Its fence copies every value to every node. That is
  wasteful in a large job, where a process often talks to only a few others.

  You can leave the fence out. When a get asks for a value that the node's server does not have,
  the server fetches that process's data from the node where it runs. This is a direct modex. The
  first get is slower, but only data that is wanted travels. The commit is still needed.

  What was fetched is kept, by the server and by the process that asked. So if the owner puts a
  new value under the same key, the reader goes on seeing the old one, until it asks for a
  refresh.

  Two directives limit how far a get looks. OPTIONAL looks only inside the calling process.
  IMMEDIATE also asks the node's server, but goes no further.

  Exercise.

  a. Add this step after the first commit. What happens to the IMMEDIATE get, and why?

      - fence: {info: {collect_data: true}}

  b. Change its `true` to `false`. Is a fence alone enough to move the data?
nodes:
  - name: node[1-2]
users:
  - {name: alice, uid: 1000, gid: 100}
jobs:
  - {namespace: app, ranks: 2}
steps:
  - by: app:0
    put: {key: address, value: old}
  - by: app:0
    commit: {}

  - note: There was no fence, so the value is on node1 only, and app:1 is on node2.
    by: app:1
    get: {proc: "app:0", key: address, info: {immediate: true}}
    expect: NOT_FOUND

  - note: A plain get makes node2's server fetch it. This is the direct modex.
    by: app:1
    get: {proc: "app:0", key: address}
    expect: {value: old}

  - note: Now app:0 changes the value.
    by: app:0
    put: {key: address, value: new}
  - by: app:0
    commit: {}

  - note: app:1 answers from its own copy, and asks nobody.
    by: app:1
    get: {proc: "app:0", key: address}
    expect: {value: old}

  - note: It has to ask for a fresh one.
    by: app:1
    get: {proc: "app:0", key: address, info: {get_refresh_cache: true}}
    expect: {value: new}

# Answers
# a. It succeeds, against its "expect": the fence has brought the value to node2's server.
# b. No. The IMMEDIATE get gives NOT_FOUND again. Without COLLECT_DATA a fence only waits for
#    everyone.
