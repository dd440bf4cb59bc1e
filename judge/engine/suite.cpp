#include "engine/suite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/checker.hpp"
#include "engine/execute.hpp"
#include "engine/inputs.hpp"
#include "engine/time_limit.hpp"
#include "input/validate.hpp"

namespace judge {
namespace {

/// Of all that a program is given.
Hasher& add_inputs(Hasher& hasher, const TestCase& test) {
    hasher.field(test.input.digest()).fields(test.settings->program_args);
    for (const auto& file : test.settings->extra_files) hasher.field(file.name).field(file.content.digest());
    return hasher;
}

void check_language_names(const LanguageTable& table, const Problem& problem) {
    std::vector<std::string_view> known;
    for (const auto& [name, language] : table.all()) known.push_back(name);
    std::vector<std::string> named = problem.building.allowed_languages;
    for (const auto& [name, settings] : problem.building.languages) named.push_back(name);
    for (const auto& name : problem.origin.file.empty() ? std::vector<std::string>() : named) {
        if (table.named(name) == nullptr)
            throw UserError(Diagnostics{{problem.origin.file.string(), 0,
                                         fmt::format("unknown language '{}'", name), suggest(name, known)}});
    }
}

void build_programs(Session& session, Suite& suite, Preparation preparation) {
    struct Wanted {
        const ProgramSource* source;
        const char* role;
        std::shared_ptr<const Program>* program;
    };
    const Problem& problem = suite.problem;
    std::vector<Wanted> wanted;
    if (preparation != Preparation::validators) {
        if (problem.reference && (problem.reference_checks_answers || preparation == Preparation::searches))
            wanted.push_back({&*problem.reference, "reference", &suite.reference});
        if (problem.checking.checker)
            wanted.push_back({&problem.checking.checker->source, "checker", &suite.checker});
        if (problem.checking.interactor)
            wanted.push_back({&problem.checking.interactor->source, "interactor", &suite.interactor});
    }
    // A package comes with its answers, and its validators matter only to those who check or extend it.
    if (problem.reference_checks_answers || preparation != Preparation::cases) {
        suite.validators.resize(problem.validation.validators.size());
        for (size_t i = 0; i < problem.validation.validators.size(); ++i)
            wanted.push_back({&problem.validation.validators[i].source, "validator", &suite.validators[i]});
    }
    session.for_each("compiling", wanted.size(), [&](Worker& worker, size_t i) {
        *wanted[i].program = build_setter_program(worker, problem, *wanted[i].source, wanted[i].role);
    });

    Hasher key;
    key.field(suite.checker ? suite.checker->source_key : "")
        .field(suite.interactor ? suite.interactor->source_key : "")
        .field(problem.streams.input)
        .field(problem.streams.output);
    for (const auto& tool : {problem.checking.checker, problem.checking.interactor})
        key.field(tool
                      ? fmt::format("{} {}", static_cast<int>(tool->protocol), static_cast<int>(tool->points))
                      : "");
    suite.judging_key = key.field(std::to_string(problem.checking.passes)).hex();
}

void make_cases(Session& session, Suite& suite) {
    std::vector<size_t> starts;
    for (size_t group = 0; group < suite.problem.groups.size(); ++group) {
        for (const CaseSource& source : suite.problem.groups[group].cases) {
            starts.push_back(suite.cases.size());
            for (const auto& name : source.names)
                suite.cases.push_back(
                    {.name = name, .group = group, .settings = source.settings, .source = &source});
        }
    }
    share_points(suite.problem, suite.cases);
    session.for_each("generating", starts.size(), [&](Worker& worker, size_t i) {
        size_t index = starts[i];
        for (Blob& input : make_inputs(worker, suite, *suite.cases[index].source))
            suite.cases[index++].input = std::move(input);
    });
}

/// Remembers a success where finding it again would be slow.
std::optional<std::string> validate_once(Worker& worker, const Suite& suite, const TestCase& test) {
    const input::Description* description = test.source->description.get();
    if (suite.validators.empty() && (description == nullptr || test.input.size() < kibibytes(4).count))
        return validate_input(worker, suite, description, test);
    Hasher hasher;
    add_inputs(hasher.field("valid").field(description != nullptr ? description->identity : ""), test);
    for (size_t i = 0; i < suite.validators.size(); ++i)
        hasher.field(suite.validators[i]->key)
            .field(std::to_string(static_cast<int>(suite.problem.validation.validators[i].protocol)));
    for (const auto& [validator, arguments] : test.settings->validator_args)
        hasher.field(validator).fields(arguments);
    const std::string key = hasher.hex();
    Store& store = worker.session().store();
    if (store.find(key)) return std::nullopt;
    auto objection = validate_input(worker, suite, description, test);
    if (!objection) store.put(key, Blob());
    return objection;
}

Blob cached_reference_output(Worker& worker, const Suite& suite, const TestCase& test) {
    Store& store = worker.session().store();
    Hasher hasher;
    const std::string key = add_inputs(hasher.field("answer")
                                           .field(suite.reference->key)
                                           .field(suite.problem.streams.input)
                                           .field(suite.problem.streams.output),
                                       test)
                                .hex();
    if (auto found = store.find(key)) return *found;
    return store.put(key, run_reference(worker, suite, test));
}

/// Sets the answer. Returns how the reference contradicts a stated one, if it does.
std::optional<std::string> answer_case(Worker& worker, const Suite& suite, TestCase& test) {
    const CaseSource& source = *test.source;
    Store& store = worker.session().store();
    const bool stated = source.output || !source.output_file.empty();
    if (stated)
        test.answer = source.output ? Blob(*source.output) : load_case_file(store, source.output_file);
    if (!suite.reference || !suite.problem.reference_checks_answers || suite.interactor ||
        suite.problem.checking.passes > 1)
        return std::nullopt;

    const Blob computed = cached_reference_output(worker, suite, test);
    // An inline output cannot show whether it ends in a newline.
    if (!stated || (source.output && computed.size() + 1 == test.answer.size() &&
                    computed.text() + "\n" == *source.output)) {
        test.answer = computed;
        return std::nullopt;
    }
    const std::string agreed =
        suite.checker
            ? Hasher().field("agreed").field(fingerprint(suite, test)).field(computed.digest()).hex()
            : "";
    if (suite.checker && store.find(agreed)) return std::nullopt;
    Evidence evidence;
    const Ruling ruling = check_output(worker, suite, test, computed, evidence);
    if (ruling.verdict == Verdict::AC) {
        if (suite.checker) store.put(agreed, Blob());
        return std::nullopt;
    }
    const auto start_of = [](const Blob& blob) {
        return printable_line(abbreviate(trim(blob.read(0, 300)), 200));
    };
    return fmt::format(
        "the reference contradicts the stated output of case {}: {}\n  stated:    {}\n  reference: {}",
        test.name, ruling.message, start_of(test.answer), start_of(computed));
}

void complete_cases(Session& session, Suite& suite) {
    std::vector<std::optional<Diagnostic>> mistakes(suite.cases.size());
    session.for_each("answering", suite.cases.size(), [&](Worker& worker, size_t i) {
        TestCase& test = suite.cases[i];
        const Diagnostic& origin = test.source->origin;
        if (const auto objection = validate_once(worker, suite, test)) {
            mistakes[i] = {origin.file, origin.line,
                           fmt::format("case {} is not a valid input: {}", test.name, *objection),
                           "correct the case, or the description"};
        } else if (const auto contradiction = answer_case(worker, suite, test)) {
            mistakes[i] = {origin.file, origin.line, *contradiction, "correct whichever is wrong"};
        }
    });
    Diagnostics diagnostics;
    for (const auto& mistake : mistakes) {
        if (mistake) diagnostics.push_back(*mistake);
    }
    if (!diagnostics.empty()) throw UserError(diagnostics);
}

}  // namespace

Command tool_command(const Program& tool, Duration time, const std::vector<std::string>& arguments) {
    Command command = tool.command(
        {.time = time, .memory = mebibytes(2048), .output = mebibytes(1024), .processes = 16}, arguments);
    command.resources.wall = command.resources.cpu;
    return command;
}

std::string describe_failure(const RunResult& result, const Command& command) {
    const std::string errors = last_lines(result.errors(), 8);
    return result.describe_end(command.resources) + (errors.empty() ? "" : "\n" + errors);
}

std::shared_ptr<const Program> build_setter_program(Worker& worker, const Problem& problem,
                                                    const ProgramSource& source, std::string_view role) {
    const Sources sources = gather_sources(worker.session().toolchain().languages(), source,
                                           role == "reference" ? Role::reference : Role::tool, problem);
    const Build build = worker.build(source.name, sources, problem);
    if (build.program) return build.program;
    throw Fault(fmt::format("the {} {} does not compile:\n{}{}", role, source.name,
                            abbreviate(trim(build.errors), 3000),
                            contains(build.errors, "testlib.h: No such")
                                ? "\n  hint: put testlib.h beside it, or in /usr/local/include"
                                : ""));
}

std::optional<std::string> validate_input(Worker& worker, const Suite& suite,
                                          const input::Description* description, const TestCase& test) {
    if (description != nullptr) {
        if (const auto violation = input::validate(*description, test.input.text()))
            return to_string(*violation);
    }
    for (size_t i = 0; i < suite.validators.size(); ++i) {
        const Tool& tool = suite.problem.validation.validators[i];
        const auto& by_name = test.settings->validator_args;
        auto found = by_name.find(fs::path(tool.source.name).stem());
        if (found == by_name.end()) found = by_name.find("");
        Command command = tool_command(*suite.validators[i], 30s,
                                       found == by_name.end() ? std::vector<std::string>() : found->second);
        if (tool.protocol == Protocol::kattis)
            command.arguments.insert(command.arguments.end(), test.settings->program_args.begin(),
                                     test.settings->program_args.end());
        const auto folder = prepare_folder(worker, test.settings->extra_files, command);
        const RunResult result = worker.run_tool(command, test.input);
        if (result.exit_code() == (tool.protocol == Protocol::kattis ? 42 : 0)) continue;
        if (result.stop != Stop::none || result.exec_error != 0)
            throw Fault(fmt::format("the validator {} failed: {}", tool.source.name,
                                    describe_failure(result, command)));
        const std::string said = last_lines(result.output.read(0, 1000) + result.errors(), 2);
        return fmt::format("{} rejects it: {}", tool.source.name,
                           said.empty() ? result.describe_end(command.resources) : said);
    }
    return std::nullopt;
}

Blob run_reference(Worker& worker, const Suite& suite, const TestCase& test) {
    Limits limits = test.settings->limits;
    limits.time = std::max<Duration>(5 * limits.time, 5s);
    limits.memory = std::max(limits.memory + limits.memory, mebibytes(2048));
    limits.output = std::max(limits.output, mebibytes(1024));
    Command command = suite.reference->command(limits, test.settings->program_args);
    command.resources.wall = command.resources.cpu;
    const RunResult result = execute(worker, suite.problem, command, test, test.input, false);
    if (result.exit_code() == 0)
        return normalize_newlines(result.output, Mark::keep, worker.session().store().scratch());
    throw Fault(fmt::format("the reference {} failed on {}: {}\n  input: {}", suite.reference->name,
                            test.name.empty() ? "a generated input" : "case " + test.name,
                            describe_failure(result, command),
                            printable_line(abbreviate(test.input.read(0, 300), 200))));
}

std::string fingerprint(const Suite& suite, const TestCase& test) {
    const Limits& limits = test.settings->limits;
    const Comparison& comparison = test.settings->comparison;
    Hasher hasher;
    add_inputs(hasher.field(suite.judging_key), test)
        .field(test.answer.digest())
        .fields(test.settings->checker_args)
        .field(suite.checker || suite.interactor ? test.points.ratio() : "");
    hasher.field(fmt::format("{} {} {} {} {}", limits.time.count(), limits.memory.count, limits.output.count,
                             limits.processes, limits.static_arrays_in_full));
    return hasher
        .field(fmt::format("{} {} {} {} {}", static_cast<int>(comparison.mode),
                           comparison.absolute.value_or(-1), comparison.relative.value_or(-1),
                           comparison.ignore_case, comparison.exact_long_integers))
        .hex();
}

std::unique_ptr<Suite> prepare_suite(Session& session, Problem problem, Preparation preparation) {
    check_language_names(session.toolchain().languages(), problem);
    session.toolchain().hide(problem.origin.folder);
    if (problem.reference) session.toolchain().hide(problem.reference->path);
    auto suite = std::make_unique<Suite>();
    suite->problem = std::move(problem);
    build_programs(session, *suite, preparation);
    if (preparation == Preparation::validators) return suite;
    make_cases(session, *suite);
    complete_cases(session, *suite);
    if (suite->problem.derived_time_limit) derive_time_limit(session, *suite);
    return suite;
}

}  // namespace judge
