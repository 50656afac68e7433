/* The sanitizers' options, as far as the simulator acts in their place. */
#ifndef SIM_PROGRAM_PRELOAD_SANITIZER_OPTIONS_H
#define SIM_PROGRAM_PRELOAD_SANITIZER_OPTIONS_H

/* The last value that the environment gives the option for ASan or LeakSanitizer, or else
 * `otherwise`. A truth is 1 or 0. */
int sanitizer_option(const char *name, int otherwise);
/* The same for UBSan. */
int undefined_behavior_option(const char *name, int otherwise);

#endif
