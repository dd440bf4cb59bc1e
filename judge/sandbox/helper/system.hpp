#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/fd.hpp"
#include "sandbox/protocol.hpp"

namespace judge::helper {

/// Throws std::system_error if a system call's result is negative.
long checked(long result, const std::string& action);

/// A small file's start, or "" if it cannot be read.
std::string read_small_file(const std::string& path);

/// Calls `visit` with each name in the folder at `path`, which is relative to `parent`.
void for_each_entry(int parent, const std::string& path,
                    const std::function<void(int folder, const char* name)>& visit);

/// One request from the judge.
struct Job {
    Resources resources;
    std::string folder;
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    std::vector<std::string> readable;
    std::array<Fd, 3> streams;
};

}  // namespace judge::helper
