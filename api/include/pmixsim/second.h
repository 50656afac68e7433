/* Every time and duration, virtual or real, is counted in microseconds. */
#ifndef PMIXSIM_SECOND_H
#define PMIXSIM_SECOND_H

enum { SECOND = 1000000 };

#endif
