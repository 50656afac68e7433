/* How the harness tells the helper, through a launcher's command line, which program to become.
 * Each word has one of these prefixes, so a launcher takes none of them, such as ":", for its own.
 */
#ifndef CONFORMANCE_TARGETS_LINK_PROGRAM_WORDS_H
#define CONFORMANCE_TARGETS_LINK_PROGRAM_WORDS_H

#define HELPER_WDIR "wdir="
#define HELPER_ENV "env="
#define HELPER_ARG "arg="

#endif
