// Turns a course site's download into students and their files. Nothing is unpacked to disk under its own
// name.
#pragma once

#include <functional>

#include "model/class_results.hpp"
#include "roster/names.hpp"

namespace judge {

struct SubmittedFile {
    FileNote note;
    std::string name{};             ///< The student's own path for it. An archive counts as a folder.
    std::optional<Blob> content{};  ///< Only of what may be part of a program.
    bool is_executable = false;
    std::string attempt{};
    std::string upload{};
};

struct Student : StudentIdentity {
    std::string submitted_at{};  ///< YYYYMMDDhhmmss, if the download tells.
    std::vector<SubmittedFile> files{};
};

struct Download {
    Platform platform = Platform::plain;
    std::vector<Student> students;  ///< In order of name.
    std::vector<FileNote> stray_files;
};

struct DownloadRules {
    std::function<bool(const fs::path&)> is_source;
    std::vector<std::string> problem_names{};  ///< Folded.
    bool keeps_executables = false;
    std::string encoding{};
    fs::path scratch{};
    fs::path skipped_folder{};  ///< Our own output, in case it lies within the download.
};

/// Throws UserError if the download as a whole cannot be read.
Download read_download(const fs::path& path, const DownloadRules& rules);

}  // namespace judge
