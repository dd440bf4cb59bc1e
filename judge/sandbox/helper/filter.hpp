// The seccomp filter. It is installed once, on the helper itself, and every program inherits it. A call is
// allowed, answered at once, or left waiting for the Referee.
//
// The helper cannot answer its own calls. Any that the filter does not allow must go through privileged(),
// or the helper waits for ever.
#pragma once

#include <sys/syscall.h>

#include <cstdint>

#include "base/fd.hpp"
#include "sandbox/protocol.hpp"

namespace judge::helper {

/// Returns the descriptor on which calls wait for an answer. Throws if the machine refuses.
Fd install_filter(Tier tier);

/// A random number that only the helper knows. A call that carries it in a spare argument passes the filter.
uint64_t filter_pass();

/// Makes a call of up to five arguments that the filter would not let a program make.
template <typename A = long, typename B = long, typename C = long, typename D = long, typename E = long>
long privileged(long number, A a = 0, B b = 0, C c = 0, D d = 0, E e = 0) {
    return ::syscall(number, a, b, c, d, e, filter_pass());
}

}  // namespace judge::helper
