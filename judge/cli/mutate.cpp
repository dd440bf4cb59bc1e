#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/common.hpp"
#include "engine/hunt.hpp"
#include "grading/ledger.hpp"
#include "report/strength.hpp"

namespace judge::cli {
namespace {

std::optional<double> read_least_score(const Arguments& arguments) {
    if (!arguments.has("--min-score")) return std::nullopt;
    const std::string text = arguments.text("--min-score");
    const double number =
        parse_real(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0))).value_or(-1);
    if (number < 0 || number > 100)
        throw UserError(fmt::format("--min-score cannot be '{}'", text), "give a percentage, such as 95");
    return number <= 1 && !text.ends_with('%') ? 100 * number : number;
}

void add_programs(Hunt& hunt, Session& session, fs::path folder, const std::string& problem) {
    session.toolchain().hide(folder);
    if (fs::exists(Ledger::file_in(folder))) {
        const auto graded = list_folder(folder / "sources");
        folder = graded.size() == 1 ? graded[0] : folder / "sources" / problem;
    }
    const auto programs = list_folder(folder);
    if (programs.empty())
        throw UserError("there are no programs in " + folder.string(),
                        "name a folder with a file or folder for each program, or a grading folder");
    for (const auto& path : programs) hunt.add_program({.name = path, .path = path});
}

int mutate(const Arguments& arguments) {
    const Console console(arguments);
    const auto least_score = read_least_score(arguments);
    const Duration budget = arguments.duration("--time").value_or(120s);
    if (least_score && arguments.has("--programs"))
        throw UserError("--min-score is about mutants, and --programs makes none", "give one of the two");
    Session session(read_session_options(arguments));
    const auto suite =
        prepare_suite(session, load_problem_argument(arguments, session), Preparation::searches);
    const Problem& problem = suite->problem;
    if ((arguments.has("--harden") || arguments.has("--programs")) && !can_search(*suite))
        throw UserError("there is no way to make more inputs for " + problem.name,
                        "it needs an 'input:' description and a reference");

    Hunt hunt(session, *suite,
              static_cast<uint64_t>(arguments.integer("--seed", 0, std::numeric_limits<int64_t>::max(), 1)));
    if (arguments.has("--programs"))
        add_programs(hunt, session, arguments.text("--programs"), problem.name);
    else
        hunt.add_mutants();
    hunt.run(budget);
    Strength strength = hunt.strength();
    console.print(format_strength(strength, console.style(), arguments.has("--verbose")));

    const auto is_missed = [](const Suspect& suspect) { return suspect.fate == Suspect::Fate::missed; };
    const bool wrong_program = std::any_of(strength.programs.begin(), strength.programs.end(), is_missed);
    const bool any_missed =
        wrong_program || std::any_of(strength.mutants.begin(), strength.mutants.end(), is_missed);
    if (any_missed && arguments.has("--harden")) {
        strength.added_cases = add_cases(problem, "hardened", hunt.hardening_cases());
        console.print(
            printable(fmt::format("Added {} to {} that catch all that was missed. Review them: {}\n",
                                  count_of(strength.added_cases.size(), "case"), problem.origin.file.string(),
                                  join(strength.added_cases, ", "))));
    } else if (any_missed) {
        console.print("--harden adds cases that catch what was missed.\n");
    }
    write_report(arguments, "--json", [&] { return strength_json(strength, to_string(session.tier())); });

    const bool too_weak = least_score && strength.score().value_or(0) < *least_score;
    if (too_weak)
        console.print(
            console.style().bad(fmt::format("The score is below the required {:g}%.", *least_score)) + "\n");
    return too_weak || (wrong_program && !arguments.has("--harden")) ? exit_failed : exit_ok;
}

}  // namespace

Subcommand mutate_command() {
    return {
        "mutate", "Measure how many plausible bugs the cases catch, and add cases that catch more",
        "judge mutate my-problem --harden",
        Options{problem_argument(),
                {"--harden", "", "Add small cases that catch what was missed, to the problem's judge.yaml"},
                {"--programs", "DIR",
                 "Try these programs in place of mutants: a folder of them, or a grading folder"},
                {"--min-score", "PERCENT", "Fail below this score, as in 95 or 0.95"},
                {"--time", "TIME", "The time budget (default: 2min)"},
                {"--seed", "N", "Chooses the sequence of inputs (default: 1)"},
                {"-v,--verbose", "", "List every mutant"}} +
            limit_options() + report_options({"--json"}) + session_options(),
        mutate};
}

}  // namespace judge::cli
