// For the unit tests of prepare and of what builds on it: a problem's folder, whose programs are scripted.
#pragma once

#include <sstream>

#include "judging/testing.hpp"
#include "prepare/prepare.hpp"
#include "problem/testing.hpp"

namespace judge {

inline int sum_of(const std::string& text) {
    std::istringstream words(text);
    int sum = 0;
    for (int number = 0; words >> number;) sum += number;
    return sum;
}

/// Prints the sum of the numbers in its input and in its arguments.
inline Outcome adding(const Execution& run) {
    return printing(std::to_string(sum_of(run.input.text() + " " + join(run.arguments, " "))) + "\n");
}

/// A checker in testlib's protocol that compares the output with the answer.
inline Outcome comparing(const Execution& run) {
    return trim(file_in(run, "output")) == trim(file_in(run, "answer")) ? exiting(0) : exiting(1, "differs");
}

/// The message of the Fault that the action throws, or "" if it throws none.
inline std::string fault_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Fault& fault) {
        return fault.what();
    }
    return "";
}

/// The folder starts with sum.py, which is adding().
class ScriptedProblem : public testing::Test {
protected:
    explicit ScriptedProblem(size_t jobs = 1) : bench(jobs) {
        bench.on_program = [this](const Execution& run) { return behaviours.at(name_in(run))(run); };
        write_program("sum.py", adding);
    }

    /// Each call gives the file another text, whose first line is a comment with its name.
    void write_program(const std::string& name, Bench::Behaviour behaviour, const std::string& code = "") {
        const std::string text = "# " + name + "\n# " + std::to_string(++edits_) + "\n" + code;
        package.add({{name, text}});
        behaviours[name] = std::move(behaviour);
    }

    Problem load(const std::string& yaml) const {
        return load_yaml_text(yaml, package.folder() / "judge.yaml");
    }

    /// As a new run of the judge would.
    const Suite& prepare(Problem problem, Preparation preparation = Preparation::cases) {
        bench.restart();
        suite = prepare_suite(bench.session(), std::move(problem), preparation);
        return *suite;
    }
    const Suite& prepare(const std::string& yaml) { return prepare(load(yaml)); }

    ProgramSource source_at(const std::string& name) const {
        return {.name = name, .path = package.folder() / name};
    }

    size_t runs_of(const std::string& name) const {
        const auto is_its = [&](const Execution& run) { return run.program && name_in(run) == name; };
        return static_cast<size_t>(std::ranges::count_if(bench.script.executions(), is_its));
    }

    /// Of the program that runs. For a file that write_program() did not write, its first line.
    static std::string name_in(const Execution& run) {
        const std::string line(first_line(source_of(run)));
        return line.starts_with("# ") ? line.substr(2) : line;
    }

    const TestPackage package;
    Bench bench;
    std::map<std::string, Bench::Behaviour> behaviours;  ///< By name_in().
    std::unique_ptr<Suite> suite;

private:
    int edits_ = 0;
};

/// For the top of a judge.yaml: sum.py adds two numbers.
inline const std::string described_sum = "reference: sum.py\ninput: [line: {a: 0..50, b: 0..50}]\n";

}  // namespace judge
