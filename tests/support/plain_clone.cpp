#include <cstdarg>

#ifdef __SANITIZE_THREAD__
extern "C" int __clone(int (*start)(void*), void* stack, int flags, void* argument, ...);

// QProcess clones a child that shares our memory. ThreadSanitizer's own wrapper takes that for a fork, and from then on
// reports no race in this process either; so Qt gets the C library's function.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    void* pidfd = va_arg(rest, void*);
    va_end(rest);
    return __clone(start, stack, flags, argument, pidfd, nullptr, nullptr);
}
#endif
