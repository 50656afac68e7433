/* The first helper of a run to die of a signal leaves a file beside the link's socket. A frame
 * would not do, since the signal may have come in the middle of another.
 *
 * Its first line is the signal's number. Each other line is a frame of the stack, the innermost
 * first: the offset in its object in hexadecimal, the exported function or "-", and the object's
 * path or "-", with a space between them. */
#ifndef CONFORMANCE_TARGETS_LINK_CRASH_FILE_H
#define CONFORMANCE_TARGETS_LINK_CRASH_FILE_H

#define CRASH_FILE_SUFFIX ".crash"
#define CRASH_FILE_UNKNOWN "-"

enum { MAX_CRASH_FRAMES = 40 };

#endif
