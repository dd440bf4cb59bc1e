// Lays a --names pattern over a download. The folders that wrap a download cannot be told from a first step
// of the pattern by their names, so each depth is tried, and the one that tells most people apart is taken.
#pragma once

#include "roster/listing.hpp"
#include "roster/name_pattern.hpp"

namespace judge {

struct PatternFit {
    std::string root{};             ///< The wrapping folders, with a final slash.
    std::set<std::string> names{};  ///< Of those who have a source or an archive.
    size_t people = 0;              ///< The same, with namesakes apart and without such as "src".
    size_t surely_people = 0;       ///< And without such as "lab1".
    size_t files = 0;               ///< Sources and archives that match.
    size_t peoples_files = 0;       ///< Those of them that are the people's.

    bool is_better_than(const PatternFit& other) const;
};

/// `top` is the download's listing.
PatternFit fit_pattern(const NamePattern& pattern, const Download& download, const Folder& top,
                       const RosterRules& rules);

/// A few of the download's paths below `root`, from as many entries as can be, for a message.
std::string sample_paths(const Download& download, const std::string& root, const RosterRules& rules);

/// For a message: the flag with the pattern that fits best, and whom it finds. Empty if none fits.
std::string suggest_names(const std::vector<std::string>& patterns, const Download& download,
                          const RosterRules& rules);

}  // namespace judge
