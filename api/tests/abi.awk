# Writes a test of our headers from the tables in api/abi: every constant, type, offset, macro and
# function signature. It is given all the tables, and compiles as C and as C++.
BEGIN {
    FS = "\t"
    print "#include <pmix_server.h>\n#include <assert.h>"
    print "#ifdef __cplusplus\n#include <type_traits>\n#define SAME(a, b) (std::is_same<a, b>::value)"
    print "#else\n#define SAME(a, b) __builtin_types_compatible_p(a, b)\n#endif"
    print "#define HOLDS(condition) static_assert(condition, #condition)"
    while ((getline line < declared) > 0)
        implemented = implemented line
}

FNR == 1 { next }

FILENAME ~ /constants/ && $3 ~ /^"/ { strings = strings sprintf("    {\"%s\", %s, %s},\n", $1, $1, $3) }
FILENAME ~ /constants/ && $3 !~ /^"/ { printf "HOLDS((long long)%s == %sLL);\n", $1, $3 }

FILENAME ~ /types/ {
    printf "HOLDS(sizeof(%s) == %s);\n", $1, $5
    gsub(/;/, ", ", $4)
    if ($2 == "scalar" || $2 == "array")
        printf "HOLDS(SAME(%s, %s));\n", $1, $3
    if ($2 == "callback")
        printf "typedef %s (*%s_expected)(%s);\nHOLDS(SAME(%s, %s_expected));\n", $3, $1, $4, $1, $1
}

FILENAME ~ /layouts/ && ($1 != "pmix_server_module_t" || $7 == "6.1.0") {
    printf "HOLDS(sizeof(%s) == %s && offsetof(%s, %s) == %s);\n", $1, $2, $1, $3, $5
    if ($4 != "union")
        printf "HOLDS(SAME(__typeof__(((%s *)0)->%s), %s));\n", $1, $3, $4
}

FILENAME ~ /functions/ && index(implemented, "X(" $1 ")") {
    gsub(/;/, ", ", $9)
    printf "typedef %s %s_expected(%s);\nHOLDS(SAME(__typeof__(%s), %s_expected));\n", $8, $1, $9, $1, $1
    functions = functions sprintf("    (void (*)(void))%s,\n", $1)
}

END {
    printf "static const char *const strings[][3] = {\n%s};\n", strings
    printf "/* Linking shows that the library exports each. */\nvoid (*functions[])(void) = {\n%s};\n", functions
    print "int main(void)\n{\n    int wrong = 0;"
    print "    for (size_t i = 0; i < sizeof(strings) / sizeof(strings[0]); i++)"
    print "        if (strcmp(strings[i][1], strings[i][2]) != 0)"
    print "            wrong += printf(\"%s is wrong\\n\", strings[i][0]) > 0;"
    print "    printf(\"abi: %zu functions\\n\", sizeof(functions) / sizeof(functions[0]));"
    print "    return wrong != 0;\n}"
}
