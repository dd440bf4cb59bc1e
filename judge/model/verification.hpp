// What `judge verify` and `judge mutate` find out about a problem.
#pragma once

#include <algorithm>

#include "model/result.hpp"

namespace judge {

struct Check {
    /// From best to worst. `invalid` is a wrong description, and `error` a fault of the machine.
    enum class Status { passed, skipped, warning, failed, invalid, error };

    std::string name;
    Status status = Status::passed;
    Diagnostic detail{};
};

inline constexpr std::array<std::string_view, 6> check_status_names{"passed", "skipped", "warning",
                                                                    "failed", "invalid", "error"};

struct Verification {
    std::string path;
    std::vector<Check> checks{};

    size_t count(Check::Status status) const {
        return static_cast<size_t>(std::count_if(checks.begin(), checks.end(),
                                                 [&](const Check& check) { return check.status == status; }));
    }
    Check::Status worst() const {
        Check::Status worst = Check::Status::passed;
        for (const Check& check : checks) worst = std::max(worst, check.status);
        return worst == Check::Status::skipped ? Check::Status::passed : worst;
    }
};

/// A program that the cases should reject if it is wrong: a mutant, or somebody's solution.
struct Suspect {
    enum class Fate { not_tried, not_compiled, caught, missed, no_difference };

    std::string program;
    std::string kind{};  ///< Of the fault. Empty for a program as its author wrote it.
    size_t line = 0;
    std::string before{};
    std::string after{};

    Fate fate = Fate::not_tried;
    std::string caught_by{};
    bool same_binary = false;  ///< It compiles to what the original does, which proves it equivalent.
    size_t inputs_searched = 0;
    std::optional<Counterexample> proof{};

    /// It passes the cases, and nothing was done to find out whether it should.
    bool is_unexamined() const { return fate == Fate::no_difference && !same_binary && inputs_searched == 0; }
};

inline constexpr std::array<std::string_view, 5> suspect_fate_names{"not_tried", "not_compiled", "caught",
                                                                    "missed", "no_difference"};

struct Strength {
    std::string problem;
    std::vector<Suspect> mutants{};
    std::vector<Suspect> programs{};
    std::vector<std::string> notes{};
    std::vector<std::string> added_cases{};

    /// The percentage of mutants caught, among those that are wrong or unexamined. Nothing if there are none.
    std::optional<double> score() const {
        double caught = 0;
        double passed = 0;
        for (const Suspect& mutant : mutants) {
            caught += mutant.fate == Suspect::Fate::caught ? 1 : 0;
            passed += mutant.fate == Suspect::Fate::missed || mutant.is_unexamined() ? 1 : 0;
        }
        return caught + passed == 0 ? std::nullopt : std::optional(100 * caught / (caught + passed));
    }
};

}  // namespace judge
