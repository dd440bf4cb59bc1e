// The part of `judge merge` that joins shards of `judge verify`.
#pragma once

#include "base/files.hpp"
#include "cli/command.hpp"

namespace judge::cli {

/// `shards` are in order. Returns the exit status.
int merge_verifications(const Arguments& arguments, const std::vector<fs::path>& shards);

}  // namespace judge::cli
