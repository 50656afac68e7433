/* Pieces of the shell commands that these tests run. $LIBRARY is the path of a real libpmix. */
#ifndef CONFORMANCE_TESTS_REAL_COMMANDS_H
#define CONFORMANCE_TESTS_REAL_COMMANDS_H

#include "conformance/tests/support/shell.h"

#define PMIXSIM "timeout -k 5 60 pmixsim "
#define LAUNCH "$PWD/conformance/tests/real/programs/launch"
#define CLIENT "$BUILD/tests/real/client"
#define FAULTY "$BUILD/tests/real/libfaulty.so"

/* Writes $T/NAME, which can be run. */
#define FILE_OF(name, text) "cat >$T/" name " <<'END'\n" text "\nEND\nchmod +x $T/" name "; "

/* Two ranks exchange a value, in $T/exchange.yaml. */
#define EXCHANGE(nodes)                                                                            \
    FILE_OF("exchange.yaml",                                                                       \
            "nodes: ['" nodes "']\njobs: [{namespace: app, ranks: 2}]\nsteps:\n"                   \
            "- put: {key: k, value: 'from ${rank}'}\n- commit: {}\n"                               \
            "- fence: {info: {collect_data: true}}\n"                                              \
            "- {get: {key: k, proc: 'app:${next}'}, expect: {value: 'from ${next}'}}")

#endif
