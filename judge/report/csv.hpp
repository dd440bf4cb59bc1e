// grades.csv: a row for each student. A grade that is in doubt is an empty cell, and the notes say why.
#pragma once

#include "model/class_results.hpp"

namespace judge {

/// For spreadsheets: UTF-8 with a byte order mark, CRLF, and no cell that could run as a formula.
std::string grades_csv(const ClassResults& results);

}  // namespace judge
