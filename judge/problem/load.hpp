// Finding and loading problems, whatever their format. Loading compiles and runs nothing.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// Loads a folder, YAML file or archive in any known format, or a bundled problem by name. An archive is
/// unpacked below `scratch`. Throws UserError with every mistake found.
Problem load_problem(const std::string& path_or_name, const fs::path& scratch);

/// Loads `text` as if it were the content of the judge.yaml at `file`. Throws as load_problem() does.
Problem load_yaml_text(std::string_view text, const fs::path& file);

/// Every problem at or below a path, in natural order. Bare data counts only if nothing there is described,
/// and is then one problem. Throws as locate_problem() does.
std::vector<fs::path> find_problems(const std::string& path_or_name);

/// The path itself if a problem can lie there, or else the bundled problem of that name. Throws as
/// find_bundled_problem() does.
fs::path locate_problem(const std::string& path_or_name);

fs::path bundled_problems_folder();

/// Throws UserError, which suggests a name.
fs::path find_bundled_problem(const std::string& name);

/// Changes the settings of every case, and the problem's defaults. Cases that shared theirs still do.
void edit_settings(Problem& problem, const std::function<void(CaseSettings&)>& edit);

}  // namespace judge
