#include "grading/grade.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/class_summary.hpp"
#include "grading/outputs.hpp"
#include "grading/selection.hpp"
#include "grading/shard.hpp"
#include "grading/slurm.hpp"
#include "report/gradescope.hpp"

namespace judge::cli {
namespace {

constexpr size_t students_a_shard = 100;

Options judging_options() {
    return Options{{"--no-counterexamples", "", "Do not search for small failing inputs"},
                   {"--platform", "NAME", "The download's layout; 'plain' turns recognition off"},
                   {"--names", "PATTERN", "Any other layout, as in '{id}-{name}/*'"},
                   {"--allow-executables", "", "Run students' executables where they gave no source"}} +
           limit_options() + comparison_options();
}

/// The words that would give another judge the same values for these options.
std::vector<std::string> repeated(const Arguments& arguments, const Options& options) {
    std::vector<std::string> words;
    for (const Option& option : options) {
        if (arguments.has(option.key()))
            words.push_back(option.key() + (option.value.empty() ? "" : "=" + arguments.text(option.key())));
    }
    return words;
}

int submit_to_slurm(const Arguments& arguments, const Grading& grading) {
    const Console console(arguments);
    const size_t students = grading.results().students.size();
    SlurmRun run{.out = arguments.text("--out"),
                 .grade = repeated(arguments, judging_options() + Options{{"--encoding", "NAME", ""},
                                                                          {"--sandbox", "TIER", ""}}),
                 .merge = repeated(arguments, gradebook_options()),
                 .sbatch_options = arguments.list("--sbatch"),
                 .shards = static_cast<size_t>(
                     arguments.integer("--shards", 1, 1000,
                                       static_cast<int64_t>(std::min<size_t>(
                                           1000, (students + students_a_shard - 1) / students_a_shard)))),
                 .identity = grading.identity(),
                 .say = [&](const std::string& line) { console.print(line + "\n"); }};
    for (const char* key : {"ASSIGNMENT", "SUBMISSIONS"})
        run.grade.push_back(fs::exists(arguments.text(key)) ? fs::absolute(arguments.text(key)).string()
                                                            : arguments.text(key));
    run.on_progress = [&, shown = size_t{0}](size_t finished) mutable {
        if (finished != std::exchange(shown, finished))
            run.say(fmt::format("{} of {} finished", finished, count_of(run.shards, "shard")));
    };
    const auto [summary, status] = grade_on_slurm(run);
    console.print(summary);
    return status;
}

int grade(const Arguments& arguments) {
    const Console console(arguments);
    const fs::path out = arguments.text("--out");
    const auto shard =
        arguments.has("--shard") ? std::optional(Shard::parse(arguments.text("--shard"))) : std::nullopt;
    const bool on_slurm = arguments.has("--slurm");
    if (on_slurm && (shard || arguments.has("--json") || arguments.has("--junit") || arguments.has("--html")))
        throw UserError("--slurm does not go with --shard, --json, --junit or --html",
                        "--shards N sets the number of tasks; the reports are in --out");
    if (!on_slurm && (arguments.has("--shards") || arguments.has("--sbatch")))
        throw UserError("--shards and --sbatch need --slurm", "one part of a run is --shard I/N");
    check_output_folder(out, {arguments.text("SUBMISSIONS"), arguments.text("--gradebook")});

    Session session(read_session_options(arguments));
    session.toolchain().hide(out);
    session.toolchain().hide(arguments.text("SUBMISSIONS"));
    Assignment assignment = load_assignment(arguments.text("ASSIGNMENT"), session.store().scratch());
    for (auto& part : assignment.parts) apply_overrides(arguments, part.problem);
    if (arguments.has("--no-counterexamples")) assignment.counterexample_time = {};
    if (arguments.has("--allow-executables")) assignment.allows_executables = true;
    const auto request = read_gradebook_request(arguments);
    const auto gradebook =
        request ? std::optional<Gradebook>(std::in_place, *request, assignment.title) : std::nullopt;

    RosterRules rules = download_rules(assignment, session.toolchain().languages());
    rules.platform = arguments.text("--platform");
    rules.names = arguments.text("--names");
    const DownloadOptions options{.encoding = arguments.text("--encoding"),
                                  .scratch = session.store().scratch(),
                                  .skipped_folder = fs::weakly_canonical(fs::absolute(out))};
    Roster download = read_roster(open_download(arguments.text("SUBMISSIONS"), options), rules);
    for (const std::string& notice : download.notices) console.print(printable_line(notice) + "\n");
    console.print(fmt::format("{} in a {} download.\n", count_of(download.students.size(), "student"),
                              download.platform));
    if (arguments.has("--gradescope") && (download.students.size() != 1 || shard || on_slurm))
        throw UserError("--gradescope is for one student's submission",
                        "'judge export --format gradescope' writes an autograder that uses it");
    Grading grading(session, std::move(assignment), std::move(download));
    if (on_slurm) return submit_to_slurm(arguments, grading);

    Ledger ledger(out);
    remove_shard_label(out);
    const std::string identity = shard ? grading.identity() : "";
    if (shard) grading.keep_shard(*shard);
    const Grading::Work work = grading.judge(ledger);
    console.print(fmt::format("{}: {} judged now ({} run), {} unchanged.\n\n",
                              count_of(work.programs, "distinct program"), work.judged,
                              count_of(work.cases_run, "case"), work.programs - work.judged));
    const int status = deliver_grades(arguments, grading.results(), shard ? std::nullopt : gradebook, ledger);
    // After a judge error there are no results, so that Gradescope shows a failure and not a zero.
    if (status == exit_ok)
        write_report(arguments, "--gradescope",
                     [&] { return gradescope_results(grading.results(), grading.results().students.at(0)); });
    if (shard) {
        save_graded_shard(out, grading.results(), request);
        write_shard_label(out, {*shard, "grade", identity, status != exit_ok, arguments.text("--column"),
                                arguments.text("--encoding")});
    }
    return status;
}

}  // namespace

Subcommand grade_command() {
    return {
        "grade", "Grade a class from the course site's download",
        "judge grade week3.yaml submissions.zip --out graded --gradebook export.csv",
        Options{{"ASSIGNMENT", "", "A problem, or a YAML file with 'problems:'", Option::Count::required},
                {"SUBMISSIONS", "", "The download: a folder or an archive", Option::Count::required},
                {"--out", "DIR", "Where results go; grading into it again runs only what changed",
                 Option::Count::required}} +
            gradebook_options() + judging_options() +
            Options{
                {"--shard", "I/N", "Grade only part I of N, for 'judge merge'"},
                {"--gradescope", "FILE", "For a download of one student: write Gradescope's results.json"},
                {"--slurm", "", "Grade as a Slurm job array, and merge"},
                {"--shards", "N", "With --slurm: the number of tasks (default: one for 100 students)"},
                {"--sbatch", "OPTION",
                 "With --slurm: an option for sbatch, as in --sbatch=--partition=short; may be repeated",
                 Option::Count::any}} +
            report_options({"--json", "--junit", "--html"}) + session_options(),
        grade};
}

}  // namespace judge::cli
