/* Calls that would buffer a standard stream, whose FILE all ranks share. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/output.h"

STAND_IN int setvbuf(FILE *stream, char *buffer, int mode, size_t size)
{
    return output_is_lent(stream) ? 0 : REAL(setvbuf)(stream, buffer, mode, size);
}

STAND_IN void setbuffer(FILE *stream, char *buffer, size_t size)
{
    setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, size);
}

STAND_IN void setbuf(FILE *stream, char *buffer)
{
    setbuffer(stream, buffer, BUFSIZ);
}

STAND_IN void setlinebuf(FILE *stream)
{
    setvbuf(stream, NULL, _IOLBF, 0);
}

/* std::ios_base::sync_with_stdio, which would give C++'s streams buffers. */
STAND_IN bool _ZNSt8ios_base15sync_with_stdioEb(bool sync)
{
    return true;
}
