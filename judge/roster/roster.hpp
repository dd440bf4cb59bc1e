// Whose each file of a download is. Every file gets a note, two people never become one student, and a broken
// or hostile upload affects nobody else. A roster holds no open file.
//
// The steps: listing (the paths as a tree), layout (whose each path is), intake (each file's content and
// note), people (who is one student).
#pragma once

#include "model/file_note.hpp"
#include "model/student.hpp"
#include "roster/download.hpp"
#include "roster/rules.hpp"

namespace judge {

struct SubmittedFile {
    FileNote note{};
    /// The student's own path for it, in which an archive counts as a folder. Empty for a platform's receipt,
    /// and for a note about the student rather than a file.
    std::string name{};
    std::optional<Blob> content{};  ///< Only of what may be part of a program.
    bool is_executable = false;
    std::string attempt{};  ///< YYYYMMDDhhmmss, if the download tells.
    std::string upload{};   ///< Canvas's attachment id, which grows with time.
};

struct Student : StudentIdentity {
    std::string submitted_at{};  ///< The latest attempt.
    std::vector<SubmittedFile> files{};
};

struct Roster {
    std::string platform;           ///< One of platform_names(); "plain" with a pattern for names.
    std::vector<Student> students;  ///< In order of name.
    std::vector<FileNote> stray_files;
    std::vector<std::string> notices;  ///< Sentences for the teacher. They quote names as they are.
};

/// Throws UserError if the layout is in doubt, the download is damaged, or it holds no student.
Roster read_roster(const Download& download, const RosterRules& rules);

}  // namespace judge
