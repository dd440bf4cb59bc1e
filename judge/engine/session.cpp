#include "engine/session.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <future>

#include <thread>

#include "base/interrupt.hpp"

namespace judge {

size_t usable_cores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<size_t>(CPU_COUNT(&cores)) : 1;
}

Worker::Worker(Session& session, Tier tier)
    : session_(session), main_(tier, session.store().scratch()), tools_(tier, session.store().scratch()) {}

void Worker::with_sandboxes(bool alone, const std::function<void(Sandbox&, Sandbox&)>& action) {
    std::unique_lock queue(session_.turnstile_);
    std::unique_lock exclusive(session_.running_, std::defer_lock);
    std::shared_lock shared(session_.running_, std::defer_lock);
    alone ? exclusive.lock() : shared.lock();
    queue.unlock();
    constexpr int most_tries = 3;
    for (int tries = 1;; ++tries) {
        throw_if_interrupted();
        try {
            return action(main_, tools_);
        } catch (const HelperLost&) {
            if (tries == most_tries) throw;
        }
    }
}

RunResult Worker::run(const Command& command, const Blob& input, bool alone) {
    RunResult result;
    with_sandboxes(alone, [&](Sandbox& main, Sandbox& /*tools*/) { result = main.run(command, input); });
    return result;
}

RunResult Worker::run_tool(const Command& command, const Blob& input) {
    RunResult result;
    with_sandboxes(false, [&](Sandbox& /*main*/, Sandbox& tools) { result = tools.run(command, input); });
    return result;
}

Build Worker::build(const std::string& name, const Sources& sources, const Problem& problem, Flavor flavor) {
    return session_.toolchain().build(
        name, sources, problem, [this](const Command& command) { return run_tool(command); }, flavor);
}

Session::Session(Options options) : options_(std::move(options)), store_(Store::default_folder()) {
    // Reading the language table takes about as long as starting the helper.
    auto table =
        std::async(std::launch::async | std::launch::deferred, [this] { toolchain_.emplace(store_); });
    std::string reasons;
    for (const Tier tier :
         options_.tier ? std::vector{*options_.tier} : std::vector{Tier::namespaces, Tier::landlock}) {
        try {
            workers_.emplace_back(*this, tier).main_.ensure_started();
            tier_ = tier;
            table.get();
            return;
        } catch (const HelperLost& error) {
            workers_.clear();
            reasons += fmt::format("\n  {}: {}", to_string(tier), error.what());
        }
    }
    throw Fault(
        fmt::format("cannot confine programs here{}\n  hint: 'judge doctor' gives the remedy; '--sandbox "
                    "off' runs programs unconfined, if you trust them",
                    reasons));
}

void Session::for_each(std::string_view stage, size_t count,
                       const std::function<void(Worker&, size_t)>& task) {
    std::atomic<size_t> next = 0;
    std::mutex mutex;
    size_t done = 0;
    size_t failed_index = count;
    std::exception_ptr failure;
    const bool reports = options_.on_progress && !stage.empty();
    const auto work = [&](Worker& worker) {
        for (size_t index = 0; (index = next++) < count;) {
            try {
                throw_if_interrupted();
                task(worker, index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(mutex);
                if (index < failed_index) failure = std::current_exception();
                failed_index = std::min(failed_index, index);
            }
            const std::lock_guard lock(mutex);
            if (reports) options_.on_progress(stage, ++done, count);
        }
    };
    if (reports) options_.on_progress(stage, 0, count);
    {
        std::vector<std::jthread> threads;
        for (size_t i = 1; i < std::min(options_.jobs, count); ++i) {
            if (i == workers_.size()) workers_.emplace_back(*this, tier_);
            threads.emplace_back(work, std::ref(workers_[i]));
        }
        work(workers_.front());
    }
    if (reports) options_.on_progress(stage, 0, 0);
    throw_if_interrupted();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace judge
