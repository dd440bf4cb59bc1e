// What all judging shares: the cache, the toolchains and a pool of workers.
#pragma once

#include <deque>
#include <shared_mutex>

#include "toolchain/toolchain.hpp"

namespace judge {

class Session;

/// One thread's sandboxes.
class Worker {
public:
    Worker(Session& session, Tier tier);

    Session& session() const { return session_; }
    /// For candidates and references. `alone` waits until no other worker runs anything.
    RunResult run(const Command& command, const Blob& input, bool alone = false);
    /// For compilers, checkers and the like. A second sandbox, so that neither rebuilds its view for each
    /// case.
    RunResult run_tool(const Command& command, const Blob& input = {});
    /// Runs `action` in the worker's turn, again if a helper is lost.
    void with_sandboxes(bool alone, const std::function<void(Sandbox& main, Sandbox& tools)>& action);
    Build build(const std::string& name, const Sources& sources, const Problem& problem,
                Flavor flavor = Flavor::normal);

private:
    friend class Session;
    Session& session_;
    Sandbox main_;
    Sandbox tools_;
};

class Session {
public:
    struct Options {
        size_t jobs = 1;
        std::optional<Tier> tier{};  ///< If nothing, the strongest that works.
        /// Called from any thread, one at a time. A total of 0 ends the stage.
        std::function<void(std::string_view stage, size_t done, size_t total)> on_progress{};
    };

    /// Throws Fault if the machine cannot confine programs as asked.
    explicit Session(Options options);

    Store& store() { return store_; }
    Toolchain& toolchain() { return *toolchain_; }
    Tier tier() const { return tier_; }
    size_t jobs() const { return options_.jobs; }
    /// For work outside for_each().
    Worker& worker() { return workers_.front(); }

    /// Calls `task` for each index below `count`, in parallel and started in order. After an exception no
    /// more start, and that of the lowest index is rethrown. Not reentrant.
    void for_each(std::string_view stage, size_t count, const std::function<void(Worker&, size_t)>& task);

private:
    friend class Worker;
    Options options_;
    Store store_;
    std::optional<Toolchain> toolchain_;  ///< Empty only during construction.
    Tier tier_ = Tier::off;
    std::deque<Worker> workers_;
    std::mutex turnstile_;  ///< Held by whoever waits to run alone, so that others queue behind.
    std::shared_mutex running_;
};

size_t usable_cores();

}  // namespace judge
