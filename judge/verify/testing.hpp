// For this module's unit tests: verifies a scripted problem, and finds its checks by name.
#pragma once

#include "prepare/testing.hpp"
#include "verify/verify.hpp"

namespace judge {

/// As in "failed: expected AC, got WA".
inline std::string outline_of(const Check& check) {
    return std::string(name_of(check.status)) + ": " + check.detail.message;
}

class VerifiedProblem : public ScriptedProblem {
protected:
    void verify(const std::string& yaml, bool update_lock = false) {
        package.add({{"judge.yaml", yaml}});
        bench.restart();
        verification = verify_problem(bench.session(), package.folder(), update_lock);
    }

    /// A line for each check of that name.
    std::string said_on(const std::string& name) const {
        Texts lines;
        for (const Check& check : verification.checks) {
            if (check.name == name) lines.push_back(outline_of(check));
        }
        return join(lines, "\n");
    }

    const std::string two_cases = "reference: sum.py\ncases: [input: 1 2, input: 3 4]\n";
    Verification verification;
};

}  // namespace judge
