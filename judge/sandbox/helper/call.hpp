// A program's system call that the filter has left waiting, and the helper's answer to it.
//
// The call's registers are fixed, but the program can change its memory at any moment. So nothing that is
// read from there may be the reason why a call is safe. Either the kernel checks the call again, or the
// helper carries it out itself, on its own copy.
#pragma once

#include <linux/seccomp.h>

#include <cerrno>
#include <optional>
#include <string>

#include "base/fd.hpp"

namespace judge::helper {

struct Answer {
    enum class Kind : uint8_t {
        go_ahead,  ///< The kernel makes the call.
        done,      ///< The helper has made it, with success or not.
        refused,   ///< The sandbox forbids it, and the result will say so.
    };
    Kind kind = Kind::go_ahead;
    long value = 0;
    int error = 0;

    static Answer go_ahead() { return {}; }
    static Answer refusal(int reason = EPERM) { return {.kind = Kind::refused, .error = reason}; }
    static Answer failure(int reason) { return {.kind = Kind::done, .error = reason}; }
    /// Passes on what a call of the helper's has just returned, with errno.
    static Answer outcome(long result) {
        return result < 0 ? failure(errno) : Answer{.kind = Kind::done, .value = result};
    }
};

class Call {
public:
    /// For when the filter's descriptor is readable. Nothing if the caller has gone meanwhile.
    static std::optional<Call> receive(const Fd& listener);

    int number() const { return request_.data.nr; }
    /// The id of the calling thread.
    pid_t caller() const { return static_cast<pid_t>(request_.pid); }
    uint64_t argument(size_t index) const { return request_.data.args[index]; }
    int int_argument(size_t index) const { return static_cast<int>(argument(index)); }

    /// Copies from the caller's memory. Nothing if the address is bad, or the machine forbids looking.
    std::optional<std::string> path_at(uint64_t address) const;
    template <typename Value>
    std::optional<Value> value_at(uint64_t address) const {
        Value value{};
        if (read_memory(address, &value, sizeof value) != sizeof value) return std::nullopt;
        return value;
    }

    /// Gives the caller a descriptor of `file`, as the result of an open() with `flags`. If `file` is empty,
    /// the answer is errno.
    Answer lend(const Fd& file, int flags) const;
    /// Lets the caller go on. Call it once.
    void answer(const Answer& answer) const;

private:
    explicit Call(int listener) : listener_(listener) {}
    /// Returns how much it could read.
    size_t read_memory(uint64_t address, void* copy, size_t size) const;

    int listener_;
    seccomp_notif request_{};
};

}  // namespace judge::helper
