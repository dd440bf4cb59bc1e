// Which of a student's files starts the program for one problem. Several rivals are never several chances: if
// the evidence does not leave one, nothing is judged.
#pragma once

#include "selection/code_file.hpp"

namespace judge {

struct Entries {
    /// One file. Under a driver, each file that has a part of what the driver calls.
    CodeFiles starts{};
    /// In place of `starts`, if the program could be any of these.
    CodeFiles rivals{};
    /// For the second look: a program that imports the start, or that the start imports. A scratch file may
    /// import the real work, and the real work may be called "test".
    const CodeFile* other_start = nullptr;
};

/// A program that loses only by its name is noted as a rival, to be flagged if the chosen one fails.
Entries find_entries(const std::vector<CodeFile>& all, size_t part, const Problem& problem);

}  // namespace judge
