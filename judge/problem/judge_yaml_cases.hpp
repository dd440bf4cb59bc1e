// The `groups:` and `cases:` of judge.yaml, and the settings that may stand at any level.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// The keys of read_settings(), plus `more`.
std::vector<std::string_view> with_settings_keys(std::vector<std::string_view> more);

/// `inherited`, changed by whatever the node states.
std::shared_ptr<const CaseSettings> read_settings(const Yaml& node,
                                                  const std::shared_ptr<const CaseSettings>& inherited,
                                                  const fs::path& folder);

/// Requires the rest of the problem to be read.
std::vector<Group> read_groups(const Yaml& root, const Problem& problem);

}  // namespace judge
