// Inputs and answers that the setter stored as files.
#pragma once

#include "cache/store.hpp"
#include "model/problem.hpp"

namespace judge {

/// Follows the newline policy, unless the case is compared by bytes. A large file is scanned and hashed only
/// when it has changed.
Blob load_case_file(Store& store, const fs::path& path, const CaseSettings& settings);

}  // namespace judge
