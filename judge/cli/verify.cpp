#include "cli/verify.hpp"

#include <fmt/format.h>
#include <set>

#include <fstream>
#include <random>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/verify.hpp"
#include "grading/shard.hpp"
#include "problem/load.hpp"
#include "report/verification.hpp"

namespace judge::cli {
namespace {

constexpr const char* results_file = "verification.json";

bool is_on_github() {
    return environment("GITHUB_ACTIONS") == "true";
}

void show(const Console& console, const VerificationRun& run, const Verification& problem, bool every_check) {
    const std::string text = format_verification(run, problem, console.style(), every_check);
    if (!is_on_github() || !(contains(text, "::") || contains(text, "##["))) return console.print(text);
    // A program's words must not pass for workflow commands.
    std::random_device random;
    console.print(fmt::format("::stop-commands::{0}\n{1}::{0}::\n",
                              fmt::format("judge{:x}{:x}", random(), random()), text));
}

int deliver(const Arguments& arguments, const VerificationRun& run) {
    const Console console(arguments);
    console.print("\n" + summarize(run) + "\n");
    const auto junit = [&] { return junit_report(to_junit(run), run.sandbox); };
    write_report(arguments, "--json", [&] { return verification_json(run); });
    write_report(arguments, "--junit", junit);
    if (const fs::path out = arguments.text("--out"); !out.empty()) {
        write_atomically(out / results_file, verification_json(run));
        write_atomically(out / "junit.xml", junit());
    }
    if (const auto workspace = environment("GITHUB_WORKSPACE"); is_on_github())
        console.print(github_annotations(run, workspace.empty() ? "." : workspace));
    if (const auto summary = environment("GITHUB_STEP_SUMMARY"); !summary.empty())
        std::ofstream(summary, std::ios::app) << github_summary(run);

    Check::Status worst = Check::Status::passed;
    for (const Verification& problem : run.problems) worst = std::max(worst, problem.worst());
    return worst == Check::Status::error     ? exit_fault
           : worst == Check::Status::invalid ? exit_usage
           : run.fails(worst)                ? exit_failed
                                             : exit_ok;
}

std::vector<fs::path> find_all(const std::vector<std::string>& paths) {
    std::vector<fs::path> problems;
    std::set<fs::path> seen;
    for (const auto& path : paths) {
        const auto found = find_problems(path);
        if (found.empty())
            throw UserError("there is no problem at or below " + path,
                            "a problem is a folder with a judge.yaml, or another judge's package");
        std::copy_if(found.begin(), found.end(), std::back_inserter(problems),
                     [&](const fs::path& problem) { return seen.insert(fs::canonical(problem)).second; });
    }
    return problems;
}

std::string identity_of(const std::vector<fs::path>& problems, bool strict) {
    Hasher hasher;
    for (const fs::path& problem : problems) {
        hasher.field(base_name(problem));
        for (const fs::path& file : {problem, problem / "judge.yaml", problem / "judge.lock",
                                     problem / "problem.yaml", problem / "config.yaml"}) {
            if (fs::is_regular_file(file)) hasher.field(Blob::of_file(file).digest());
        }
    }
    return hasher.field(strict ? "strict" : "").hex();
}

int verify(const Arguments& arguments) {
    const Console console(arguments);
    const Shard shard = Shard::parse(arguments.text("--shard", "1/1"));
    const std::vector<fs::path> problems = find_all(arguments.list("PATH"));
    Session session(read_session_options(arguments));
    VerificationRun run{to_string(session.tier()), arguments.has("--strict")};
    const bool is_labelled = arguments.has("--out") && arguments.has("--shard");
    const std::string identity = is_labelled ? identity_of(problems, run.strict) : "";
    if (is_labelled) remove_shard_label(arguments.text("--out"));
    for (size_t i = 0; i < problems.size(); ++i) {
        if (!shard.holds(i)) continue;
        run.problems.push_back(verify_problem(session, problems[i], arguments.has("--update")));
        show(console, run, run.problems.back(), problems.size() == 1 || arguments.has("--verbose"));
    }
    const int status = deliver(arguments, run);
    if (is_labelled) write_shard_label(arguments.text("--out"), {shard, "verify", identity});
    return status;
}

}  // namespace

int merge_verifications(const Arguments& arguments, const std::vector<fs::path>& shards) {
    if (arguments.has("--html") || arguments.has("--gradebook"))
        throw UserError("--html and --gradebook are for shards of 'judge grade'", "use --json or --junit");
    VerificationRun run;
    run.problems = join_shards<Verification>(shards, [&](const fs::path& folder) {
        run = parse_verification_json(read_file(folder / results_file));
        return std::move(run.problems);
    });
    for (const Verification& problem : run.problems)
        show(Console(arguments), run, problem, run.problems.size() == 1);
    return deliver(arguments, run);
}

Subcommand verify_command() {
    return {"verify", "Check problems' cases, solutions and checkers, as in CI",
            "judge verify problems --strict --junit verify.xml",
            Options{{"PATH", "", "A problem, or a folder to search for problems", Option::Count::one_or_more},
                    {"--strict", "", "Fail on warnings too"},
                    {"--update", "", "Write each problem's lock file"},
                    {"-v,--verbose", "", "List every check"},
                    {"--shard", "I/N", "Verify only part I of N"},
                    {"--out", "DIR", "Write the reports here; 'judge merge' joins such folders of shards"}} +
                report_options({"--json", "--junit"}) + session_options(),
            verify};
}

}  // namespace judge::cli
