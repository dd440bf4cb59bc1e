#pragma once

#include "cli/common.hpp"

namespace judge::cli {

/// `judge merge`, for shards of `judge verify`.
int merge_verifications(const Arguments& arguments, const std::vector<fs::path>& shards);

}  // namespace judge::cli
