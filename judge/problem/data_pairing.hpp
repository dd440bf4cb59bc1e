// Pairs inputs with answers by their paths alone. It never guesses: an answer that would fit several inputs
// equally well goes to none of them.
#pragma once

#include <string>
#include <vector>

namespace judge {

/// Its files are named by the paths that were given.
struct PairedCase {
    std::string name;  ///< An X.in is called X. Any other gets a name that no other case has.
    std::string input;
    std::vector<std::string> answers;  ///< None if it has no partner.
};

struct Pairing {
    std::vector<PairedCase> cases;  ///< In the natural order of their names.
    std::vector<std::string> lone_answers;
};

/// `paths` start at the problem's folder. Those that look like no case's data are left out.
Pairing pair_data_files(const std::vector<std::string>& paths);

}  // namespace judge
