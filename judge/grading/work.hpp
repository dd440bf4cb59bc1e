// The second step of grading: what could be judged of each student's files.
#pragma once

#include "grading/enrolment.hpp"
#include "model/class_results.hpp"
#include "selection/reading.hpp"
#include "session/session.hpp"

namespace judge {

struct StudentWork {
    StudentRecord record{};            ///< Its entries have no results or sources yet.
    std::vector<Readings> programs{};  ///< One a problem.
    std::string fault{};               ///< Why the files could not be sorted out, if the machine failed.
};

/// In the same order. Only the files that may be judged stay in memory.
std::vector<StudentWork> find_work(Session& session, std::vector<Enrolled> enrolled,
                                   const Assignment& assignment);

}  // namespace judge
