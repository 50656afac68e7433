#include "sim/program/preload/sanitizer/roots.h"

#include "sim/engine/asan.h"
#include "sim/program/preload/rank_thread.h"

#include <unwind.h>

/* Red zones are no obstacle to this. */
static void add_memory(bytes_t *roots, const void *start, size_t size)
{
    bytes_make_room(roots, size);
    globals_copy_bytes(roots->data + roots->size, start, size);
    roots->size += size;
}

/* To catch a use after return, ASan may keep a function's variables in a frame elsewhere. */
static void add_frames(void *context, stack_span_t used, void *fake_frames)
{
    bytes_t *roots = context;
    add_memory(roots, used.bottom, used.size);
    for (size_t at = 0; fake_frames && at < used.size; at += sizeof(void *)) {
        void *start, *end;
        if (__asan_addr_is_in_fake_stack(fake_frames, *(void **)(used.bottom + at), &start, &end))
            add_memory(roots, start, (size_t)((char *)end - (char *)start));
    }
}

static _Unwind_Reason_Code add_from_program(struct _Unwind_Context *frame, void *roots)
{
    /* DWARF's numbers for the registers that a call preserves. */
    static const int preserved[] = {3, 6, 12, 13, 14, 15};
    void *words[COUNT_OF(preserved)];
    /* NOLINTBEGIN(performance-no-int-to-ptr) */
    if (!image_has((const void *)_Unwind_GetIP(frame)))
        return _URC_NO_REASON;
    for (size_t i = 0; i < COUNT_OF(preserved); i++)
        words[i] = (void *)_Unwind_GetGR(frame, preserved[i]);
    char *pointer = (char *)_Unwind_GetCFA(frame);
    /* NOLINTEND(performance-no-int-to-ptr) */
    void *fake_frames = UNDER_ASAN ? __asan_get_current_fake_stack() : NULL;
    stack_span_t stack = rank_thread_stack(current_thread);
    add_frames(roots, (stack_span_t){(char *)words, sizeof(words)}, fake_frames);
    add_frames(roots, (stack_span_t){pointer, (size_t)(stack.bottom + stack.size - pointer)},
               fake_frames);
    return _URC_END_OF_STACK;
}

void roots_add_stacks(bytes_t *roots)
{
    _Unwind_Backtrace(add_from_program, roots);
    engine_each_suspended(the_world->engine, add_frames, roots);
}

int roots_hide_own_stack(int (*check)(void))
{
    /* Without ASan, it knows of no fiber. */
    if (!UNDER_ASAN)
        return check();
    static void *const empty[1];
    void *fake_frames;
    const void *bottom;
    size_t size;
    __sanitizer_start_switch_fiber(&fake_frames, (const void *)empty, sizeof(empty));
    __sanitizer_finish_switch_fiber(NULL, &bottom, &size);
    int result = check();
    __sanitizer_start_switch_fiber(NULL, bottom, size);
    __sanitizer_finish_switch_fiber(fake_frames, NULL, NULL);
    return result;
}
