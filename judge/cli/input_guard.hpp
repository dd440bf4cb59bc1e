// No output flag overwrites an input. A command lists what it reads, and asks before it does any slow work.
#pragma once

#include <sys/types.h>

#include <set>

#include "cli/command.hpp"
#include "model/problem.hpp"

namespace judge::cli {

class InputGuard {
public:
    /// A file, or a folder with all that is in it. An empty path is nothing.
    void protect(const fs::path& path);
    /// Its folder or archive, and each file that it names.
    void protect(const Problem& problem);

    /// Throws UserError if --json, --junit, --html or --gradescope names an input, or two of them name one
    /// file. A report that an earlier run left in an input's folder may be replaced.
    void check_reports(const Arguments& arguments) const;

    /// Whether the path is a file that is known to be read, and not just one in such a folder.
    bool is_read(const fs::path& path) const;

private:
    bool is_in_protected_folder(const fs::path& path) const;

    using FileIdentity = std::pair<dev_t, ino_t>;  ///< The same through any link.

    std::set<FileIdentity> files_;
    std::vector<fs::path> folders_;
};

/// For a command with a PROBLEM: protects that, and any CANDIDATE or --programs.
InputGuard guard_inputs(const Arguments& arguments, const Problem& problem);

/// For a flag that names an input.
UserError overwriting(const std::string& option, const fs::path& path);

}  // namespace judge::cli
