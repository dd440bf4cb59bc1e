#pragma once

#include <memory>

#include "sandbox/helper/system.hpp"

namespace judge::helper {

inline constexpr std::array device_files = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};

/// A job's folders.
struct Place {
    std::string working;    ///< As the program sees it.
    std::string temporary;  ///< Likewise.
    std::string on_disk;    ///< Where the helper must watch its size; empty if the kernel bounds it.
};

/// Decides which files a program can reach. One implementation a tier.
class Confinement {
public:
    virtual ~Confinement() = default;
    virtual Place prepare(const Job& job) = 0;
    /// Runs in the child before exec, in the helper's memory: it must not allocate. Sets errno on failure.
    virtual bool enter() const noexcept = 0;
};

// `scratch` is an empty folder that belongs to this helper.

/// Returns in a new process, which is pid 1 of its namespaces.
std::unique_ptr<Confinement> confine_with_namespaces(const std::string& scratch);
std::unique_ptr<Confinement> confine_with_landlock(const std::string& scratch);

/// The job's own folder, or else `scratch`, emptied.
Place place_on_disk(const Job& job, const std::string& scratch);

}  // namespace judge::helper
