// Unpacks a problem's archive. Nothing is written outside the folder, and size and count are bounded.
#pragma once

#include "base/files.hpp"

namespace judge {

/// Requires an empty folder. Throws UserError if the archive is damaged, too large, or leads out of itself.
void unpack_package(const fs::path& archive, const fs::path& folder);

}  // namespace judge
