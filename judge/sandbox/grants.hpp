// Which parts of the file system a program may read.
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

/// Makes a list for Command::readable: links come with their targets, and a folder that holds one of the
/// `secrets` gives way to its other entries.
std::vector<std::string> resolve_grants(const std::vector<fs::path>& wanted,
                                        const std::vector<fs::path>& secrets);

}  // namespace judge
