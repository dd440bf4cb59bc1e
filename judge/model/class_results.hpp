// A graded class, as reports and gradebooks see it.
#pragma once

#include "model/result.hpp"

namespace judge {

/// What became of one file of the download.
struct FileNote {
    enum class Fate { judged, ignored, flagged };
    std::string path;
    Fate fate = Fate::ignored;
    std::string reason{};
    /// The problem that it might answer after all. It is flagged if the judged program is not accepted.
    std::optional<size_t> rival_for{};
};

inline constexpr std::array<std::string_view, 3> fate_names{"judged", "ignored", "flagged"};

struct StudentIdentity {
    std::string name{};
    std::string id{};             ///< The platform's, if it has one.
    std::string key{};            ///< Unique in the class, and usable as a file name.
    std::string moodle_folder{};  ///< What Moodle called the submission.
    bool late = false;
};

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
    std::vector<std::string> flags(const StudentRecord& student) const;
    bool has_judge_error() const;
};

}  // namespace judge
