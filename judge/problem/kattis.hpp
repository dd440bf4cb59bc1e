// The parts of the reader for Kattis and ICPC packages.
#pragma once

#include "problem/formats.hpp"

namespace judge {

struct KattisPackage {
    fs::path folder;
    Diagnostics& diagnostics;
    bool is_legacy = true;
    bool is_scored = false;
    bool validator_scores = false;
    std::map<std::string, std::string> constants{};  ///< By "{{name}}".

    std::string with_constants(std::string text) const;
    /// Absent if the file is.
    Yaml yaml(const fs::path& file) const;
    /// A file or folder, with the constants filled in.
    ProgramSource program(const fs::path& path) const;
    /// The entries that the format does not ignore, in its order.
    static std::vector<fs::path> entries(const fs::path& folder);
};

/// Our name for one of the format's language codes.
std::string language_of_kattis(const std::string& code);
/// `arguments` go to the output validator for every case.
void read_kattis_data(const KattisPackage& package, const std::vector<std::string>& arguments,
                      Problem& problem);
void read_kattis_submissions(const KattisPackage& package, Problem& problem);

}  // namespace judge
