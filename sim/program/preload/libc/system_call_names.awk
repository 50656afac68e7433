# Writes the table of system calls' names, from the macros of <sys/syscall.h>.
BEGIN {
    print "#include \"sim/program/preload/libc/syscall.h\""
    print "#include <sys/syscall.h>"
    print "const char *const system_call_names[] = {"
}
$2 ~ /^SYS_/ { printf "    [%s] = \"%s\",\n", $2, substr($2, length("SYS_") + 1) }
END {
    print "};"
    print "const size_t system_call_name_count = sizeof(system_call_names) / sizeof(char *);"
}
