// The first step of grading: who is in the class, who is late, and whose grade the teacher has set by hand.
// It is a pure function of the roster and the assignment.
#pragma once

#include "model/assignment.hpp"
#include "roster/roster.hpp"

namespace judge {

struct Enrolled {
    Student student{};
    std::optional<Exact> manual_total{};
    std::vector<std::optional<Exact>> manual_scores{};  ///< One a problem.
};

/// The students in their order, and then those who have an override and no submission.
/// Throws UserError if a line of the assignment names several students, or a late student is unknown.
std::vector<Enrolled> enrol(std::vector<Student> students, const Assignment& assignment);

/// A sentence for each of the assignment's settings that this download gives nothing to work on.
std::vector<std::string> idle_settings(const Assignment& assignment, const Roster& roster);

}  // namespace judge
