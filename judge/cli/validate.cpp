// `judge validate`: whether some inputs fit a problem's description and validators.
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "prepare/prepare.hpp"
#include "prepare/validation.hpp"

namespace judge::cli {
namespace {

const Group& group_named(const Problem& problem, const std::string& name) {
    std::vector<std::string_view> names;
    for (const Group& group : problem.groups) {
        if (group.name == name) return group;
        names.push_back(group.name);
    }
    throw UserError(fmt::format("no group is called '{}'", name), suggest(name, names));
}

int validate(const Arguments& arguments) {
    const Console console(arguments);
    Session session(read_session_options(arguments));
    const auto suite =
        prepare_suite(session, load_problem_argument(arguments, session), Preparation::validators);
    const Problem& problem = suite->problem;
    if (!problem.description && suite->validators.empty())
        throw UserError(problem.name + " has nothing to validate inputs with",
                        "add an 'input:' description or a 'validator:'");
    const Group* group =
        arguments.has("--group") ? &group_named(problem, arguments.text("--group")) : nullptr;
    const auto& description = group != nullptr ? group->description : problem.description;
    const auto& settings = group != nullptr ? group->cases.at(0).settings : problem.defaults;

    const auto files = arguments.list("FILE");
    std::vector<std::optional<std::string>> objections(files.size());
    session.for_each("validating", files.size(), [&](Worker& worker, size_t i) {
        const Blob input = normalize_saved_text(read_file_argument(files[i]), session.store().scratch());
        objections[i] =
            validate_input(worker, *suite, description.get(), {.input = input, .settings = settings});
    });
    int status = exit_ok;
    for (size_t i = 0; i < files.size(); ++i) {
        const auto& objection = objections[i];
        console.print(fmt::format(
            "{}: {}\n", printable_line(files[i]),
            objection ? console.style().bad(printable(*objection)) : console.style().good("valid")));
        if (objection) status = exit_failed;
    }
    return status;
}

}  // namespace

Subcommand validate_command() {
    return {"validate", "Check inputs against a problem's description", "judge validate elevator data/*.in",
            Options{problem_argument(),
                    {"FILE", "", "An input; - is standard input", Option::Count::one_or_more},
                    {"--group", "NAME", "Also apply this group's 'where'"}} +
                session_options(),
            validate};
}

}  // namespace judge::cli
