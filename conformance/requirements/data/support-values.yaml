- id: support.value-load
  source: "manual PMIx_Value_load: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Value_load"
  level: must
  binds: library
  statement: The value gets the type and its own copy of the data.
- id: support.value-load-null
  source: "manual PMIx_Value_load: INPUT PARAMETERS"
  level: must
  binds: library
  statement: NULL data loads zero, or true for a boolean.
- id: support.value-xfer
  source: "manual PMIx_Value_xfer: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Value_xfer"
  level: must
  binds: library
  statement: The destination gets the source's type and its own copy of the data.
- id: support.value-xfer-unknown-type
  source: "manual PMIx_Value_xfer: RETURN VALUE"
  level: must
  binds: library
  statement: A value of an unknown type is not transferred.
- id: support.value-unload-string
  source: "manual PMIx_Value_unload: EXAMPLES; Standard 5.0, Data Structures and Types: PMIx_Value_unload"
  level: must
  binds: library
  statement: Unloading a string gives a new copy and its length, and leaves the value alone.
- id: support.value-unload-number
  source: "manual PMIx_Value_unload: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Value_unload"
  level: must
  binds: library
  statement: Unloading a number gives it and its size, in the caller's storage (manual) or in new memory (Standard).
- id: support.value-unload-structure
  source: "manual PMIx_Value_unload: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Unloading a structure, such as a byte object, gives a new copy of the structure, and the structure's size.
- id: support.value-compare
  source: "manual PMIx_Value_compare: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: Values of one type compare as equal only when their contents are equal, unless no comparison is available.
- id: support.value-compare-order
  source: "manual PMIx_Value_compare: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A comparison says which of two unequal values is the greater.
- id: support.value-compare-types
  source: "manual PMIx_Value_compare: DESCRIPTION"
  level: must
  binds: library
  statement: Values of different types compare as TYPE_DIFFERENT.
- id: support.value-true
  source: "manual PMIx_Value_true: DESCRIPTION"
  level: must
  binds: library
  statement: A value without a type is true, a boolean is its flag, and a number is no boolean.
- id: support.value-true-text
  source: "manual PMIx_Value_true: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A blank string, a number other than 0 and the listed words for yes are true; 0 and the words for no are false; other text is no boolean.
- id: support.number
  source: "manual PMIx_Value_get_number: DESCRIPTION"
  level: must
  binds: library
  statement: A number is returned in any numeric type that can hold it.
- id: support.number-not-numeric
  source: "manual PMIx_Value_get_number: DESCRIPTION"
  level: must
  binds: library
  statement: If either type is not numeric, the status is BAD_PARAM.
- id: support.number-sign
  source: "manual PMIx_Value_get_number: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A negative number asked for as unsigned gives CHANGE_SIGN.
- id: support.number-real
  source: "manual PMIx_Value_get_number: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A real asked for as an integer loses its fraction, or gives LOST_PRECISION if it is out of range.
- id: support.value-size
  source: "manual PMIx_Value_get_size: DESCRIPTION"
  level: must
  binds: library
  statement: A value's size is that of pmix_value_t, plus that of its payload and of what the payload points to.
- id: support.value-size-unknown-type
  source: "manual PMIx_Value_get_size: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: "A value with no type or an unknown one has no size: UNKNOWN_DATA_TYPE."
- id: support.value-callback
  source: "Standard 5.0, Data Structures and Types: pmix_value_cbfunc_t"
  level: must
  binds: library
  statement: The value given to a value callback is NULL when the data was not found.
- id: support.info-load
  source: "manual PMIx_Info_load: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Info_load"
  level: must
  binds: library
  statement: The info gets its own copy of the key and the data.
- id: support.info-load-constructs
  source: "manual PMIx_Info_load: DESCRIPTION"
  level: must
  binds: library
  statement: Loading constructs the info first, so earlier flags are cleared.
- id: support.info-load-null-key
  source: "manual PMIx_Info_load: RETURN VALUE"
  level: must
  binds: library
  statement: A NULL key gives BAD_PARAM.
- id: support.info-xfer
  source: "manual PMIx_Info_xfer: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Info_xfer"
  level: must
  binds: library
  statement: The destination gets the key, the flags and its own copy of the value.
- id: support.info-xfer-null
  source: "manual PMIx_Info_xfer: RETURN VALUE"
  level: must
  binds: library
  statement: A NULL source or destination gives BAD_PARAM.
- id: support.info-xfer-persistent
  source: "manual PMIx_Info_xfer: DESCRIPTION"
  level: must
  binds: library
  statement: The value of a persistent info is shared with the destination, not copied.
- id: support.info-destruct-persistent
  source: "manual PMIx_Info_destruct: DESCRIPTION"
  level: must
  binds: library
  statement: Destructing a persistent info leaves its value untouched.
- id: support.info-true
  source: "manual PMIx_Info_true: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIX_INFO_TRUE"
  level: must
  binds: library
  statement: An info is true if it has no type, or is a boolean that is set.
- id: support.info-true-text
  source: "manual PMIx_Info_true: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: An info's string is read as a boolean, with the words matched by prefix.
- id: support.info-required
  source: "manual PMIx_Info_required: DESCRIPTION; Standard 5.0, Data Structures and Types: Info Directive support macros"
  level: must
  binds: library
  statement: The required and processed flags are set, cleared and tested without touching others; optional is the opposite of required.
- id: support.info-flags
  source: "manual PMIx_Info_set_end: DESCRIPTION"
  level: must
  binds: library
  statement: The end, qualifier and persistent flags are set and tested without touching others.
- id: support.info-array-end
  source: "manual pmix_info_directives_t: DESCRIPTION; Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: library
  statement: The last info of a created array, and no other, has PMIX_INFO_ARRAY_END.
- id: support.info-size
  source: "manual PMIx_Info_get_size: DESCRIPTION"
  level: must
  binds: library
  statement: An info's size is that of pmix_info_t, plus its key with the NUL, plus its value's size.
- id: support.directive-optional
  source: "Standard 5.0, Data Structures and Types: Info Type Directives"
  level: may
  binds: library
  statement: A directive that is not marked required is ignored if it is not known.
- id: support.directive-required
  source: "manual pmix_info_directives_t: DESCRIPTION; Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: library
  statement: A required directive that nothing supports gives NOT_SUPPORTED.
- id: support.directive-passed-up
  source: "Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: library
  statement: A server library that does not know a required directive passes it to its host.
- id: support.directive-processed
  source: "Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: library
  statement: A server library that has met a required directive marks it PMIX_INFO_REQD_PROCESSED before its host sees it.
- id: support.list-add
  source: "manual PMIx_Info_list_add: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Info_list_add"
  level: must
  binds: library
  statement: A list keeps its own copy of an added key and value, and converts to an array of infos that outlives it.
- id: support.list-xfer
  source: "manual PMIx_Info_list_xfer: DESCRIPTION; Standard 5.0, Data Structures and Types: PMIx_Info_list_xfer"
  level: must
  binds: library
  statement: A list keeps its own copy of a transferred info, flags included.
- id: support.list-order
  source: "manual PMIx_Info_list_convert: DESCRIPTION"
  level: must
  binds: library
  statement: Entries are appended, even with a repeated key, and converted in that order.
- id: support.list-prepend
  source: "manual PMIx_Info_list_prepend: DESCRIPTION"
  level: must
  binds: library
  statement: A prepended entry comes first.
- id: support.list-add-value
  source: "manual PMIx_Info_list_add_value: DESCRIPTION"
  level: must
  binds: library
  statement: A list keeps its own copy of an added pmix_value_t.
- id: support.list-unique
  source: "manual PMIx_Info_list_add_unique: DESCRIPTION"
  level: must
  binds: library
  statement: The unique forms append a new key; for one that is there they replace its value if told to, and otherwise do nothing.
- id: support.list-insert
  source: "manual PMIx_Info_list_insert: DESCRIPTION"
  level: must
  binds: library
  statement: "An inserted info's value stays the caller's: the list neither copies nor releases it."
- id: support.list-insert-converted
  source: "manual PMIx_Info_list_insert: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: Converting a list copies the values of inserted infos too.
- id: support.list-empty
  source: "manual PMIx_Info_list_convert: RETURN VALUE"
  level: must
  binds: library
  statement: Converting an empty list gives EMPTY and no array.
- id: support.list-null
  source: "manual PMIx_Info_list_convert: RETURN VALUE"
  level: must
  binds: library
  statement: Converting with a NULL list or array gives BAD_PARAM.
- id: support.list-walk
  source: "manual PMIx_Info_list_get_info: DESCRIPTION"
  level: must
  binds: library
  statement: A list is walked from its first entry, and the cursor is NULL after the last.
- id: support.list-size
  source: "manual PMIx_Info_list_get_size: DESCRIPTION"
  level: must
  binds: library
  statement: A list's size is its number of entries.
