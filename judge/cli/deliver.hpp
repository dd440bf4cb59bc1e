// The end of `grade` and of `merge`: the gradebook, the grading folder, and what the teacher should know.
#pragma once

#include "cli/command.hpp"
#include "roster/gradebook.hpp"
#include "storage/ledger.hpp"

namespace judge::cli {

Option encoding_option();
Options gradebook_options();
std::optional<GradebookRequest> read_gradebook_request(const Arguments& arguments);

/// Writes the grading folder and any other reports, prints the summary, and returns the exit status.
int deliver_grades(const Arguments& arguments, ClassResults results,
                   const std::optional<Gradebook>& gradebook, Ledger& ledger);

}  // namespace judge::cli
