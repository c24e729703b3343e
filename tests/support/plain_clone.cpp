// Qt starts a process with a clone that shares this one's memory, and Clang's ThreadSanitizer takes that for a fork and
// aborts. This definition passes it straight to the C library.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <cstdarg>

using CloneFunction = int(int (*)(void*), void*, int, void*, ...);
extern "C" CloneFunction __clone;

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    void* parent = va_arg(rest, void*);
    void* storage = va_arg(rest, void*);
    void* child = va_arg(rest, void*);
    va_end(rest);
    return __clone(run, stack, flags, argument, parent, storage, child);
}

#endif
#endif
