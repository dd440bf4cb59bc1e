// Cases that no description lists: inputs and answers on disk, paired by their names. A file that looks like
// data and is not used is always named, as a mistake or in a note.
#pragma once

#include "problem/reading.hpp"

namespace judge {

/// The .ans or else the .out beside an input file, in lower case, upper case or with a capital; or an empty
/// path.
fs::path answer_beside(const fs::path& input);

/// Whether some input among `files`, which lie at or below `folder`, has an answer.
bool holds_a_case(const fs::path& folder, const std::vector<fs::path>& files);

/// The inputs at or below a folder, each with its answer and the problem's default settings. An input with no
/// answer is a mistake. An answer with no input goes to the problem's notes.
std::vector<CaseSource> paired_cases(const fs::path& folder, Problem& problem, Diagnostics& diagnostics);

}  // namespace judge
