# The header for lazy_hwloc.c, from `objdump -p` of hwloc and `nm -u` of our objects.
$1 == "SONAME" { print "#define HWLOC_SONAME \"" $2 "\"" }
$1 == "U" && $2 ~ /^hwloc_/ && !seen[$2]++ { list = list " X(" $2 ")" }
END { print "#define HWLOC_FUNCTIONS(X)" list }
