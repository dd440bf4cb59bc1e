// What the judge and its helper say to each other, one message a datagram.
#pragma once

#include <array>
#include <cstdint>

#include "base/units.hpp"

namespace judge {

enum class Tier : uint8_t { namespaces, landlock, off };

/// Why the sandbox ended a program.
enum class Stop : uint8_t { none, cpu, wall, memory, scratch, output, requested };

struct Resources {
    Duration cpu = 1s;
    Duration wall = 3s;  ///< Time spent waiting for a core does not count.
    Bytes memory = mebibytes(256);
    Bytes scratch = mebibytes(64);
    int processes = 1;
};

/// What happened to a program and all its children.
struct Usage {
    int wait_status = 0;
    int exec_error = 0;  ///< errno, if the program could not start.
    Stop stop = Stop::none;
    bool starved = false;             ///< It hit the wall limit after waiting long for a core.
    bool allocation_refused = false;  ///< It asked for more at once than the machine has.
    int refused_call = -1;            ///< The number of the first system call that was refused.
    Duration cpu{};
    Duration wall{};
    Duration starvation{};  ///< Time spent waiting for a core. Known only if it was stopped.
    Bytes memory;
};

namespace protocol {

inline constexpr int socket_descriptor = 3;
inline constexpr size_t largest_message = 131072;
inline constexpr int most_threads = 256;
inline constexpr int most_open_files = 256;
inline constexpr int most_scratch_files = 4096;

/// Followed by NUL-terminated strings: the working folder (empty for a private one), the arguments, the
/// environment and the readable paths. Carries descriptors for stdin, stdout and stderr.
/// A shorter message asks the helper to stop the running program.
struct Request {
    Resources resources;
    uint32_t arguments = 0;
    uint32_t variables = 0;
};

struct Reply {
    /// `running` is sent only for a program that may have children: at its start, and as its CPU time grows.
    enum class Kind : uint8_t { ready, running, finished, failed };
    Kind kind = Kind::ready;
    int process_group = 0;
    Usage usage{};
    std::array<char, 256> failure{};
};

}  // namespace protocol
}  // namespace judge
