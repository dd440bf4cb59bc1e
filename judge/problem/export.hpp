// Packages for other judges.
#pragma once

#include "model/problem.hpp"

namespace judge {

struct Exportable {
    const Problem& problem;
    const std::vector<TestCase>& cases;
    /// A program's files, with the local headers and modules that it uses. The first is where it starts.
    std::function<std::vector<NamedBlob>(const ProgramSource&)> files_of;

    /// Those of one group.
    std::vector<const TestCase*> cases_of(size_t group) const;
    /// Whether a group is scored in a way that only legacy Kattis packages have.
    bool has_legacy_scoring() const;
    bool any_case(const std::function<bool(const CaseSettings&)>& holds) const;
};

struct Package {
    std::vector<NamedBlob> files;
    std::vector<std::string> losses;  ///< What could not be carried over.

    void add(std::string name, std::string text) {
        files.push_back({std::move(name), Blob(std::move(text))});
    }
    void add_below(const std::string& folder, const std::vector<NamedBlob>& more);
    void lose_if(bool is_lost, const std::string& what);
};

// Each throws UserError if the package could not judge at all.
Package export_kattis(const Exportable& source);
Package export_hydro(const Exportable& source);
Package export_luogu(const Exportable& source);
/// `runtime` is the judge's own files, and `launcher` the command that starts it from their folder.
Package export_gradescope(const Exportable& source, const std::vector<NamedBlob>& runtime,
                          const std::string& launcher);

/// Lists what no other judge's format has room for.
void lose_common_features(const Exportable& source, Package& package);
/// ["a", "b"]
std::string yaml_list(const std::vector<std::string>& words);

}  // namespace judge
