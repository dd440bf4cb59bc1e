// Decides which of a student's files make up the program for each problem. What is in doubt is flagged.
#pragma once

#include "grading/assignment.hpp"
#include "roster/roster.hpp"
#include "toolchain/language.hpp"

namespace judge {

/// One list of files a problem, with the entry first; empty where there is no program. Settles the fate of
/// each of the student's files. A program of one file is named alike for everyone, so that identical ones are
/// judged once.
std::vector<std::vector<NamedBlob>> select_programs(Student& student, const Assignment& assignment,
                                                    const LanguageTable& languages);

RosterRules download_rules(const Assignment& assignment, const LanguageTable& languages);

}  // namespace judge
