# Makes the source of a verb or a C case fit for a program that is linked with the library under
# test, and has only one process. pieces/ has the names that this brings in.

BEGIN {
    chain = "([a-z_]+->|step_executor_current\\(\\)->)*"
    unreleased = "[Rr]egex2|inheritance_string|flow_control"
}

# Replaces each match, and notes by how much that moves the rest of the line to the left.
function replace(pattern, text) {
    while (match($0, pattern))
        splice(text)
}

function splice(text) {
    moved_from[++moves] = RSTART + RLENGTH - 1
    moved_by[moves] = RLENGTH - length(text)
    $0 = substr($0, 1, RSTART - 1) text substr($0, RSTART + RLENGTH)
}

# A line that was aligned with one that has been shortened moves with it.
function realign(    i, indent) {
    indent = match($0, /[^ ]/) - 1
    for (i = 1; i <= moves; i++)
        if (indent >= moved_from[i])
            indent -= moved_by[i]
    if (moves && indent >= 0)
        $0 = sprintf("%" indent "s%s", "", substr($0, RSTART))
}

# A function's address that is taken only to see whether the library has the function.
function is_tested(before, after) {
    return after !~ /^[(#]/ && before !~ /\? $/ && (before ~ /(!|if \(|&& )$/ || after ~ /^( &&| \?|$)/)
}

function call_directly(    name) {
    while (match($0, chain "api->[A-Za-z0-9_]+")) {
        name = substr($0, RSTART, RLENGTH)
        sub(/.*->/, "", name)
        splice(is_tested(substr($0, 1, RSTART - 1), substr($0, RSTART + RLENGTH)) ? "HAS(" name ")" : name)
    }
}

/^ *const (pmix_api_t \*api|process_ops_t \*ops)( = .*)?;$/ || /->api = act->api;$/ { next }
/^ *NEEDS\(/ && $0 !~ unreleased { next }

# The table of types is generated, so it must be declared where that can be seen.
/^ +extern const type_t type_table/ { next }
/^} type_t;/ { $0 = $0 "\n\nextern const type_t type_table[];" }

# The library under test has these.
/^[a-z].*[ *]PMIx_[A-Za-z_]*\(/, /^}$/ { next }

# Of a row, only the way from the verb's name to its function is left.
/^VERB\(/, /\);$/ {
    row = row $0
    if (/\);$/) {
        split(row, field, /[(,] */)
        print "#define verb_" field[2] " " (field[3] ~ unreleased ? "(HAS(" field[3] ") ? " field[4] " : lacking)" : field[4])
        row = ""
    }
    next
}

/^PROBE\(/ { $0 = "void probe_" substr($0, 7, length($0) - 7) "(act_t *act)" }

FILENAME ~ /helper\/executor\.c$/ && /^static .*[ *](set_environment|identify|variable)\(/ {
    sub(/^static /, "")
    sub(/[a-z_]+\(/, "executor_&")
}

# A part of the process is a static variable.
/static const part_kind_t .*sizeof/ {
    split($0, word, /part_kind_t | = \{sizeof\(|\)/)
    sub(/const part_kind_t.*/, word[3] " " (word[2] == "kind" ? "kept" : word[2]) ";")
}

match($0, /parts_get\([^,]*, &[a-z_]+\)/) {
    part = substr($0, RSTART, RLENGTH - 1)
    sub(/.*, /, "", part)
    splice(part == "&kind" ? "&kept" : part)
}

/->violation = "/ { sub(chain "violation = ", "observe_complaint(NULL, "); sub(/;$/, ");") }

{
    realign()
    replace("MODULE_HAS\\(act->api->module_layout, [a-z0-9_]+\\)", "true")
    replace("const pmix_api_t \\*api, |act->api, ", "")
    replace("\\.api = act->api", "0")
    call_directly()
    replace(chain "(ops->files|frees_results)|pending_executor\\(cbdata\\)->frees_results", "false")
    replace(chain "ops->folder", "get_current_dir_name")
    replace(chain "ops->", "executor_")
    replace("act->executor->profile", "CASE_PROFILE")
    replace("probe_keep\\(act, ", "calloc(1, ")
    if (!/^(void|char) \*mem_/) {
        replace("mem_array\\(", "calloc(")
        replace("mem_block\\(", "malloc(")
        replace("mem_resize\\(", "realloc(")
    }
    print
    if (/[;{}] *\\?$/)
        moves = 0
}
