// What programs inherit from the helper. It must be the same whoever started the judge, and from whatever
// shell. All of it is set once, so that it costs a case nothing.
#pragma once

#include <sys/resource.h>

namespace judge::helper {

using ResourceKind = decltype(RLIMIT_CPU);

/// Moves the judge's socket from standard input to its own descriptor, closes all others, resets signals and
/// the umask, and lifts the soft resource limits to the hard ones. Call it first.
void reset_process();

/// As reset_process() found it. Makes no system call.
rlim_t inherited_hard_limit(ResourceKind resource) noexcept;

/// Whether the machine has address randomisation off for everyone. Call it before /proc is replaced.
bool machine_fixes_addresses();

/// Turns address randomisation off for programs, so that one that reads an unset variable reads the same
/// each time. Returns false where that is refused. Call it once the helper's capabilities are final.
bool fix_addresses();

}  // namespace judge::helper
