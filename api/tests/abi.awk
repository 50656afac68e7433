# Writes a test of our headers from the tables in api/abi: every constant, type, offset, macro and
# function signature. It is given all the tables, and compiles as C and as C++.
BEGIN {
    FS = "\t"
    print "#include <pmix.h>\n#include <assert.h>"
    print "#ifdef __cplusplus\n#include <type_traits>\n#define SAME(a, b) (std::is_same<a, b>::value)"
    print "#else\n#define SAME(a, b) __builtin_types_compatible_p(a, b)\n#endif"
    print "#define HOLDS(condition) static_assert(condition, #condition)"
    print "#define TEXT(...) #__VA_ARGS__\n#define EXPANDED(...) TEXT(__VA_ARGS__)"
    structure["lookup"] = "pdata"
    structure["device_dist"] = "device_distance"
}

function check(line) { checks = checks line "\n" }

FNR == 1 { next }

FILENAME ~ /constants/ && $3 ~ /^"/ { strings = strings sprintf("    {\"%s\", %s, %s},\n", $1, $1, $3) }
FILENAME ~ /constants/ && $3 !~ /^"/ { printf "HOLDS((long long)%s == %sLL);\n", $1, $3 }

FILENAME ~ /types/ {
    check(sprintf("HOLDS(sizeof(%s) == %s);", $1, $5))
    gsub(/;/, ", ", $4)
    if ($2 == "scalar" || $2 == "array")
        check(sprintf("HOLDS(SAME(%s, %s));", $1, $3))
    if ($2 == "callback")
        check(sprintf("typedef %s (*%s_expected)(%s);\nHOLDS(SAME(%s, %s_expected));", $3, $1, $4, $1, $1))
}

FILENAME ~ /layouts/ && ($1 != "pmix_server_module_t" || $7 == "6.1.0") {
    check(sprintf("HOLDS(sizeof(%s) == %s && offsetof(%s, %s) == %s);", $1, $2, $1, $3, $5))
    if ($4 != "union")
        check(sprintf("HOLDS(SAME(__typeof__(((%s *)0)->%s), %s));", $1, $3, $4))
}

FILENAME ~ /functions/ {
    gsub(/;/, ", ", $9)
    by_header[$10] = by_header[$10] \
        sprintf("typedef %s %s_expected(%s);\nHOLDS(SAME(__typeof__(%s), %s_expected));\n", $8, $1, $9, $1, $1)
    functions = functions sprintf("    (void (*)(void))%s,\n", $1)
}

# A macro that became a function has its row among those.
FILENAME ~ /macros/ && $1 ~ /^PMIx_/ { next }
FILENAME ~ /macros/ { printf "#ifndef %s\n#error %s is missing\n#endif\n", $1, $1; macros++ }

FILENAME ~ /macros/ && $2 == "-" {
    name = tolower(substr($1, 6, length($1) - length("PMIX__STATIC_INIT")))
    printf "pmix_%s_t initial_%s = %s;\n", name in structure ? structure[name] : name, name, $1
}

# It takes that many arguments, and calls the function with them in the table's order.
FILENAME ~ /macros/ && $2 != "-" {
    arguments = "a1"
    for (i = 2; i <= $2; i++)
        arguments = arguments ", a" i
    call = $3 == "-" ? "" : $3 ($6 == "-" ? "" : $6)
    gsub(/\$/, "a", call)
    gsub(/;/, ",", call)
    expansions = expansions sprintf("    {\"%s\", EXPANDED(%s(%s)), EXPANDED(%s)},\n", $1, $1, arguments, call)
}

END {
    # A function is checked before any later header could declare it.
    n = split("pmix.h pmix_deprecated.h pmix_tool.h pmix_server.h pmix_version.h", headers, " ")
    for (i = 1; i <= n; i++)
        printf "#include <%s>\n%s", headers[i], by_header[headers[i]]
    printf "%s", checks
    printf "static const char *const strings[][3] = {\n%s};\n", strings
    printf "static const char *const expansions[][3] = {\n%s};\n", expansions
    printf "/* Linking shows that the library exports each. */\nvoid (*functions[])(void) = {\n%s};\n", functions
    print "#ifdef __cplusplus\nextern \"C\"\n#else\nextern\n#endif\nchar *pmix_framework_names[];"
    print "/* Whether the expansion has the call, when casts, spaces and parentheses are left out. */"
    print "static int calls(const char *text, const char *call)\n{\n    char bare[2048], *to = bare;"
    print "    for (; *text; text++)\n        if (strncmp(text, \"(char *\", 7) == 0)"
    print "            text = strchr(text, ')');\n        else if (!strchr(\" ()\", *text))"
    print "            *to++ = *text;\n    *to = 0;\n    return strstr(bare, call) != NULL;\n}"
    print "int main(void)\n{\n    int wrong = pmix_framework_names[0] != NULL;"
    print "    for (size_t i = 0; i < sizeof(strings) / sizeof(strings[0]); i++)"
    print "        if (strcmp(strings[i][1], strings[i][2]) != 0)"
    print "            wrong += printf(\"%s is wrong\\n\", strings[i][0]) > 0;"
    print "    for (size_t i = 0; i < sizeof(expansions) / sizeof(expansions[0]); i++)"
    print "        if (!calls(expansions[i][1], expansions[i][2]))"
    print "            wrong += printf(\"%s is wrong\\n\", expansions[i][0]) > 0;"
    # The macros that are more than a call must also compile in both languages.
    print "    pmix_value_t *copy = NULL;\n    pmix_status_t status;\n    size_t number = 0;"
    print "    initial_value.type = PMIX_INT;\n    initial_value.data.integer = 7;"
    print "    PMIX_VALUE_XFER(status, copy, &initial_value);\n    PMIX_VALUE_GET_NUMBER(status, copy, number, size_t);"
    print "    PMIX_VALUE_RELEASE(copy);\n    wrong += status != PMIX_SUCCESS || number != 7;"
    printf "    printf(\"abi: %%zu functions, %d macros\\n\", sizeof(functions) / sizeof(functions[0]));\n", macros
    print "    return wrong != 0;\n}"
}
