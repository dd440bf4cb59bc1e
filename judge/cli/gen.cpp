#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/common.hpp"
#include "engine/suite.hpp"

namespace judge::cli {
namespace {

int gen(const Arguments& arguments) {
    const fs::path out = arguments.text("--out");
    if (fs::exists(out) && !fs::is_directory(out))
        throw UserError(out.string() + " is not a folder", "give --out a folder");
    Session session(read_session_options(arguments));
    Problem problem = load_problem_argument(arguments, session);
    problem.derived_time_limit.reset();
    const auto suite = prepare_suite(session, std::move(problem));
    session.for_each("writing", suite->cases.size(), [&](Worker& /*worker*/, size_t i) {
        const TestCase& test = suite->cases[i];
        write_folder(out, {{test.name + ".in", test.input}, {test.name + ".ans", test.answer}});
    });
    Console(arguments).print(
        fmt::format("Wrote {} to {}\n", count_of(suite->cases.size(), "case"), printable_line(out.string())));
    return exit_ok;
}

}  // namespace

Subcommand gen_command() {
    return {"gen", "Write every case as NAME.in and NAME.ans", "judge gen elevator --out data",
            Options{problem_argument(), {"--out", "DIR", "The folder to write to", Option::Count::required}} +
                session_options(),
            gen};
}

}  // namespace judge::cli
