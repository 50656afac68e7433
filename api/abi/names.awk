# Turns constants.tsv into the tables of <pmixsim/names.h>: with -v part=header their declarations,
# otherwise their definitions.
BEGIN {
    FS = "\t"
    n = split("status ERR_ data_range RANGE_ persistence PERSIST_ scope SCOPE_ proc_state PROC_STATE_ " \
        "job_state JOB_STATE_ device_type DEVTYPE_ locality LOCALITY_ rank RANK_ link_state LINK_ " \
        "storage_medium STORAGE_MEDIUM_ storage_accessibility STORAGE_ACCESSIBILITY_ " \
        "storage_persistence STORAGE_PERSISTENCE_ storage_access_type STORAGE_ACCESS_ " \
        "alloc_directive ALLOC_ alloc_inheritance ALLOC_INHERIT_ iof_channel FWD_ coord_view COORD_ " \
        "resource_block_directive RESOURCE_BLOCK_ info_directives INFO_ group_opt GROUP_ " \
        "group_operation GROUP_ fabric_operation FABRIC_ bind_envelope CPUBIND_", words, " ")
    for (i = 1; i < n; i += 2)
        prefix["pmix_" words[i] "_t"] = words[i + 1]
    n = split("char STRING int INT array DATA_ARRAY rank PROC_RANK persistence PERSIST void POINTER " \
        "event_base POINTER hwloc_topology POINTER topology TOPO cpuset PROC_CPUSET varies UNDEF " \
        "- UNDEF device_type DEVTYPE storage_medium STOR_MEDIUM storage_accessibility STOR_ACCESS " \
        "storage_persistence STOR_PERSIST storage_access_type STOR_ACCESS_TYPE", words, " ")
    for (i = 1; i < n; i += 2)
        irregular[words[i]] = words[i + 1]
}

function data_type(c_type) {
    if (c_type == "void")
        return "PMIX_UNDEF"
    sub(/^.* array$/, "array", c_type)
    gsub(/^(pmix_|struct )|(_t)? ?\*?$/, "", c_type)
    return "PMIX_" (c_type in irregular ? irregular[c_type] : toupper(c_type))
}

$2 == "attribute" {
    standard = match($9, /standard_type=[^|]*/) ? substr($9, RSTART + 14, RLENGTH - 14) : $4
    row = sprintf("    {\"%s\", %s, %s, %s},\n", $1, $1, data_type($4), data_type(standard))
    attributes[$7] = attributes[$7] row
    if (match($9, /"pmix\.[^"]*"/))
        variants = variants substr($9, RSTART, RLENGTH) ", "
}

$2 ~ /^pmix_/ {
    if (!($2 in seen))
        groups[++count] = $2
    seen[$2] = 1
    rows[$2, $7] = rows[$2, $7] sprintf("    {\"%s\", %s},\n", $1, $1)
}

END {
    if (part == "header") {
        for (i = 1; i <= count; i++)
            printf "extern const constants_t %s_names;\n", groups[i]
        exit
    }
    print "#include <pmixsim/mem.h>\n#include <pmixsim/names.h>"
    for (i = 1; i <= count; i++) {
        g = groups[i]
        printf "static const constant_t %s_items[] = {\n%s%s};\n", g, rows[g, "n"], rows[g, "y"]
        printf "const constants_t %s_names = {\"%s\", \"%s\", %s_items, COUNT_OF(%s_items)};\n", \
            g, g, prefix[g], g, g
    }
    printf "const attribute_t attribute_table[] = {\n%s%s", attributes["n"], attributes["y"]
    # Two names that the manual uses and the headers lack.
    print "    {\"PMIX_PROC_INFO\", PMIX_PROC_INFO_KEY, PMIX_BOOL, PMIX_BOOL},"
    print "    {\"PMIX_ALLOC_REQUEST_ID\", PMIX_ALLOC_REQ_ID, PMIX_STRING, PMIX_STRING},\n};"
    print "const size_t attribute_count = COUNT_OF(attribute_table);"
    print "const char *const variant_keys[] = {" variants "NULL};"
}
