// Cases that no description lists: inputs and answers, paired by the names of their files.
#pragma once

#include "problem/reading.hpp"

namespace judge {

/// The .ans or else the .out beside an input file, in any letter case; or an empty path.
fs::path answer_beside(const fs::path& input);

/// Whether some input among `files`, which lie at or below `folder`, has an answer.
bool holds_a_case(const fs::path& folder, const std::vector<fs::path>& files);

/// The .in files at or below a folder, each with its answer and the problem's default settings, named by
/// their paths. One without an answer is a mistake.
std::vector<CaseSource> paired_cases(const fs::path& folder, Problem& problem, Diagnostics& diagnostics);

}  // namespace judge
