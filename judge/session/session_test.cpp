#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "session/testing.hpp"

namespace judge {
namespace {

/// A session that notes its progress, as "STAGE DONE/TOTAL".
class SessionProgress : public testing::Test {
protected:
    const TemporaryFolder folder{fs::temp_directory_path()};
    Script script;
    std::vector<std::string> shown;
    Session session{{.tier = Tier::landlock,
                     .on_progress =
                         [this](std::string_view stage, size_t done, size_t total) {
                             shown.push_back(std::string(stage) + " " + std::to_string(done) + "/" +
                                             std::to_string(total));
                         }},
                    {folder.path(), locate, [this] { return std::make_unique<ScriptedRunner>(script); }}};
};

TEST_F(SessionProgress, CountsTheTasksAndEndsTheStage) {
    session.for_each("adding", 2, [](Worker& /*worker*/, size_t /*index*/) {});
    EXPECT_EQ(shown, (std::vector<std::string>{"adding 0/2", "adding 1/2", "adding 2/2", "adding 0/0"}));
}

TEST_F(SessionProgress, EndsTheStageAfterAFaultToo) {
    const auto fail = [](Worker& /*worker*/, size_t /*index*/) { throw Fault("broken"); };
    EXPECT_THROW(session.for_each("adding", 2, fail), Fault);
    EXPECT_EQ(shown.back(), "adding 0/0");
}

TEST_F(SessionProgress, KeepsTheTierThatWasAskedFor) {
    EXPECT_EQ(session.tier(), Tier::landlock);
}

TEST(Session, NeverRunsUnconfinedUnlessAsked) {
    EXPECT_EQ(Session::Options{}.tiers_to_try(), (std::vector{Tier::namespaces, Tier::landlock}));
    EXPECT_EQ(Session::Options{.tier = Tier::off}.tiers_to_try(), std::vector{Tier::off});
}

TEST(Session, DoesEachTaskOnceOnNoMoreWorkersThanJobs) {
    Bench bench(3);
    std::vector<int> calls(100);
    std::vector<Worker*> workers(calls.size());
    bench.session().for_each("counting", calls.size(), [&](Worker& worker, size_t i) {
        ++calls[i];
        workers[i] = &worker;
    });
    EXPECT_EQ(calls, std::vector<int>(100, 1));
    EXPECT_LE(std::set(workers.begin(), workers.end()).size(), 3U);
}

TEST(Worker, PassesRunsAndDialoguesToItsRunner) {
    Bench bench;
    bench.on_program = [](const Execution& run) { return printing(run.input.text() + "!"); };
    bench.script.on_converse = [](const Execution& candidate, const Execution& interactor) {
        return Conversation{.transcript = candidate.input.text() + interactor.input.text()};
    };
    EXPECT_EQ(bench.worker().run({.input = Blob("a")}).output.text(), "a!");
    EXPECT_EQ(bench.worker().converse({.input = Blob("b")}, {.input = Blob("c")}, {0}).transcript, "bc");
    EXPECT_EQ(bench.runs(), 2U);
}

TEST(Worker, RunsNothingWhileAnotherIsAlone) {
    Bench bench(4);
    std::atomic<int> running = 0;
    std::atomic<int> intrusions = 0;
    bench.on_program = [&](const Execution& run) {
        const bool has_company = ++running > 1;
        std::this_thread::yield();
        const bool is_meant_alone = run.input.size() > 0;
        if (is_meant_alone && (has_company || running > 1)) ++intrusions;
        --running;
        return Outcome();
    };
    bench.session().for_each("running", 400, [](Worker& worker, size_t i) {
        worker.run({});
        if (i % 4 == 0) worker.alone([](Runner& runner) { runner.run({.input = Blob("alone")}); });
    });
    EXPECT_EQ(intrusions, 0);
    EXPECT_EQ(bench.runs(), 500U);
}

}  // namespace
}  // namespace judge
