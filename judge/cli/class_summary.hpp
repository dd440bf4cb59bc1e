// The end of `grade` and `merge`.
#pragma once

#include "cli/common.hpp"
#include "grading/ledger.hpp"
#include "roster/gradebook.hpp"

namespace judge::cli {

Options gradebook_options();
std::optional<GradebookRequest> read_gradebook_request(const Arguments& arguments);

/// Writes the grading folder and any other reports, says what the teacher should know, and returns the exit
/// status.
int deliver_grades(const Arguments& arguments, const ClassResults& results,
                   const std::optional<Gradebook>& gradebook, Ledger& ledger);

}  // namespace judge::cli
