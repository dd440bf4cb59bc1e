// Turns Ctrl-C and its like into an exception, thrown only where the code asks. A second one ends the judge
// at once.
#pragma once

namespace judge {

/// Thrown after Ctrl-C, so that destructors end processes and remove partial files.
/// Not a std::exception: nothing may mistake it for a fault and report JE.
struct Interrupted {
    int signal;
};

/// Call once, before any thread exists.
void watch_signals();
/// Becomes readable on SIGINT, SIGTERM or SIGHUP. -1 before watch_signals().
int interrupt_descriptor();
void throw_if_interrupted();
/// How often the judge has been continued after a stop (Ctrl-Z), which spoils wall-clock times.
int resume_count();

}  // namespace judge
