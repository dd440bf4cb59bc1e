// Which problem of an assignment a student's file is named after.
#pragma once

#include "model/assignment.hpp"

namespace judge {

struct NamedPart {
    std::optional<size_t> part{};
    bool is_own = false;    ///< By the file's own name, and not a folder's.
    bool is_exact = false;  ///< That name is the problem's, and nothing more.
};

/// The one problem that a file's name, or else a folder's, is or mentions. None if there are several.
NamedPart part_named_by(const fs::path& path, const Assignment& assignment);

}  // namespace judge
