/* Functions whose state would be shared by all ranks, or that would act on the one real process.
 * Few programs call them. */
#include "sim/program/preload/state/state.h"

#include <unistd.h>
#include <wordexp.h>

/* By the symbol alone, since the arguments do not matter. */
#define REFUSED_SYMBOL(name)                                                                       \
    STAND_IN long refused_##name(void) __asm__(#name);                                             \
    long refused_##name(void)                                                                      \
    {                                                                                              \
        INTERCEPT(intercept, #name);                                                               \
        if (intercept.thread)                                                                      \
            rank_refuse("calls " #name);                                                           \
        return fail_with(ENOSYS);                                                                  \
    }

/* Walks over a database, and lookups that keep their entry. */
REFUSED_SYMBOL(getservent)
REFUSED_SYMBOL(getservent_r)
REFUSED_SYMBOL(getprotoent)
REFUSED_SYMBOL(getprotoent_r)
REFUSED_SYMBOL(getnetent)
REFUSED_SYMBOL(getnetent_r)
REFUSED_SYMBOL(getnetbyname)
REFUSED_SYMBOL(getnetbyaddr)
REFUSED_SYMBOL(getrpcent)
REFUSED_SYMBOL(getrpcent_r)
REFUSED_SYMBOL(getrpcbyname)
REFUSED_SYMBOL(getrpcbynumber)
REFUSED_SYMBOL(getspent)
REFUSED_SYMBOL(getspent_r)
REFUSED_SYMBOL(getspnam)
REFUSED_SYMBOL(fgetspent)
REFUSED_SYMBOL(sgetspent)
REFUSED_SYMBOL(getsgent)
REFUSED_SYMBOL(getsgent_r)
REFUSED_SYMBOL(getsgnam)
REFUSED_SYMBOL(fgetsgent)
REFUSED_SYMBOL(sgetsgent)
REFUSED_SYMBOL(getaliasent)
REFUSED_SYMBOL(getaliasent_r)
REFUSED_SYMBOL(getaliasbyname)
REFUSED_SYMBOL(getnetgrent)
REFUSED_SYMBOL(getnetgrent_r)
REFUSED_SYMBOL(getfsent)
REFUSED_SYMBOL(getfsfile)
REFUSED_SYMBOL(getfsspec)
REFUSED_SYMBOL(getttyent)
REFUSED_SYMBOL(getttynam)
REFUSED_SYMBOL(getusershell)
REFUSED_SYMBOL(getutent)
REFUSED_SYMBOL(getutent_r)
REFUSED_SYMBOL(getutid)
REFUSED_SYMBOL(getutid_r)
REFUSED_SYMBOL(getutline)
REFUSED_SYMBOL(getutline_r)
REFUSED_SYMBOL(getutxent)
REFUSED_SYMBOL(getutxid)
REFUSED_SYMBOL(getutxline)
REFUSED_SYMBOL(pututline)
REFUSED_SYMBOL(pututxline)
REFUSED_SYMBOL(getpass)

/* Other state of the C library's. */
REFUSED_SYMBOL(re_comp)
REFUSED_SYMBOL(re_set_syntax)
REFUSED_SYMBOL(addseverity)
REFUSED_SYMBOL(mcheck)
REFUSED_SYMBOL(mcheck_pedantic)
REFUSED_SYMBOL(brk)
REFUSED_SYMBOL(utmpname)
REFUSED_SYMBOL(utmpxname)
REFUSED_SYMBOL(vlimit)

/* The old ways to handle and block signals. */
REFUSED_SYMBOL(sigblock)
REFUSED_SYMBOL(sigsetmask)
REFUSED_SYMBOL(siggetmask)
REFUSED_SYMBOL(sighold)
REFUSED_SYMBOL(sigrelse)
REFUSED_SYMBOL(sigignore)
REFUSED_SYMBOL(sigset)
REFUSED_SYMBOL(sigstack)
REFUSED_SYMBOL(sigpause)
REFUSED_SYMBOL(__xpg_sigpause)

/* Further processes, and the real one's view of the machine. */
REFUSED_SYMBOL(_Fork)
REFUSED_SYMBOL(clone)
REFUSED_SYMBOL(forkpty)
REFUSED_SYMBOL(pidfd_spawn)
REFUSED_SYMBOL(pidfd_spawnp)
REFUSED_SYMBOL(fexecve)
REFUSED_SYMBOL(execveat)
REFUSED_SYMBOL(chroot)
REFUSED_SYMBOL(pivot_root)
REFUSED_SYMBOL(unshare)
REFUSED_SYMBOL(setns)
REFUSED_SYMBOL(capset)
REFUSED_SYMBOL(acct)
REFUSED_SYMBOL(lckpwdf)

/* The end of the heap may be another rank's memory. */
STAND_IN void *sbrk(intptr_t increment)
{
    FOR_RANK(sbrk, increment);
    if (increment < 0)
        rank_refuse("shrinks the heap with sbrk");
    return REAL(sbrk)(increment);
}

/* The command itself splits PMIXSIM_OPTIONS with it. */
REFUSED(int, wordexp, (text, words, flags), const char *text, wordexp_t *words, int flags)
