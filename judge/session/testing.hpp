// A session for unit tests, on a machine that only pretends: it has every language, and runs nothing.
#pragma once

#include "runner/scripted_runner.hpp"
#include "session/session.hpp"

namespace judge {

/// The text of the first file of the execution's program. A script tells programs apart by this.
inline std::string source_of(const Execution& execution) {
    return execution.program.value()->files.at(0).content.text();
}

class Bench {
public:
    using Behaviour = std::function<Outcome(const Execution&)>;

    /// For runs of built programs, the setter's too.
    Behaviour on_program = [](const Execution& /*execution*/) { return Outcome(); };
    /// For compilers and inspectors. By default they succeed, and leave the files as they are.
    Behaviour on_compiler = [](const Execution& execution) { return Outcome{{}, execution.files}; };
    Script script;

    explicit Bench(size_t jobs = 1) : jobs_(jobs) {
        script.on_run = [this](const Execution& execution) {
            return is_of_compiler(execution) ? on_compiler(execution) : on_program(execution);
        };
        restart();
    }

    Session& session() { return *session_; }
    Worker& worker() { return session_->worker(); }
    /// For the test's own files.
    const fs::path& folder() const { return folder_.path(); }

    /// As when the judge is run again: only the cache on disk remains.
    void restart() {
        const auto pretend = [](const Language& language) {
            return Installation{.tool = "/pretend/" + language.name, .bin = "/pretend", .identity = "1"};
        };
        const auto make_runner = [this] { return std::make_unique<ScriptedRunner>(script); };
        session_.reset();
        session_ = std::make_unique<Session>(Session::Options{.jobs = jobs_},
                                             Session::Machine{folder() / "cache", pretend, make_runner});
    }

    /// How often programs have run, not counting compilers.
    size_t runs() const {
        return static_cast<size_t>(std::ranges::count_if(script.executions(), std::not_fn(is_of_compiler)));
    }

private:
    static bool is_of_compiler(const Execution& execution) {
        return execution.resources.cpu == compiler_resources.cpu &&
               execution.resources.wall == compiler_resources.wall;
    }

    size_t jobs_;
    TemporaryFolder folder_{fs::temp_directory_path()};
    std::unique_ptr<Session> session_;
};

}  // namespace judge
