// `judge gen`: a problem's cases as files.
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/input_guard.hpp"
#include "cli/options.hpp"
#include "prepare/prepare.hpp"

namespace judge::cli {
namespace {

std::vector<NamedBlob> files_of_case(const TestCase& test) {
    return {{test.name + ".in", test.input}, {test.name + ".ans", test.answer}};
}

/// Writing into the problem's own folder is fine as long as what it reads stays the same.
void require_inputs_unchanged(const InputGuard& guard, const fs::path& out,
                              const std::vector<TestCase>& cases) {
    for (const TestCase& test : cases) {
        for (const NamedBlob& file : files_of_case(test)) {
            const fs::path path = out / file.name;
            const bool would_change =
                guard.is_read(path) && Blob::of_file(path).digest() != file.content.digest();
            if (would_change) throw overwriting("--out", path);
        }
    }
}

int gen(const Arguments& arguments) {
    const fs::path out = arguments.text("--out");
    if (fs::exists(out) && !fs::is_directory(out))
        throw UserError(out.string() + " is not a folder", "give --out a folder");

    Session session(read_session_options(arguments));
    Problem problem = load_problem_argument(arguments, session);
    problem.derived_time_limit.reset();  // The files do not need it, and it is slow to find.
    const auto suite = prepare_suite(session, std::move(problem));
    require_inputs_unchanged(guard_inputs(arguments, suite->problem), out, suite->cases);

    session.for_each("writing", suite->cases.size(), [&](Worker& /*worker*/, size_t i) {
        write_folder(out, files_of_case(suite->cases[i]));
    });
    Console(arguments).print(
        fmt::format("Wrote {} to {}\n", count_of(suite->cases.size(), "case"), printable_line(out.string())));
    return exit_ok;
}

}  // namespace

Subcommand gen_command() {
    const Options own{problem_argument(),
                      {"--out", "DIR", "The folder to write to", Option::Count::required}};
    return {.name = "gen",
            .summary = "Write every case as NAME.in and NAME.ans",
            .example = "judge gen elevator --out data",
            .options = own + session_options(),
            .run = gen};
}

}  // namespace judge::cli
