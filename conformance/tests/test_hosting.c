/* What our server chooses, where the documents leave it a choice, under a scenario's own host. */
#include "conformance/tests/support/simulate.h"

#define JOBS                                                                                       \
    "jobs: [{namespace: h, ranks: 2, init: false}, {namespace: c, ranks: 2, init: false}]\n"
#define SERVE(more)                                                                                \
    JOBS "steps:\n- {by: h, server_init: {module: {}, info: {hostname: 'n${rank}', server_rank: "  \
         "'${rank}'" more "}}}\n"
#define H0(step) "- {by: 'h:0', " step "}\n"
#define H1(step) "- {by: 'h:1', " step "}\n"
#define C0(step) "- {by: 'c:0', " step "}\n"
#define FORK                                                                                       \
    H0("server_setup_fork: 'c:0', save: {env: value}") C0("environment: '${env}'") C0("init: {}")
#define REGISTER(info)                                                                             \
    H0("server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: 'n0,n1', ranks: '0;1', "        \
       "info: " info "}")
#define START(info) REGISTER(info) H0("server_register_client: 'c:0'") FORK
#define GIVES(key, proc, info, expect)                                                             \
    C0("get: {key: " key ", proc: " proc ", info: {" info "}}, expect: " expect)
#define X "{nspace: x, rank: '*'}"

TEST(a_server_takes_the_singleton_that_it_was_started_for)
{
    assert_passes(SERVE(", singleton: c.0") FORK C0("fence: {}")
                      GIVES("PMIX_JOB_SIZE", "'c:*'", "", "{value: 1}"));
    assert_passes(JOBS
                  "rows: [{name: c}, {name: c.}, {name: .0}, {name: c.x}, {name: c.4294967295}]\n"
                  "steps: [{server_init: {info: {singleton: '${name}'}}, expect: BAD_PARAM}]\n");
}

TEST(a_client_cannot_also_start_a_server)
{
    assert_passes("jobs: [{namespace: a}]\nsteps: [{server_init: {}, expect: INIT}]\n");
}

TEST(the_environment_follows_the_resources_and_then_the_job)
{
    assert_passes(
        SERVE(", server_tmpdir: /t") H0("server_register_resources: {info: [{set_envar: {envar: A, "
                                        "value: all}}, {set_envar: {envar: B, value: all}}]}")
            REGISTER("[{set_envar: {envar: A, value: job}}, {add_envar: {envar: B, value: job}}, "
                     "{add_envar: {envar: C, value: job}},"
                     " {prepend_envar: {envar: P, value: a, separator: ':'}}, {append_envar: "
                     "{envar: P, value: z, separator: ';'}},"
                     " {append_envar: {envar: Q, value: z, separator: ':'}}, {unset_envar: U}, "
                     "{unset_envar: V}]")
                H0("server_setup_fork: {proc: 'c:0', env: \"U=1\\nP=m\"}, expect: {missing: [U], "
                   "values: {A: job, B: all, C: job, P: 'a:m;z', Q: z, PMIX_SERVER_TMPDIR: /t}}"));
}

#define FABRIC(id, more) "{alloc_fabric_id: " id ", alloc_fabric_type: tcp, " more "}"
#define SET_UP(nspace, info, expect)                                                               \
    H0("server_setup_application: {nspace: " nspace                                                \
       ", nodes: 'n0,n1', ranks: '0;1-2,3', info: " info                                           \
       "}, save: {setup: values.data}, expect: " expect)

TEST(fabric_allocations_do_not_overlap_until_their_job_has_gone)
{
    assert_passes(
        SERVE("") SET_UP("x", "{alloc_fabric: " FABRIC("a.net", "alloc_fabric_endpts: 2") "}",
                         "{values: {a.net: {a.net: 32768-32773, alloc_fabric_type: tcp}}}")
            SET_UP(
                "y",
                FABRIC("b.net", "alloc_fabric_endpts_node: 4, alloc_fabric_sec_key: {bool: true}"),
                "{values: {b.net: {b.net: 32774-32777, alloc_fabric_sec_key: {type: "
                "byte_object}}}}") H0("server_register_nspace: {nspace: x}")
                H0("server_deregister_nspace: x")
                    SET_UP("z", FABRIC("c.net", "alloc_fabric_endpts: 3"),
                           "{values: {c.net: {c.net: 32778-32786}}}")
                        SET_UP("c", FABRIC("d.net", "alloc_fabric_endpts: 1"),
                               "{values: {d.net: {d.net: 32768-32770}}}") START("{}")
                            H0("server_setup_local_support: {nspace: c, data: '${setup}'}")
                                GIVES("d.net", "'c:*'", "", "{values: {d.net: 32768-32770}}"));
}

TEST(a_setup_that_cannot_be_made_says_why)
{
    assert_passes(
        SERVE("") SET_UP("x", FABRIC("a.net", "alloc_fabric_endpts: 20000"), "OUT_OF_RESOURCE")
            SET_UP("x", "{alloc_fabric: {alloc_fabric_endpts: 1}}", "BAD_PARAM") SET_UP(
                "x", "{alloc_fabric_qos: gold}, required: [alloc_fabric_qos]", "NOT_SUPPORTED")
                H0("server_setup_application: {nspace: x, ranks: '0;x'}, expect: BAD_PARAM")
                    H0("server_setup_local_support: x, expect: NOT_FOUND"));
}

TEST(setup_forwards_the_named_variables_when_it_is_asked_to)
{
    assert_passes(
        SERVE("") H0("environment: \"PMIXSIM_FORWARD=A,MISSING\\nA=1\\nB=2\"")
            SET_UP("c", "{setup_app_nonenvars: true, alloc_fabric_sec_key: {bool: true}}",
                   "{missing: [set_envar], values: {alloc_fabric_sec_key: {type: byte_object}}}")
                SET_UP("c", "{setup_app_envars: true, alloc_fabric_sec_key: {bool: true}}",
                       "{value: {count: 1}}") H1("server_register_nspace: {nspace: c}")
                    H1("server_setup_local_support: {nspace: c, data: '${setup}'}")
                        H1("server_setup_fork: 'c:1', expect: {values: {A: '1'}, missing: [B]}"));
}

TEST(an_inventory_has_the_devices_and_a_gateway_adds_what_was_delivered)
{
    assert_passes(
        "devices: [{name: ib0, type: network}]\n" SERVE(", server_gateway: true") H1(
            "server_register_resources: {info: {node_info_array: {hostname: n1, avail_phys_memory: "
            "7}}}") H1("server_collect_inventory: {}, save: {inventory: values.data}, expect: "
                       "{value: [{node_info_array: {hostname: n1, avail_phys_memory: 7, "
                       "fabric_device: {fabric_device_name: ib0}}}]}")
            H0("server_deliver_inventory: {data: '${inventory}'}")
                H0("server_collect_inventory: {}, expect: {value: {count: 2}}")
                    H0("server_collect_inventory: {directives: {hostname: n1}}, expect: {value: "
                       "[{node_info_array: {hostname: n1}}]}")
                        H0("server_collect_inventory: {directives: {hostname: n2}}, expect: "
                           "{missing: [node_info_array]}")
                            H0("server_collect_inventory: {directives: {nodeid: 4}}, expect: "
                               "{value: [{node_info_array: {hostname: n0, nodeid: 4}}]}")
                                START("{}") GIVES("PMIX_FABRIC_DEVICE", "'c:*'", "hostname: n1",
                                                  "{values: {fabric_device_name: ib0}}"));
    assert_passes(
        SERVE("") H0("server_deliver_inventory: {info: {hostname: n1, avail_phys_memory: 7}}")
            H0("server_collect_inventory: {}, expect: {value: [{node_info_array: {hostname: n0}}]}")
                H0("server_collect_inventory: {directives: {a.b: c}, required: [a.b]}, expect: "
                   "NOT_SUPPORTED") H0("server_deliver_inventory: {directives: {a.b: c}, required: "
                                       "[a.b]}, expect: NOT_SUPPORTED"));
}

TEST(a_job_that_one_server_has_packed_is_known_to_another)
{
    assert_passes(
        "nodes: [{name: 'node[1-2]'}]\n" SERVE("") H1(
            "server_register_nspace: {nspace: x, nodes: 'a,b', ranks: '0;1', info: {jobid: j, "
            "proc_info_array: {rank: 1, global_rank: 9}}}")
            H1("server_collect_job_info: {procs: [" X
               "]}, save: {x: values.data}") "- {by: node1, server_collect_job_info: {procs: "
                                             "['h:0']}, save: {h: values.data}}\n" START("{}") H0(
                                                 "server_register_resources: {info: "
                                                 "[{group_job_info: '${x}'}, {group_job_info: "
                                                 "'${h}'}]}") GIVES("PMIX_JOBID", X, "",
                                                                    "{value: j}")
                                                 GIVES("PMIX_HOSTNAME", "{nspace: x, rank: 1}", "",
                                                       "{value: b}") GIVES("PMIX_GLOBAL_RANK",
                                                                           "{nspace: x, rank: 1}",
                                                                           "", "{value: 9}")
                                                     GIVES("PMIX_HOSTNAME", "'h:1'", "",
                                                           "{value: node2}") GIVES("PMIX_APP_SIZE",
                                                                                   "'h:1'", "",
                                                                                   "{value: 2}")
                                                         H0("server_register_resources: {info: "
                                                            "{group_job_info: '0x0102'}}, "
                                                            "expect: ANY_ERROR")
                                                             H0("server_register_resources: "
                                                                "{info: {group_job_info: {string: "
                                                                "x}}}, expect: BAD_PARAM"));
}

TEST(group_information_is_read_with_its_context_id)
{
    assert_passes(SERVE("") START("{}") H0(
        "server_register_resources: {info: {group_context_id: 3, group_info_array: "
        "{group_info: {procid: 'c:1', a.k: v}}, group_endpt_data: {info: {procid: "
        "'c:1', data_scope: remote, a.e: w}}}}")
                      C0("get: {key: a.k, proc: 'c:1', qualifiers: {PMIX_GROUP_CONTEXT_ID: 3}}, "
                         "expect: {value: v}") GIVES("a.e", "'c:1'", "", "{value: w}")
                          H0("server_register_resources: {info: {group_endpt_data: {info: {a.e: "
                             "w}}}}, expect: BAD_PARAM"));
}

TEST(resources_reach_a_running_job_and_an_emptied_entry_leaves_it)
{
    assert_passes(
        SERVE("") START("{}") H0("server_register_resources: {info: {a.rack: r, node_info_array: "
                                 "{hostname: far, nodeid: 8, fabric_device: {device_id: d}}}}")
            C0("get: {proc: 'c:*'}, expect: {values: {a.rack: r}}")
                GIVES("PMIX_FABRIC_DEVICE", "'c:*'", "hostname: far", "SUCCESS")
                    H0("server_deregister_resources: {info: {node_info_array: {device_id: d}}}")
                        GIVES("PMIX_HOSTNAME", "'c:*'", "nodeid: 8, node_info: true", "NOT_FOUND")
                            H0("server_register_resources: {info: {proc_info_array: {a.k: v}}}, "
                               "expect: BAD_PARAM"));
}

TEST(lone_entries_and_other_jobs_are_found_in_their_realms)
{
    assert_passes(
        SERVE("") START(
            "{univ_size: 9, wdir: /w, node_size: 6, node_info_array: {hostname: spare, "
            "node_size: 0}, session_info_array: {job_info_array: {nspace: x, jobid: j}}}")
            GIVES("PMIX_UNIV_SIZE", "'c:*'", "session_info: true", "{value: 9}")
                GIVES("PMIX_WDIR", "'c:*'", "app_info: true, appnum: 0", "{value: /w}")
                    GIVES("PMIX_WDIR", "'c:*'", "app_info: true, appnum: 1", "NOT_FOUND")
                        GIVES("PMIX_NODE_SIZE", "'c:*'", "node_info: true", "{value: 6}") GIVES(
                            "PMIX_NODE_SIZE", "'c:*'", "node_info: true, hostname: n1", "NOT_FOUND")
                            GIVES("PMIX_NODE_SIZE", "'c:*'", "node_info: true, hostname: spare",
                                  "{value: 0}") GIVES("PMIX_JOBID", X, "", "{value: j}")
                                C0("query_info: {keys: [univ_size, query_queue_list]}, expect: "
                                   "PARTIAL_SUCCESS"));
}

TEST(a_request_for_a_job_waits_for_its_registration)
{
    assert_passes(
        SERVE("") H0("server_dmodex_request: {proc: 'c:*', wait: false}")
            H0("await_upcall: {timeout: 1s}, expect: TIMEOUT") REGISTER("{}")
                H0("await_upcall: dmodex_response, expect: {values: {status: SUCCESS}}")
                    H0("server_dmodex_request: {proc: 'c:0', wait: false}") H0(
                        "server_deregister_nspace: c")
                        H0("await_upcall: dmodex_response, expect: {values: {status: NOT_FOUND}}"));
}

TEST(the_regex_verbs_show_the_short_forms)
{
    assert_passes(
        SERVE("") H0("generate_regex: 'node1,node2,node3', expect: {value: 'range:node[1-3]'}")
            H0("generate_ppn: '0;1', expect: {value: 'raw:0;1'}")
                H0("generate_regex2: 'node1,node2,node3', expect: {values: {type: range, bytes: "
                   "{contains: 'node[1-3]'}}}")
                    H0("parse_regex2: {type: range, bytes: 'n[09-10]'}, expect: {value: 'n09,n10'}")
                        H0("parse_regex2: {type: blob, bytes: n}, expect: NOT_SUPPORTED")
                            H0("generate_regex2: {input: n, info: {a.b: c}, required: [a.b]}, "
                               "expect: NOT_SUPPORTED")
                                H0("parse_regex2: {type: raw, bytes: n, info: {a.b: c}, required: "
                                   "[a.b]}, expect: NOT_SUPPORTED"));
}

static void assert_complains(const char *yaml, const char *words)
{
    char *problem = simulate_text(yaml, 0);
    assert_non_null(problem);
    assert_non_null(strstr(problem, words));
    free(problem);
}

TEST(a_module_that_cannot_be_played_is_reported)
{
    assert_complains(JOBS "steps: [{server_init: {module: {fense: SUCCESS}}}]\n", "slot \"fense\"");
    assert_complains(JOBS "steps: [{server_init: {module: {query: YES}}}]\n",
                     "unknown status \"YES\"");
    assert_passes(SERVE("") H0("answer_upcall: publish, expect: TIMEOUT"));
}

TEST(a_client_whose_host_dies_or_never_answers_is_not_left_unexplained)
{
#define HELD JOBS "steps:\n" H0("server_init: {module: {publish: SUCCESS}}") START("{}")
    assert_passes(HELD C0("publish: {data: {k: v}}, background: true, expect: UNREACH")
                      H0("await_upcall: publish") "- fault: {kill: 'h:0'}\n");
    assert_complains(HELD C0("publish: {data: {k: v}}"), "the host's answer to publish");
}

TEST(a_daemon_changes_what_its_running_clients_read)
{
    assert_passes(
        "jobs: [{namespace: c}]\nsteps:\n"
        "- {by: node1, server_register_resources: {info: {a.rack: r, cluster_id: hidden}}}\n" GIVES(
            "a.rack", "'c:*'", "", "{value: r}") GIVES("PMIX_CLUSTER_ID", "'c:*'",
                                                       "session_info: true", "{value: pmixsim}")
            GIVES("PMIX_CLUSTER_ID", "'c:*'", "",
                  "{value: pmixsim}") "- {by: node1, server_setup_local_support: {nspace: c, info: "
                                      "{a.rack: own}}}\n" GIVES("a.rack", "'c:*'", "",
                                                                "{value: own}") "- {by: node1, "
                                                                                "server_collect_"
                                                                                "inventory: {}, "
                                                                                "expect: {values: "
                                                                                "{node_info_array: "
                                                                                "{hostname: "
                                                                                "node1}}}}\n");
}
