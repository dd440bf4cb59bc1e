// Compiles ahead the standard headers that many programs start with. A program gets such a header only if its
// source begins with exactly those includes, under the same flags, so it cannot change what compiles.
#pragma once

#include <mutex>

#include "cache/store.hpp"
#include "runner/runner.hpp"
#include "toolchain/program.hpp"

namespace judge {

/// The name of such a header, in its build.
inline const std::string precompiled_header = "leading.h";

/// The standard headers that a program of one unit includes before anything else, as lines of source; or "".
std::string leading_includes(const Sources& sources);

/// Safe to share between threads.
class PrecompiledHeaders {
public:
    explicit PrecompiledHeaders(Store& store) : store_(store) {}

    /// Announces builds to come.
    void expect(const Program& program, size_t copies);

    /// The header for the program, after building it if enough programs are expected to use it. Nothing if
    /// there is none, as while another thread builds it.
    std::optional<Keyed<Build>> header_for(const Program& program, Runner& runner);

private:
    enum class State { unknown, wanted, unavailable, ready };
    struct Header {
        State state = State::unknown;
        size_t expected_uses = 0;
    };

    /// Whether this thread should now build it.
    bool claim(const Key& key);
    void set_state(const Key& key, State state);

    Store& store_;
    std::mutex mutex_;
    std::map<Key, Header> headers_;
};

}  // namespace judge
