# From api/abi/functions.tsv, a wrapper for each function that acts on the cluster; see calls.h.
# With -v part=names, the list by which objcopy moves the library's own functions out of their way.
BEGIN {
    FS = "\t"
    # How many arguments the hooks of misuse.h take.
    before["PMIx_Get"] = before["PMIx_Get_nb"] = after["PMIx_Put"] = after["PMIx_Lookup"] = 2
    after["PMIx_Get"] = after["PMIx_Init"] = after["PMIx_Commit"] = after["PMIx_Query_info"] = 0
    if (part != "names")
        print "#include \"sim/program/preload/calls.h\"\n#include \"sim/program/preload/misuse.h\""
}

function arguments(count,    i, text) {
    for (i = 1; i <= count; i++)
        text = text (i > 1 ? ", " : "") "a" i
    return text
}

# The data type of the array whose count is the next parameter, or "".
function array_type(types, i) {
    if (types[i + 1] != "size_t" || !match(types[i], /pmix_(info|proc|query|app)_t \*$/))
        return ""
    return toupper(substr(types[i], RSTART, RLENGTH - length("_t *")))
}

function borrow(count, types,    i) {
    for (i = 1; i < count; i++) {
        if (types[i] == "char **")
            print "    call_borrow_keys(&call, a" i ");"
        if (array_type(types, i))
            print "    call_borrow(&call, a" i ", a" i + 1 ", " array_type(types, i) ");"
    }
}

function trace(name, count, types,    i) {
    print "    if (call.is_traced) {\n        bytes_t attributes = {0};"
    if (name ~ /^PMIx_(Get|Get_nb|Put|Store_internal)$/)
        print "        call_note_key(&attributes, a2);"
    for (i = 1; i < count; i++)
        if (array_type(types, i))
            print "        call_note_items(&attributes, a" i ", a" i + 1 ", " array_type(types, i) ");"
    print "        call_trace_begun(\"" name "\", &attributes);\n    }"
}

END {
    if (part != "names")
        print "\nconst char *const wrapped_functions[] = {" wrapped "NULL};"
}

NR == 1 || $2 == "support" || $2 == "data" || ($8 != "pmix_status_t" && $8 != "void" && $8 != "int") { next }

part == "names" { print $1, "library_" $1; next }

{
    count = $9 == "void" || $9 == "-" ? 0 : split($9, types, ";")
    parameters = count ? "" : "void"
    for (i = 1; i <= count; i++)
        parameters = parameters (i > 1 ? ", " : "") types[i] " a" i
    printf "\nSTAND_IN %s wrap_%s(%s) __asm__(\"%s\");\n", $8, $1, parameters, $1
    printf "%s wrap_%s(%s)\n{\n    wrapped_call_t call;\n", $8, $1, parameters
    printf "    const pmix_api_t *api = call_begin(&call, \"%s\", __builtin_return_address(0));\n", $1
    trace($1, count, types)
    wrapped = wrapped "\"" $1 "\", "
    if (count > 1 && types[count] == "void *" && types[count - 1] ~ /(cbfunc|fn)_t$/) {
        printf "    if (a%d) {\n        a%d = call_expect(&call, (void (*)(void))a%d, a%d);\n", count - 1, count, count - 1, count
        printf "        a%d = relay_%s;\n    }\n", count - 1, types[count - 1]
        borrow(count, types)
    }
    if ($1 in before)
        print "    before_" $1 "(" arguments(before[$1]) ");"
    print "    pmix_status_t status = PMIX_SUCCESS;"
    print "    " ($8 == "void" ? "" : "status = ") "api->" $1 "(" arguments(count) ");"
    print "    call_returned(&call, status);"
    if ($1 in after)
        print "    after_" $1 "(status" (after[$1] ? ", " arguments(after[$1]) : "") ");"
    print "    call_end(&call, " ($1 ~ /^PMIx_(Get|Lookup|Query|Resolve|Progress|Initialized|Heartbeat)/ ? "true" : "false") ");"
    print ($8 == "void" ? "}" : "    return status;\n}")
}
