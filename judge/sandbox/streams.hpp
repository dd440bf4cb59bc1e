// The judge's ends of a program's standard streams.
#pragma once

#include <poll.h>

#include <span>

#include "sandbox/sandbox.hpp"

namespace judge {

struct Pipe {
    /// Only the end that the judge keeps is non-blocking.
    enum class Judge { reads, writes };
    explicit Pipe(Judge side);
    /// What can be read at once, in a buffer that the thread's next call reuses. Empty if there is nothing.
    std::string_view read_some();

    Fd reading;
    Fd writing;
    bool ended = false;  ///< Every writer has closed it.
};

/// Adds to a result's standard error, keeping its start and its end.
void append_errors(RunResult& result, std::string_view bytes);

/// A copy in memory that nobody can change, open at its start.
Fd sealed_copy(const Blob& input);

/// poll() that throws Interrupted on Ctrl-C. The first event is reserved for that. A negative time is for
/// ever.
void wait_for(std::span<pollfd> events, std::chrono::milliseconds timeout);

}  // namespace judge
