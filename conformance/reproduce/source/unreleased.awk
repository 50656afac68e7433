# A header of the constants that the newest release of OpenPMIx lacks, from api/abi/constants.tsv.
BEGIN {
    FS = "\t"
    print "#ifndef CONSTANTS_H\n#define CONSTANTS_H"
}

NR > 1 && $8 !~ /6\.1\.0/ && $1 != "PMIX_REGEX2" { print "#ifndef " $1 "\n#define " $1 " " $3 "\n#endif" }

END { print "#endif" }
