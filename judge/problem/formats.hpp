// One reader a format, and what they share. Each adds its mistakes to `diagnostics`.
#pragma once

#include "model/problem.hpp"

namespace judge {

Problem read_judge_yaml(const Yaml& root, const fs::path& file, Diagnostics& diagnostics);
Problem read_plain_folder(const fs::path& folder, Diagnostics& diagnostics);
Problem read_kattis(const fs::path& folder, Diagnostics& diagnostics);
Problem read_hydro(const fs::path& folder, Diagnostics& diagnostics);
Problem read_luogu(const fs::path& folder, Diagnostics& diagnostics);

/// The folder that holds Hydro's config.yaml, or nothing.
std::optional<fs::path> hydro_data_folder(const fs::path& folder);

/// The .ans or else the .out beside an input file, in any letter case; or an empty path.
fs::path answer_beside(const fs::path& input);

/// The .in files at or below a folder, each with its answer, named by their paths. One without an answer is a
/// mistake.
std::vector<CaseSource> paired_cases(const fs::path& folder,
                                     const std::shared_ptr<const CaseSettings>& settings,
                                     Diagnostics& diagnostics);

CaseSource file_case(std::string name, const fs::path& input, const fs::path& answer,
                     std::shared_ptr<const CaseSettings> settings);

/// Reports a feature that could change verdicts, if the node is there.
void refuse(const Yaml& node, const std::string& feature);
/// The file or folder that a node names. Reports one that is missing.
fs::path existing_path(const Yaml& node, const fs::path& folder);

/// A file, or the files below a folder, named from there.
std::vector<NamedBlob> files_at(const fs::path& path);

}  // namespace judge
