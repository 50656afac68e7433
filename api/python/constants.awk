# Turns api/abi/constants.tsv into the constants of the `pmix` module.
BEGIN {
    FS = "\t"
    print "\"\"\"Generated from api/abi/constants.tsv.\"\"\"\n\nfrom ._attribute import Attribute as _Attribute\n"
}

NR > 1 { print $1 " = " ($2 == "attribute" ? "_Attribute(" $3 ")" : $3) }
