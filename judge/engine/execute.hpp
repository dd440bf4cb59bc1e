// Runs a program on a case, however the problem passes its input and output.
#pragma once

#include "engine/session.hpp"

namespace judge {

/// If there are `files`, makes a folder that holds them and points the command at it.
std::unique_ptr<TemporaryFolder> prepare_folder(Worker& worker, const std::vector<NamedBlob>& files,
                                                Command& command, bool even_if_empty = false);

/// The result's output is the problem's output file, if it names one.
RunResult execute(Worker& worker, const Problem& problem, Command command, const TestCase& test,
                  const Blob& input, bool alone);

/// A file that a confined program may have written, or nothing. It stays readable after its folder is gone.
std::optional<Blob> take_file(const fs::path& path);

}  // namespace judge
