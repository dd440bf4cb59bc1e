#pragma once

#include "model/class_results.hpp"

namespace judge {

struct Assignment {
    struct Part {
        Problem problem;
        Exact weight = 1;
        std::vector<std::string> names{};  ///< Folded: what a student's file or folder for it may be called.
    };
    struct Override {
        Diagnostic origin;
        std::string student;
        std::string problem;  ///< Empty for the total.
        Exact score;
    };

    std::string title;
    std::vector<Part> parts;
    bool allows_executables = false;
    Duration counterexample_time = 2s;  ///< For each failing program; zero turns the search off.
    Exact late_penalty;
    std::string due;                      ///< YYYYMMDDhhmmss, or empty.
    std::vector<Override> late_students;  ///< Only `origin` and `student` are used.
    std::vector<Override> overrides;
};

/// A YAML file with `problems:`, a folder with an assignment.yaml, or any problem. Throws UserError.
Assignment load_assignment(const std::string& path_or_name, const fs::path& scratch);

/// Applies lateness and overrides to a whole class. Throws UserError if one names several students, or
/// a late student is unknown.
void apply_adjustments(const Assignment& assignment, ClassResults& results);

}  // namespace judge
