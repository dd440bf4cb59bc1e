// Runs numbered tasks on several threads. It knows nothing of judging, so that its tests can run under
// ThreadSanitizer in seconds.
#pragma once

#include <functional>

namespace judge {

/// `thread` is below the number of threads, and no two calls at once get the same.
using PoolTask = std::function<void(size_t thread, size_t index)>;

/// Calls `task` for each index below `count`, started in order, and `on_done` after each with the number that
/// have ended, one call at a time. Thread 0 is the caller's. After an exception no more start, and that of
/// the lowest index is rethrown. Ctrl-C throws Interrupted.
void run_in_parallel(size_t count, size_t threads, const PoolTask& task,
                     const std::function<void(size_t done)>& on_done = {});

/// The cores that this process may run on.
size_t usable_cores();

}  // namespace judge
