/* Draws the plan of a generated case. Its number and the profile fix it. */
#ifndef CONFORMANCE_GENERATE_DRAW_H
#define CONFORMANCE_GENERATE_DRAW_H

#include "conformance/generate/model/plan.h"

/* The model takes each of its actions, and at least three of its steps check data or a wait. */
void plan_draw(plan_t *plan, uint64_t number, profile_t profile);

#endif
