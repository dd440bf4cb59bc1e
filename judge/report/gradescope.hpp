// What Gradescope shows to one student. It holds nothing of a hidden case.
#pragma once

#include "model/class_results.hpp"

namespace judge {

/// Gradescope's results.json. Hidden groups show only once grades are published, and then only their scores.
std::string gradescope_results(const ClassResults& results, const StudentRecord& student);

}  // namespace judge
