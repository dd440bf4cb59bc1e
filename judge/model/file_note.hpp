// What became of each file of a download, and why. Every file gets a note, so none is dropped in silence.
#pragma once

#include <optional>
#include <string>

#include "model/fact.hpp"

namespace judge {

/// A flagged file is one that the teacher should look at.
JUDGE_ENUM(FileFate, judged, ignored, flagged);

// clang-format off
JUDGE_ENUM(FileReasonKind,
           none,
           stored_text,  // From a release that stored words.
           // Found while reading the download.
           not_source,
           windows_executable,
           forbidden_executable,
           compiled_code,
           earlier_attempt,
           // Found while choosing what to judge.
           part_of_program);
// clang-format on

using FileReason = Fact<FileReasonKind>;

}  // namespace judge
