/* The interface of ASan and LeakSanitizer. It is there if we are built with them, or if the program
 * that we run is. */
#ifndef SIM_ENGINE_ASAN_H
#define SIM_ENGINE_ASAN_H

#include <stddef.h>

#define OF_SANITIZER __attribute__((weak, visibility("default")))
#define UNDER_ASAN (__asan_unpoison_memory_region != NULL)

void __sanitizer_start_switch_fiber(void **fake_frames, const void *bottom,
                                    size_t size) OF_SANITIZER;
void __sanitizer_finish_switch_fiber(void *fake_frames, const void **bottom,
                                     size_t *size) OF_SANITIZER;
void __asan_unpoison_memory_region(const volatile void *start, size_t size) OF_SANITIZER;
void *__asan_get_current_fake_stack(void) OF_SANITIZER;
void *__asan_addr_is_in_fake_stack(void *fake_frames, void *address, void **start,
                                   void **end) OF_SANITIZER;
int __asan_report_present(void) OF_SANITIZER;
const char *__asan_get_report_description(void) OF_SANITIZER;
void __asan_set_error_report_callback(void (*callback)(const char *report)) OF_SANITIZER;
void __lsan_disable(void) OF_SANITIZER;
void __lsan_enable(void) OF_SANITIZER;
void __lsan_ignore_object(const void *block) OF_SANITIZER;
int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const void *block, size_t size),
                                              void (*freed)(const void *block)) OF_SANITIZER;

#endif
