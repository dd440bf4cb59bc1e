// Gets a cache folder into a usable state, whatever it was left in: new, damaged, or written by a release
// that named its files after their content.
#pragma once

#include "base/files.hpp"

namespace judge {

/// Makes the folders that store.hpp lists, and takes the shared lock. Throws Fault.
Fd open_cache_folder(const fs::path& folder);

/// The cache's secret. If it is missing or damaged, a new one is made, and all older entries are out of
/// reach.
std::string read_or_make_secret(const fs::path& folder, const fs::path& scratch);

}  // namespace judge
