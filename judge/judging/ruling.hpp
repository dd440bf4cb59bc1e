// Reads what a checker or an interactor decided, in testlib's protocol or in Kattis's.
//
// A referee may quote the candidate, so its message alone never raises a score, and never shows a crash.
#pragma once

#include "judging/trial.hpp"
#include "model/cause.hpp"
#include "runner/runner.hpp"

namespace judge {

struct Ruling {
    Verdict verdict = Verdict::AC;
    Exact credit = 1;
    Cause cause{};
    std::optional<std::string> student_message{};
    std::optional<Blob> next_input{};  ///< For another pass.
};

/// What the candidate told the referee.
struct Said {
    Blob words{};
    bool is_whole = true;  ///< Of a dialogue, only the start is kept.
};

/// Where a Kattis referee leaves its messages and scores.
inline const std::string feedback_folder = "feedback/";
inline const std::string next_pass_file = feedback_folder + "nextpass.in";

/// The exit codes with which a referee does not reject.
std::vector<int> accepting_exits(Protocol protocol);

/// The verdict is AC or WA. Throws Fault, which says how, if the referee failed.
Ruling read_ruling(const Referee& referee, const Question& question, const Outcome& outcome,
                   const Said& said);

}  // namespace judge
