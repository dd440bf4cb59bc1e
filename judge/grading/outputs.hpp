// The files of a grading folder. A kill at any moment leaves each of them, and each folder, whole: old or
// new.
#pragma once

#include "model/class_results.hpp"

namespace judge {

/// Throws UserError if writing the outputs there could replace something of the user's.
void check_output_folder(const fs::path& folder, const std::vector<fs::path>& inputs);

/// `gradebook` is the teacher's, filled in, if they gave one.
void write_outputs(const fs::path& folder, const ClassResults& results,
                   const std::optional<std::string>& gradebook);

}  // namespace judge
