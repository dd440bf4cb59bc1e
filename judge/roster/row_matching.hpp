// Whose each row of a gradebook is. Where the evidence conflicts a row is nobody's, so that no one gets
// another's grade.
#pragma once

#include "model/class_results.hpp"
#include "roster/sheet.hpp"

namespace judge {

/// For each of the sheet's rows, one of `results.students`, or null.
std::vector<const StudentRecord*> owners_of_rows(const Sheet& sheet, const ClassResults& results);

}  // namespace judge
