// The paths of a download as a tree, from which its layout is told. Whatever can be nobody's is left out:
// hidden files, the litter of systems, and earlier gradings.
#pragma once

#include <map>
#include <set>

#include "roster/download.hpp"
#include "roster/rules.hpp"

namespace judge {

struct Folder {
    std::string title{};  ///< Its name; for the top, the download's. An archive's has no extension.
    std::string path{};   ///< With a final slash; empty for the top.
    std::map<std::string, Folder> folders{};
    std::set<std::string> files{};
    // Each of these is true at any depth.
    bool holds_work = false;     ///< A source or an archive.
    bool holds_program = false;  ///< One that has a problem's name, or "main".
    bool holds_repository = false;
    std::set<std::string> problems{};  ///< Those that files are named after, folded.

    size_t size() const { return folders.size() + files.size(); }
    /// The names of its files and folders. A folder's ends in a slash.
    std::vector<std::string> entries() const;
    /// Null if there is none. `below` starts at this folder, and is empty or ends in a slash.
    const Folder* find(std::string_view below) const;
};

/// What lies deeper than any layout reaches is not listed.
Folder list_download(const Download& download, const RosterRules& rules);

}  // namespace judge
