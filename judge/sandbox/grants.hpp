// Which parts of the file system a program may read. A list that is made here leads to no secret, however
// the secret lies among what was asked for.
#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

/// The parts of an installation prefix that its programs need. Never the prefix whole: it may be a home
/// folder.
std::vector<fs::path> prefix_grants(const fs::path& prefix);

/// What any dynamically linked program needs.
std::vector<fs::path> system_grants();

/// Makes a sorted list for Command::readable, in which no path is below another. Links come with their
/// targets, what does not exist is left out, and a folder that holds a secret gives way to its other entries.
/// All paths must be absolute, and the `secrets` canonical.
std::vector<std::string> resolve_grants(const std::vector<fs::path>& wanted,
                                        const std::vector<fs::path>& secrets);

}  // namespace judge
