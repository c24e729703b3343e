#pragma once

#include <QtGlobal>

#include <thread>

namespace qs {

/// Destroys plain data. Freeing thousands of rows takes long enough to stall the window, so that gets a thread.
template <typename Data>
void discard(Data data, qsizetype rows)
{
    constexpr qsizetype mostFreedInPlace = 1000;
    if (rows > mostFreedInPlace)
        std::thread([gone = std::move(data)] {}).detach();
}

} // namespace qs
