// A graded class, as reports and gradebooks see it.
#pragma once

#include "model/file_note.hpp"
#include "model/result.hpp"
#include "model/student.hpp"

namespace judge {

/// One student's work on one problem.
struct Entry {
    /// Shared by identical programs. SKIP if there is no program; without a score if the teacher must look.
    std::shared_ptr<const SubmissionResult> result{};
    std::vector<NamedBlob> sources{};
    std::optional<Exact> manual_score{};

    std::optional<Exact> score() const { return manual_score ? manual_score : result->score; }
};

struct StudentRecord : StudentIdentity {
    std::vector<FileNote> files{};
    std::vector<Entry> entries{};  ///< One a problem.
    std::optional<Exact> manual_total{};
};

struct AssignedProblem {
    std::string name;
    std::string title;
    Exact weight = 1;
    Exact max_score{};
};

struct ClassResults {
    std::string title;
    std::string sandbox;
    std::string platform;
    Exact late_penalty;  ///< The fraction that a late student loses.
    std::vector<AssignedProblem> problems;
    std::vector<StudentRecord> students;
    std::vector<FileNote> stray_files;  ///< Those that belong to no student.

    Exact max_total() const;
    /// Nothing if a score is missing and no override stands in.
    std::optional<Exact> total(const StudentRecord& student) const;
    /// What the teacher should look at.
    std::vector<std::string> flags(const StudentRecord& student,
                                   std::string (*words)(const FileReason&)) const;
    bool has_judge_error() const;
};

}  // namespace judge
