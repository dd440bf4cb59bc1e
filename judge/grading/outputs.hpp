// The files of a grading folder.
#pragma once

#include "model/class_results.hpp"
#include "roster/gradebook.hpp"

namespace judge {

/// Throws UserError if writing the outputs there could replace something of the user's.
void check_output_folder(const fs::path& folder, const std::vector<fs::path>& inputs);

/// Each file, and each of feedback/ and sources/, is replaced whole.
void write_outputs(const fs::path& folder, const ClassResults& results,
                   const std::optional<FilledGradebook>& gradebook);

}  // namespace judge
