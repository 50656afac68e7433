- id: data.pack-types
  source: "manual PMIx_Data_pack: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_pack"
  level: must
  binds: library
  statement: A value of a type that the library knows is copied into the buffer, and unpacking gives an equal one.
- id: data.pack-order
  source: "manual PMIx_Data_pack: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_pack"
  level: must
  binds: library
  statement: A call packs several values, strings as an array of pointers, after what the buffer holds; they are unpacked in that order, each string into new memory.
- id: data.pack-peer
  source: "manual PMIx_Data_pack: INPUT PARAMETERS; Standard 5.0, Data Packing and Unpacking: PMIx_Data_pack"
  level: must
  binds: library
  statement: What is packed for any process of a namespace can be unpacked by another process of it.
- id: data.pack-null
  source: "manual PMIx_Data_pack: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_pack"
  level: must
  binds: library
  statement: A NULL buffer or source gives BAD_PARAM.
- id: data.pack-unknown-type
  source: "manual PMIx_Data_pack: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_pack"
  level: must
  binds: library
  statement: Packing an unknown type gives UNKNOWN_DATA_TYPE.
- id: data.pack-unknown-peer
  source: "manual PMIx_Data_pack: RETURN VALUE"
  level: may
  binds: library
  statement: A peer whose namespace cannot be resolved gives NOT_FOUND.
- id: data.pack-stopped
  source: "manual PMIx_Data_pack: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: With the progress engine stopped, packing and unpacking give NOT_AVAILABLE.
- id: data.pack-nested
  source: "manual pmix_data_array_t: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The elements of a data array may be data arrays, stored inline, and such arrays can be packed up to 100 levels deep.
- id: data.pack-too-deep
  source: "manual pmix_data_array_t: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: By default, arrays nested over 100 levels deep are neither packed nor unpacked.
- id: data.unpack-null
  source: "manual PMIx_Data_unpack: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: A NULL buffer or destination gives BAD_PARAM.
- id: data.unpack-unknown-type
  source: "manual PMIx_Data_unpack: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: Unpacking an unknown type gives UNKNOWN_DATA_TYPE.
- id: data.unpack-mismatch
  source: "manual PMIx_Data_unpack: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: Asking for another type than that of the next item is an error.
- id: data.unpack-past-end
  source: "manual PMIx_Data_unpack: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: Unpacking when all has been unpacked gives UNPACK_READ_PAST_END_OF_BUFFER.
- id: data.unpack-truncated
  source: "manual PMIx_Data_unpack: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: An item that runs past the end of the buffer is an error.
- id: data.unpack-too-many
  source: "manual PMIx_Data_unpack: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: With more values than room, those that fit are unpacked and counted, and the status is UNPACK_INADEQUATE_SPACE.
- id: data.unpack-count
  source: "manual PMIx_Data_unpack: OUTPUT PARAMETERS; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: The count is set to the number of values that were unpacked.
- id: data.unpack-again
  source: "manual PMIx_Data_unpack: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: Unpacking leaves the values in the buffer, so resetting unpack_ptr gives them again.
- id: data.unpack-overflow
  source: "manual PMIx_Data_unpack: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unpack"
  level: must
  binds: library
  statement: A number from another architecture that is too large for the receiver's type is an error when it is unpacked.
- id: data.copy-types
  source: "manual PMIx_Data_copy: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_copy"
  level: must
  binds: library
  statement: The copy is in new memory, equals its source and shares nothing with it.
- id: data.copy-null
  source: "manual PMIx_Data_copy: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_copy"
  level: must
  binds: library
  statement: A NULL source or destination gives BAD_PARAM.
- id: data.copy-unknown-type
  source: "manual PMIx_Data_copy: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_copy"
  level: must
  binds: library
  statement: Copying an unknown type gives UNKNOWN_DATA_TYPE.
- id: data.print-types
  source: "manual PMIx_Data_print: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_print"
  level: must
  binds: library
  statement: The value is printed into a new string, after the prefix.
- id: data.resource-types
  source: "manual pmix_data_type_t: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: DEVICE, RESOURCE_UNIT and NODE_PID are data types, which are packed, copied and printed like the others.
- id: data.print-unknown-type
  source: "manual PMIx_Data_print: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_print"
  level: must
  binds: library
  statement: Printing an unknown type gives BAD_PARAM.
- id: data.before-init
  source: "manual PMIx_Data_pack: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Before initialisation, the PMIx_Data functions that return a status give INIT.
- id: data.copy-payload
  source: "manual PMIx_Data_copy_payload: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_copy_payload"
  level: must
  binds: library
  statement: The source's payload is appended to the destination's, and both stay intact.
- id: data.copy-payload-rest
  source: "manual PMIx_Data_copy_payload: DESCRIPTION"
  level: must
  binds: library
  statement: Only what has not yet been unpacked is copied.
- id: data.copy-payload-null
  source: "manual PMIx_Data_copy_payload: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL source gives SUCCESS and changes nothing.
- id: data.load
  source: "manual PMIx_Data_load: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_load"
  level: must
  binds: library
  statement: The payload replaces the buffer's, and the byte object is emptied.
- id: data.load-null-buffer
  source: "manual PMIx_Data_load: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_load"
  level: must
  binds: library
  statement: Loading into a NULL buffer gives BAD_PARAM.
- id: data.load-null-payload
  source: "manual PMIx_Data_load: DESCRIPTION"
  level: must
  binds: library
  statement: Loading a NULL payload empties the buffer.
- id: data.unload
  source: "manual PMIx_Data_unload: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unload"
  level: must
  binds: library
  statement: The caller gets what has not yet been unpacked, and the buffer's pointers are cleared.
- id: data.unload-empty
  source: "manual PMIx_Data_unload: DESCRIPTION"
  level: must
  binds: library
  statement: An empty buffer gives SUCCESS and an empty byte object.
- id: data.unload-null
  source: "manual PMIx_Data_unload: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_unload"
  level: must
  binds: library
  statement: A NULL buffer or byte object gives BAD_PARAM.
- id: data.embed
  source: "manual PMIx_Data_embed: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_embed"
  level: must
  binds: library
  statement: The payload replaces the buffer's, and the byte object is left as it was.
- id: data.embed-copies
  source: "manual PMIx_Data_embed: DESCRIPTION"
  level: must
  binds: library
  statement: The buffer holds its own copy of an embedded payload.
- id: data.embed-null-buffer
  source: "manual PMIx_Data_embed: RETURN VALUE; Standard 5.0, Data Packing and Unpacking: PMIx_Data_embed"
  level: must
  binds: library
  statement: Embedding into a NULL buffer gives BAD_PARAM.
- id: data.embed-null-payload
  source: "manual PMIx_Data_embed: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_embed"
  level: must
  binds: library
  statement: A NULL payload empties the buffer (manual), or gives BAD_PARAM (Standard).
- id: data.buffer-life
  source: "manual PMIx_Data_buffer_construct: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: Support Macros"
  level: must
  binds: library
  statement: A constructed or created buffer is empty and ready for use, and destructing one empties it.
- id: data.buffer-move
  source: "manual PMIx_Data_buffer_load: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: Support Macros"
  level: must
  binds: library
  statement: A buffer gives up its bytes when unloaded, and takes bytes without copying them when loaded.
- id: data.compress
  source: "manual PMIx_Data_compress: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_compress"
  level: must
  binds: library
  statement: What is compressed is smaller and decompresses to the same bytes, and the input is not changed.
- id: data.compress-no-gain
  source: "manual PMIx_Data_compress: DESCRIPTION; Standard 5.0, Data Packing and Unpacking: PMIx_Data_compress"
  level: must
  binds: library
  statement: The result is false if the data would not become smaller.
- id: data.compress-threshold
  source: "manual PMIx_Data_compress: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: By default, fewer than 4096 bytes are not compressed.
- id: data.compress-null
  source: "manual PMIx_Data_compress: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: NULL input is neither compressed nor decompressed.
- id: data.compress-before-init
  source: "manual PMIx_Data_compress: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: Nothing is compressed before initialisation.
