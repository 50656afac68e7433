id: data.pack-types
title: A value comes back from a buffer as it was packed
requirements: [data.pack-types]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: numbers}
  - {name: constants}
  - {name: states}
  - {name: flags}
  - {name: storage}
  - {name: string}
  - {name: bytes}
  - {name: proc}
  - {name: proc-info}
  - {name: value}
  - {name: info}
  - {name: pdata}
  - {name: app}
  - {name: query}
  - {name: array}
  - {name: envar}
  - {name: regattr}
  - {name: coord}
  - {name: geometry}
  - {name: distance}
  - {name: endpoint}
steps:
  - c: {name: pack_samples, with: "${name}"}
---
id: data.pack-types/resources
title: The types that only the manual has come back from a buffer
requirements: [data.pack-types, data.resource-types]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: pack_samples, with: resources}
---
id: data.pack-order
title: Several runs of values come back in order
requirements: [data.pack-order]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: pack_several
---
id: data.pack-peer
title: What one process packs, another on another node unpacks
requirements: [data.pack-peer]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: pack_for_peer
  - commit: {}
  - fence: {info: {collect_data: true}}
  - c: {name: unpack_from_peer, proc: "a:${next}"}
  - fence: {}
---
id: data.pack-null
title: Packing refuses NULL
requirements: [data.pack-null]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: buffer, probe: pack_null_buffer}
  - {name: source, probe: pack_null_source}
steps:
  - c: "${probe}"
---
id: data.pack-unknown-type
title: Packing refuses an unknown type
requirements: [data.pack-unknown-type]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: pack_unknown_type
---
id: data.pack-stopped
title: Packing needs the progress engine
requirements: [data.pack-stopped]
jobs: [{namespace: a, ranks: 1}]
steps:
  - progress_thread_stop: {}
  - c: pack_when_stopped
---
id: data.pack-nested
title: Arrays of arrays come back from a buffer
requirements: [data.pack-nested]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: pack_nested_arrays
---
id: data.pack-too-deep
title: Arrays that nest too deep are refused
requirements: [data.pack-too-deep]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: pack_arrays_too_deep
---
id: data.unpack-null
title: Unpacking refuses NULL
requirements: [data.unpack-null]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: buffer, probe: unpack_null_buffer}
  - {name: destination, probe: unpack_null_destination}
steps:
  - c: "${probe}"
---
id: data.unpack-unknown-type
title: Unpacking refuses an unknown type
requirements: [data.unpack-unknown-type]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_unknown_type
---
id: data.unpack-mismatch
title: A value is not unpacked as another type
requirements: [data.unpack-mismatch]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_other_type
---
id: data.unpack-overflow
title: A wide number comes back whole as its own type, and is not cut down to a narrower one
note: The requirement of this name needs a packer of another architecture, which no target offers.
requirements: [data.unpack-mismatch]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_too_large
---
id: data.unpack-past-end
title: Nothing is unpacked past the end
requirements: [data.unpack-past-end]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_past_the_end
---
id: data.unpack-truncated
title: Half of a payload is not unpacked
requirements: [data.unpack-truncated]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_truncated
---
id: data.unpack-too-many
title: Unpacking stops where the caller's room ends
requirements: [data.unpack-too-many]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_into_too_little
---
id: data.unpack-count
title: The count says how many values came
requirements: [data.unpack-count]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_into_too_much
---
id: data.unpack-again
title: A value can be unpacked twice
requirements: [data.unpack-again]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpack_again
---
id: data.copy-types
title: A copy is equal and independent
requirements: [data.copy-types]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: numbers}
  - {name: constants}
  - {name: states}
  - {name: flags}
  - {name: storage}
  - {name: bytes}
  - {name: proc}
  - {name: proc-info}
  - {name: value}
  - {name: info}
  - {name: pdata}
  - {name: app}
  - {name: query}
  - {name: array}
  - {name: envar}
  - {name: regattr}
  - {name: coord}
  - {name: geometry}
  - {name: distance}
  - {name: endpoint}
steps:
  - c: {name: copy_samples, with: "${name}"}
---
id: data.copy-types/resources
title: The types that only the manual has are copied
requirements: [data.copy-types, data.resource-types]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: copy_samples, with: resources}
---
id: data.copy-null
title: Copying refuses NULL
requirements: [data.copy-null]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: source, probe: copy_null_source}
  - {name: destination, probe: copy_null_destination}
steps:
  - c: "${probe}"
---
id: data.copy-unknown-type
title: Copying refuses an unknown type
requirements: [data.copy-unknown-type]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: copy_unknown_type
---
id: data.print-types
title: A value is printed after the prefix
requirements: [data.print-types]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: numbers}
  - {name: constants}
  - {name: states}
  - {name: flags}
  - {name: storage}
  - {name: bytes}
  - {name: proc}
  - {name: proc-info}
  - {name: value}
  - {name: info}
  - {name: pdata}
  - {name: app}
  - {name: query}
  - {name: array}
  - {name: envar}
  - {name: regattr}
  - {name: coord}
  - {name: geometry}
  - {name: distance}
  - {name: endpoint}
steps:
  - c: {name: print_samples, with: "${name}"}
---
id: data.print-types/resources
title: The types that only the manual has are printed
requirements: [data.print-types, data.resource-types]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: print_samples, with: resources}
---
id: data.print-unknown-type
title: Printing refuses an unknown type
requirements: [data.print-unknown-type]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: print_unknown_type
---
id: data.before-init
title: Buffers cannot be used before PMIx_Init
requirements: [data.before-init]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: pack}
  - {name: copy}
  - {name: load}
steps:
  - c: {name: data_before_init, with: "${name}"}
---
id: data.copy-payload
title: A payload is appended to another
requirements: [data.copy-payload]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: copy_payload_appends
---
id: data.copy-payload-rest
title: What was unpacked is not copied
requirements: [data.copy-payload-rest]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: copy_payload_of_the_rest
---
id: data.copy-payload-null
title: Copying no payload succeeds
requirements: [data.copy-payload-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: copy_payload_of_null
---
id: data.load
title: Loading moves a payload into a buffer
requirements: [data.load]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: load_replaces
---
id: data.load-null-buffer
title: Loading refuses a NULL buffer
requirements: [data.load-null-buffer]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: load_null_buffer
---
id: data.load-null-payload
title: Loading nothing empties a buffer
requirements: [data.load-null-payload]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: load_null_payload
---
id: data.unload
title: Unloading gives the rest of the payload
requirements: [data.unload]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unload_the_rest
---
id: data.unload-empty
title: Unloading an empty buffer gives nothing
requirements: [data.unload-empty]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unload_nothing
---
id: data.unload-null
title: Unloading refuses NULL
requirements: [data.unload-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unload_null
---
id: data.embed
title: Embedding leaves the byte object alone
requirements: [data.embed]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: embed_replaces
---
id: data.embed-copies
title: An embedded payload is copied
requirements: [data.embed-copies]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: embed_copies
---
id: data.embed-null-buffer
title: Embedding refuses a NULL buffer
requirements: [data.embed-null-buffer]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: embed_null_buffer
---
id: data.embed-null-payload
title: Embedding no payload does what the profile says
requirements: [data.embed-null-payload]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: embed_null_payload
---
id: data.buffer-life
title: A buffer starts and ends empty
requirements: [data.buffer-life]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: buffer_life
---
id: data.buffer-move
title: Bytes move out of a buffer and back
requirements: [data.buffer-move]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: buffer_load_and_unload
---
id: data.compress
title: Compression loses nothing
requirements: [data.compress]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: compress_and_back
---
id: data.compress-no-gain
title: Noise is not made larger
requirements: [data.compress-no-gain]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: compress_noise
---
id: data.compress-threshold
title: A small block is not compressed
requirements: [data.compress-threshold]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: compress_little
---
id: data.compress-null
title: Compression refuses NULL
requirements: [data.compress-null]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: compress_null
---
id: data.compress-before-init
title: Compression needs PMIx_Init
requirements: [data.compress-before-init]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - c: compress_before_init
