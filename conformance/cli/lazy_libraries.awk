# The lists for sim/program/lazy_function.h, from `nm` of our objects and then `objdump -pT` of the libraries.
BEGIN { printf "#define LAZY_FUNCTIONS(X)" }
$1 == "U" { called[$2] = 1 }
$2 == "T" { ours[$3] = 1 }
$1 == "SONAME" { soname = $2; sonames = sonames " \"" soname "\"," }
/ DF \.text/ && $NF in called && !($NF in ours) { printf " \\\n    X(\"%s\", %s)", soname, $NF }
END { print "\n#define LAZY_LIBRARIES" sonames }
