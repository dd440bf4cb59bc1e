#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/checker.hpp"
#include "engine/inputs.hpp"
#include "engine/judge_case.hpp"
#include "engine/verify.hpp"

namespace judge {
namespace {

constexpr size_t most_probed_cases = 12;
constexpr const char* garbage = "?!garbage \x01\xff %s -99999999999999999999999 nan\n";

/// Outputs that cannot be right, by what they are called.
std::vector<std::pair<std::string, std::string>> spoiled(const std::string& right) {
    std::vector<std::pair<std::string, std::string>> outputs{{"garbage", garbage}};
    const std::string_view tokens = trim(right);
    if (!tokens.empty()) outputs.emplace_back("empty", "");
    if (const size_t last_gap = tokens.find_last_of(" \t\n"); last_gap != std::string_view::npos)
        outputs.emplace_back("truncated", tokens.substr(0, last_gap));
    return outputs;
}

std::string probe_batch(Worker& worker, const Suite& suite, const Program* right, const TestCase& test) {
    Blob output = test.answer;
    if (right != nullptr) judge_case(worker, suite, *right, test, &output);
    auto outputs = spoiled(output.text());
    // In a package, an answer file need not be an output.
    if (right == nullptr && !suite.problem.origin.file.empty())
        outputs.insert(outputs.begin(), {"the stated", output.text()});
    for (const auto& [name, text] : outputs) {
        try {
            Evidence unused;
            const Ruling ruling = check_output(worker, suite, test, Blob(text), unused);
            const bool accepts = ruling.verdict == Verdict::AC && ruling.credit == 1;
            if (!ruling.next_input && accepts != (name == "the stated"))
                return fmt::format("it {} {} output on case {}", accepts ? "accepts" : "rejects", name,
                                   test.name);
        } catch (const Fault& fault) {
            return fmt::format("given {} output on case {}, {}", name, test.name, fault.what());
        }
    }
    return "";
}

std::string probe_interactor(Worker& worker, const Suite& suite, const TestCase& test) {
    for (const std::string name : {"empty", "garbage"}) {
        const std::string script = name == "empty" ? "exit 0\n" : "echo " + shell_quote(garbage) + "\n";
        const auto program = build_setter_program(
            worker, suite.problem, {.name = name, .files = {{"probe.sh", Blob(script)}}}, "probe");
        const CaseResult result = judge_case(worker, suite, *program, test);
        if (result.verdict == Verdict::JE)
            return fmt::format("given {} output on case {}, {}", name, test.name, result.message);
        if (result.verdict == Verdict::AC && result.credit == 1)
            return fmt::format("it accepts {} output on case {}", name, test.name);
    }
    return "";
}

}  // namespace

Check probe_checker(Session& session, const Suite& suite, const Program* right) {
    std::vector<std::string> faults(std::min(most_probed_cases, suite.cases.size()));
    session.for_each("probing", faults.size(), [&](Worker& worker, size_t i) {
        const TestCase& test = suite.cases[i * suite.cases.size() / faults.size()];
        faults[i] = suite.interactor ? probe_interactor(worker, suite, test)
                                     : probe_batch(worker, suite, right, test);
    });
    const Tool& tool =
        suite.interactor ? suite.problem.checking.interactor.value() : suite.problem.checking.checker.value();
    Check check{suite.interactor ? "interactor" : "checker",
                Check::Status::passed,
                {tool.source.path, 0, "it rejects broken output on " + count_of(faults.size(), "case")}};
    std::erase(faults, "");
    if (faults.empty()) return check;
    check.status = Check::Status::failed;
    check.detail.message = faults[0];
    check.detail.hint = "test that each read succeeds, and reject the output if one does not";
    return check;
}

Check run_validator_test(Worker& worker, const Suite& suite, const ValidatorTest& test) {
    using Kind = ValidatorTest::Kind;
    const CaseSource& source = test.source;
    Store& store = worker.session().store();
    TestCase example{.name = source.names[0],
                     .input = load_case_file(store, source.input_file),
                     .settings = source.settings};
    Check check{example.name, Check::Status::passed, source.origin};
    bool accepted = !validate_input(worker, suite, nullptr, example);
    if (test.kind == Kind::invalid_input && accepted && suite.problem.validation.skips_some) {
        check.status = Check::Status::skipped;
        check.detail.message = "only a validator that was skipped could reject it";
        return check;
    }
    if (test.kind != Kind::invalid_input) {
        if (!accepted) throw Fault("its input is not valid");
        example.answer = load_case_file(store, source.output_file);
        Evidence unused;
        accepted = check_output(worker, suite, example, load_case_file(store, test.candidate_output), unused)
                       .verdict == Verdict::AC;
    }
    const bool is_right = accepted == (test.kind == Kind::valid_output);
    if (!is_right) check.status = Check::Status::failed;
    check.detail.message = fmt::format("{}, {}", accepted ? "accepted" : "rejected",
                                       is_right ? "as expected" : "but should not be");
    return check;
}

}  // namespace judge
