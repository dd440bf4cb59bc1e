// Tries the machine's protections and languages for real.
#pragma once

#include "engine/session.hpp"

namespace judge {

struct Finding {
    enum class State { holds, fails, absent };
    std::string subject;
    State state;
    std::string detail{};
    std::string remedy{};
};

/// One finding a protection, or a single one that says why the tier is unavailable.
std::vector<Finding> examine_tier(Tier tier, const fs::path& scratch);
std::vector<Finding> examine_languages(Session& session);

}  // namespace judge
