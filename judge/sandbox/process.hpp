// Unconfined processes that the judge itself relies on: its helper, a toolchain's locator, sbatch.
// Nothing that a student or a setter wrote is started from here.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

/// The judge's helper process, with `socket` as its standard input. The destructor waits for its end.
class HelperProcess {
public:
    /// Throws Fault if the program cannot start.
    HelperProcess(const fs::path& program, const std::vector<std::string>& arguments, int socket);
    ~HelperProcess();

private:
    struct Handle;
    std::unique_ptr<Handle> handle_;
};

struct ToolOutput {
    bool succeeded = false;  ///< It exited with 0.
    std::string text;
};

/// Runs a program by its path in the user's environment, and collects its standard output.
/// Throws Fault if it cannot start.
ToolOutput run_tool(const fs::path& program, const std::vector<std::string>& arguments, bool show_errors);

/// Every program of that name on the PATH, in order, as absolute paths.
std::vector<fs::path> search_path(const std::string& name);

}  // namespace judge
