/* Starts the ranks that are Python: ../../python.md says what they share, and when. */
#ifndef SIM_PROGRAM_PRELOAD_PYTHON_START_H
#define SIM_PROGRAM_PRELOAD_PYTHON_START_H

/* Once, before program_note_main. It does nothing unless this process was started as Python. */
void python_start_prepare(void);

#endif
