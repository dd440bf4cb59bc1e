// For `judge doctor`: tries the machine's protections and languages with real programs.
#pragma once

#include "session/session.hpp"

namespace judge {

struct Finding {
    /// `absent` is something that the machine lacks, and that the judge can do without.
    enum class State { holds, fails, absent };

    std::string subject;
    State state;
    std::string detail{};
    std::string remedy{};
};

/// One finding a protection, or a single one that says why the tier is unavailable.
std::vector<Finding> examine_tier(Tier tier, const fs::path& scratch);

/// One finding for each language that has a sample program.
std::vector<Finding> examine_languages(Session& session);

}  // namespace judge
