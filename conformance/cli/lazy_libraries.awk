# The list for lazy_libraries.c, from `nm -u` of our objects and then `objdump -pT` of the libraries.
BEGIN { printf "#define LAZY_FUNCTIONS(X)" }
$1 == "U" { called[$2] = 1 }
$1 == "SONAME" { soname = $2 }
/ DF \.text/ && $NF in called { printf " \\\n    X(\"%s\", %s)", soname, $NF }
END { print "" }
