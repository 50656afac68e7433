/* Programs that are built with a sanitizer.
 *
 * The runtimes of ASan and LeakSanitizer are the process's allocator, so all ranks share them. Each
 * rank has its own copy of UBSan's. What any of them writes becomes the output of the rank that is
 * running, and where it would end the process it ends that rank, or else the run. */
#ifndef SIM_PROGRAM_PRELOAD_SANITIZER_SANITIZER_H
#define SIM_PROGRAM_PRELOAD_SANITIZER_SANITIZER_H

#include "sim/program/preload/rank.h"

/* At the start of a run. */
void sanitizers_open(void);
/* For a rank that has just been launched. It does nothing unless the process has a sanitizer. */
void sanitizers_follow(program_rank_t *rank);

#endif
