/* Pieces of the shell commands that these tests run. $LIBRARY is the path of a real libpmix. */
#ifndef CONFORMANCE_TESTS_REAL_COMMANDS_H
#define CONFORMANCE_TESTS_REAL_COMMANDS_H

#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#define PMIXSIM "timeout -k 5 60 pmixsim "
#define LAUNCH "$PWD/conformance/tests/real/programs/launch"
#define CLIENT "$BUILD/tests/real/client"
#define FAULTY "$BUILD/tests/real/libfaulty.so"

/* Writes $T/NAME, which can be run. */
#define FILE_OF(name, text) "cat >$T/" name " <<'END'\n" text "\nEND\nchmod +x $T/" name "; "

/* Puts $T in place of each FOLDER in $T/s.yaml. */
#define FILL_IN_FOLDER "sed -i \"s|FOLDER|$T|\" $T/s.yaml; "

/* Two ranks on those nodes exchange a value, in $T/exchange.yaml. */
#define EXCHANGE(nodes)                                                                            \
    "sed 's/NODES/" nodes "/' conformance/tests/real/exchange.yaml >$T/exchange.yaml; "

#endif
