// The parts of the reader for Kattis, ICPC and DOMjudge packages, of the legacy version and of 2025-09.
// Each reports mistakes to the package's diagnostics, and refuses by name what could change a verdict.
#pragma once

#include "problem/reading.hpp"

namespace judge {

/// What problem.yaml's `type` says, or in the legacy version its `type` and `validation`.
struct KattisType {
    bool is_scored = false;
    bool validator_scores = false;
    bool has_custom_validator = false;
    bool is_interactive = false;
    bool is_multi_pass = false;
};

struct KattisPackage {
    fs::path folder;
    Diagnostics& diagnostics;
    bool is_legacy = true;
    KattisType type{};
    std::vector<std::string> validator_flags{};      ///< For the output validator, on every case.
    std::map<std::string, std::string> constants{};  ///< By "{{name}}".

    std::string with_constants(std::string text) const;
    /// With the constants filled in. Absent if the file is.
    Yaml yaml(const fs::path& file) const;
    /// A file or folder, with the constants filled in.
    ProgramSource program(const fs::path& path) const;
    void report(const fs::path& file, std::string message, std::string hint) const;
};

/// A folder's entries that the format does not ignore, in its order.
std::vector<fs::path> kattis_entries(const fs::path& folder);

/// Our name for one of the format's language codes.
std::string language_of_kattis(const std::string& code);

// In the order in which they must be called.

/// `limits` is that key of problem.yaml. DOMjudge's own files override it, and the title too.
void read_kattis_limits(const KattisPackage& package, const Yaml& limits, Problem& problem);
/// The validators, and the files of include/.
void read_kattis_programs(const KattisPackage& package, Problem& problem);
/// The groups, and the tests of the validators.
void read_kattis_data(const KattisPackage& package, Problem& problem);
void read_kattis_submissions(const KattisPackage& package, Problem& problem);

}  // namespace judge
