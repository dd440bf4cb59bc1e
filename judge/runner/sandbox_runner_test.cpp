#include "runner/sandbox_runner.hpp"

#include <gtest/gtest.h>

#include "sandbox/grants.hpp"

namespace judge {
namespace {

/// Runs shell scripts with the real helper. Skips a tier that the machine lacks.
class RealRuns : public testing::TestWithParam<Tier> {
protected:
    void SetUp() override {
        try {
            runner.start();
        } catch (const HelperLost& lack) {
            GTEST_SKIP() << lack.what();
        }
    }

    /// Builds it, and leaves time to spare, so that a busy machine fails no test.
    Execution script(const std::string& text) {
        const Keyed build(Build{.files = {{"main.sh", Blob(text)}}, .host = host});
        store.put_build(build.key(), build->files);
        return {.program = build,
                .command = {"{tool}", "{folder}/main.sh"},
                .resources = {.cpu = 20s, .wall = 20s, .processes = 8},
                .host = host};
    }

    TemporaryFolder cache{fs::temp_directory_path()};
    Store store{cache.path()};
    Keyed<Host> host{Host{.tier = GetParam(),
                          .tool = "/bin/bash",
                          .bin = "/pretend/bin",
                          .readable = resolve_grants(system_grants(), {store.folder()})}};
    SandboxRunner runner{GetParam(), store};
};

INSTANTIATE_TEST_SUITE_P(Runner, RealRuns, testing::Values(Tier::namespaces, Tier::landlock, Tier::off),
                         [](const auto& tier) { return to_string(tier.param); });

TEST_P(RealRuns, GetTheirInputAndEnvironment) {
    Execution execution = script("read a b; echo $((a + b)) $COLOUR $PATH; exit 3");
    execution.input = Blob("1 2\n");
    execution.environment = {"COLOUR=red"};
    const Outcome outcome = runner.run(execution);
    EXPECT_EQ(outcome.output.text(), "3 red /pretend/bin:/usr/bin:/bin\n");
    EXPECT_EQ(outcome.exit_code(), 3);
}

TEST_P(RealRuns, HavePlaceholdersInTheirCommandButNotInTheirArguments) {
    Execution execution = script(R"([ "$1" -ef . ] && echo "$2" "$3")");
    execution.command.insert(execution.command.end(), {"{work}", "{bin}/java"});
    execution.arguments = {"{folder}"};
    execution.collected = {"out"};
    EXPECT_EQ(runner.run(execution).output.text(), "/pretend/bin/java {folder}\n");
}

TEST_P(RealRuns, StartFromTheirFilesEachTime) {
    Execution execution = script("cat in >> out; echo spoilt > in");
    execution.files = {{"in", Blob("fresh")}};
    execution.collected = {"out"};
    for (int round = 0; round < 2; ++round) {
        const Outcome outcome = runner.run(execution);
        ASSERT_EQ(outcome.files.size(), 1U) << outcome.errors();
        EXPECT_EQ(outcome.file("out").value().text(), "fresh");
    }
}

TEST_P(RealRuns, AreNotChargedForTheFilesThatTheyAreGiven) {
    Execution execution = script("echo 1 > out");
    execution.files = {{"in", Blob(std::string(1'000'000, 'x'))}};
    execution.resources.scratch = kibibytes(256);
    EXPECT_EQ(runner.run(execution).exit_code(), 0);
}

TEST_P(RealRuns, AreHeldToTheirOutputLimit) {
    Execution execution = script("printf %5000s");
    execution.output_limit = kibibytes(1);
    EXPECT_EQ(runner.run(execution).stop, Stop::output);
}

TEST_P(RealRuns, NameNoFolderOfTheCacheInTheirErrors) {
    Execution execution = script(R"(echo "$0" "$1" >&2)");
    execution.command.emplace_back("{work}/in");
    execution.files = {{"in", Blob()}};
    EXPECT_EQ(runner.run(execution).errors(), "main.sh in\n");
}

TEST_P(RealRuns, ReadNoOtherProgramsBuild) {
    if (GetParam() == Tier::off) GTEST_SKIP() << "nothing is confined";
    const Execution other = script("echo other");
    Execution reader = script(R"(cat "$1" || echo refused)");
    reader.arguments = {store.build_folder(other.program->key()) / "main.sh"};

    // Two programs take turns, and then a third takes the place of one.
    for (const Execution& before : {other, other, script("echo third"), other}) {
        EXPECT_EQ(runner.run(before).exit_code(), 0);
        EXPECT_EQ(runner.run(reader).output.text(), "refused\n");
    }
}

TEST_P(RealRuns, OfADamagedBuildAreAFaultAndNoFailure) {
    const Execution execution = script("echo mine >&2; exit 1");
    EXPECT_EQ(runner.run(execution).exit_code(), 1);

    const fs::path file = store.build_folder(execution.program->key()) / "main.sh";
    write_file(file, "if (");
    EXPECT_THROW(runner.run(execution), Fault);
    fs::remove(file);
    EXPECT_THROW(runner.run(execution), Fault);
}

TEST_P(RealRuns, AreRefusedForAnotherTier) {
    const Tier other = GetParam() == Tier::off ? Tier::landlock : Tier::off;
    EXPECT_THROW(runner.run({.host = Keyed(Host{.tier = other})}), std::logic_error);
}

TEST_P(RealRuns, MayConverse) {
    Execution interactor = script("echo 20; read answer; echo $answer > heard; exit 42");
    interactor.collected = {"heard"};
    const Conversation talk = runner.converse(script("read n; echo $((n + 1))"), interactor, {42});
    EXPECT_EQ(talk.transcript, "< 20\n> 21\n");
    EXPECT_EQ(talk.candidate.exit_code(), 0);
    EXPECT_EQ(talk.interactor.exit_code(), 42);
    EXPECT_EQ(talk.interactor.file("heard").value().text(), "21\n");
}

TEST_P(RealRuns, AreStoppedWhenTheInteractorObjects) {
    const Conversation talk = runner.converse(script("sleep 15"), script("exit 43"), {42});
    EXPECT_EQ(talk.candidate.stop, Stop::requested);
    EXPECT_FALSE(talk.candidate_ended_first);
}

}  // namespace
}  // namespace judge
