// Which files a program can reach: what it was granted, to read, and its own folder, to do as it likes.
// There is one implementation a tier. None lets a program find what an earlier one left.
#pragma once

#include <memory>

#include "sandbox/helper/call.hpp"
#include "sandbox/helper/channel.hpp"

namespace judge::helper {

inline constexpr std::array device_files = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};

/// A job's folders.
struct Place {
    std::string working;     ///< As the program sees it.
    std::string temporary;   ///< Likewise.
    std::string on_disk;     ///< Where the helper must watch its size; empty if the kernel bounds it.
    bool is_marked = false;  ///< is_clean() tells the truth about `on_disk`.
};

class Confinement {
public:
    virtual ~Confinement() = default;
    /// Makes ready for the next program. Throws if the machine refuses.
    virtual Place prepare(const Job& job) = 0;
    /// Runs in the child before exec, in the helper's memory: it must not allocate. Sets errno on failure.
    virtual bool enter() const noexcept = 0;
    /// Nothing unless the call concerns files, and this tier has a safe way to serve it.
    virtual std::optional<Answer> serve(const Call& call, const Job& job, const Place& place) = 0;
};

// `scratch` is an empty folder that belongs to this helper. These throw if the machine lacks the tier.

/// Returns in a new process, which is pid 1 of its namespaces.
std::unique_ptr<Confinement> confine_with_namespaces(const std::string& scratch);
std::unique_ptr<Confinement> confine_with_landlock(const std::string& scratch);
std::unique_ptr<Confinement> leave_unconfined(const std::string& scratch);

/// The job's own folder, or else `scratch`, emptied.
Place place_on_disk(const Job& job, const std::string& scratch);

}  // namespace judge::helper
