// The lock file: hashes of a problem's data, committed in place of the data.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// NAME.lock beside NAME.yaml, or judge.lock in a package's folder. Empty for an archive.
fs::path lock_file_of(const Problem& problem);

/// Replaces the file whole, or not at all.
void write_lock(const fs::path& file, const std::vector<TestCase>& cases);

/// A line for each case that differs. Throws UserError if the file cannot be read.
std::vector<std::string> compare_with_lock(const fs::path& file, const std::vector<TestCase>& cases);

}  // namespace judge
