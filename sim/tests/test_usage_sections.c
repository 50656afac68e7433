/* Bad input in the sections `process_sets` and `resource_usage`. */
#include "api/tests/unit.h"
#include "conformance/script/validation/vocabulary.h"
#include "sim/scenario/scenario.h"

#define SETS "jobs: [{namespace: app, ranks: 4}]\nprocess_sets: "
#define USAGE "jobs: [{namespace: app, ranks: 4}]\nresource_usage: "

TEST(bad_sets_and_figures_are_placed_and_explained)
{
    static const char *const rows[][2] = {
        {SETS "[{members: app}]", "name"},
        {SETS "[{name: s}]", "members"},
        {SETS "[{name: s, members: []}]", "process"},
        {SETS "[{name: 'a,b', members: app}]", "comma"},
        {SETS "[{name: s, members: apq}]", "\"app\""},
        {SETS "[{name: s, members: 'app:4'}]", "ranks 0 to 3"},
        {SETS "[{name: s, members: 'app:undef'}]", "special rank"},
        {SETS "[{name: s, members: ['app:2', app]}]", "app:2 is repeated"},
        {SETS "[{name: s, members: app}, {name: s, members: app}]", "\"s\" is repeated"},
        {USAGE "{proceses: []}", "\"processes\""},
        {USAGE "{processes: [{rss: 1MiB}]}", "\"of\""},
        {USAGE "{processes: [{of: app, rss: lots}]}", "lots"},
        {USAGE "{processes: [{of: app, percent_cpu: -1}]}", "from 0 to"},
        {USAGE "{processes: [{of: app, threads: 0}]}", "65535"},
        {USAGE "{processes: [{of: app}, {of: 'app:1'}]}", "app:1 is repeated"},
        {USAGE "{nodes: [{of: node2}]}", "\"node1\""},
        {USAGE "{nodes: [{of: node1}, {of: node1}]}", "\"node1\" is repeated"}};
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *error = NULL;
        scenarios_free(scenarios_parse("t", rows[i][0], &script_vocabulary, &error));
        bool holds = error && strstr(error, "t:2:") == error && strstr(error, rows[i][1]);
        if (!holds)
            print_error("%s\n  gave %s\n", rows[i][0], error ? error : "no error");
        wrong += !holds;
        free(error);
    }
    assert_int_equal(wrong, 0);
}
