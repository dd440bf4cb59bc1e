#include "sandbox/sandbox.hpp"

#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <set>
#include <thread>

#include "sandbox/streams.hpp"
#include "sandbox/testing.hpp"

namespace judge {
namespace {

class AnyTier : public InTier {};
class ConfinedTier : public InTier {};
INSTANTIATE_TEST_SUITE_P(Sandbox, AnyTier, testing::Values(Tier::namespaces, Tier::landlock, Tier::off),
                         name_of_tier);
INSTANTIATE_TEST_SUITE_P(Sandbox, ConfinedTier, testing::Values(Tier::namespaces, Tier::landlock),
                         name_of_tier);

TEST_P(AnyTier, CarriesTheStreamsAndTheExitCode) {
    const std::string input(300000, 'x');
    const RunResult result = box.run(shell_command("cat; echo trouble >&2; exit 3"), Blob(input));
    EXPECT_EQ(result.output.text(), input);
    EXPECT_EQ(result.errors(), "trouble\n");
    EXPECT_EQ(result.exit_code(), 3);
    EXPECT_FALSE(result.child_refused);
}

TEST_P(AnyTier, TellsASignalFromAFailureToStart) {
    EXPECT_EQ(run(shell_command("kill -SEGV $$")).signal(), SIGSEGV);
    EXPECT_EQ(run({.arguments = {"/no/such/program"}}).exec_error, ENOENT);
}

TEST_P(AnyTier, StopsAProgramAtEachLimit) {
    Command spins = probe_command("spin");
    spins.resources.cpu = 20ms;
    EXPECT_EQ(run(spins).stop, Stop::cpu);

    Command sleeps = probe_command("sleep");
    sleeps.resources.wall = 20ms;
    EXPECT_EQ(run(sleeps).stop, Stop::wall);

    Command allocates = probe_command("allocate");
    allocates.resources.memory = mebibytes(16);
    EXPECT_EQ(run(allocates).stop, Stop::memory);

    Command prints = probe_command("print");
    prints.output_limit = kibibytes(100);
    const RunResult printed = run(prints);
    EXPECT_EQ(printed.stop, Stop::output);
    EXPECT_EQ(printed.output.size(), prints.output_limit.count);
    EXPECT_EQ(output_of("echo next"), "next\n");
}

TEST_P(AnyTier, RefusesACommandThatIsTooLongAndGoesOn) {
    EXPECT_THROW(run(shell_command(std::string(protocol::largest_message, ' '))), Fault);
    EXPECT_EQ(output_of("echo next"), "next\n");
}

TEST_P(AnyTier, AStackIsAtOneAddressWhateverTheLengthsOfPaths) {
    if (!box.fixes_addresses()) GTEST_SKIP() << "the machine keeps address randomisation on";
    std::set<std::string> addresses;
    for (const size_t length : {1U, 30U, 200U}) {
        Command command = probe_command("show-stack", std::string(length, 'a'));
        command.folder = scratch.path() / std::string(length, 'f');
        fs::create_directory(command.folder);
        addresses.insert(run(command).output.text());
    }
    addresses.insert(Sandbox(GetParam(), scratch.path()).run(probe_command("show-stack"), {}).output.text());
    ASSERT_EQ(addresses.size(), 1U);
    EXPECT_TRUE(addresses.begin()->starts_with("0x"));
}

TEST_P(AnyTier, LiftsSoftLimits) {
    rlimit usual{};
    ::getrlimit(RLIMIT_CPU, &usual);
    if (usual.rlim_max != RLIM_INFINITY) GTEST_SKIP() << "the CPU time has a hard limit";
    const rlimit lowered{.rlim_cur = 5000, .rlim_max = RLIM_INFINITY};
    ::setrlimit(RLIMIT_CPU, &lowered);
    box.dismiss();
    Command command = shell_command("ulimit -S -t");
    command.resources.processes = 1;
    EXPECT_EQ(run(command).output.text(), "unlimited\n");
    ::setrlimit(RLIMIT_CPU, &usual);
}

TEST_P(AnyTier, AProgramChangesItsOwnFiles) {
    EXPECT_EQ(output_of("echo abc >f; chmod 751 f; touch -d @1000 f; cp -p f g; stat -c '%a %Y' g;"
                        "mkdir d; ln -s ../g d/soft; ln g d/hard; chmod 500 d; touch -h -d @7 d/soft;"
                        "cp -a d e; stat -c %a e; stat -c %Y e/soft; cat e/soft"),
              "751 1000\n500\n7\nabc\n");
}

TEST_P(AnyTier, TheJudgeCanUseAndMeasureWhatAProgramLocked) {
    Command command =
        shell_command("mkdir -p a/b; head -c 60000 /dev/zero | tee a/b/f >a/g; chmod 0 a/b/f a/b a .");
    command.folder = scratch.path() / "given";
    command.resources.scratch = kibibytes(100);
    fs::create_directory(command.folder);
    EXPECT_EQ(run(command).stop, Stop::scratch);

    command.arguments.back() = "chmod 0 a/b/f a/b a .";
    command.resources.scratch = mebibytes(1);
    EXPECT_EQ(run(command).exit_code(), 0);
    const auto owners_rights = [&](const char* name) {
        return fs::status(command.folder / name).permissions() & fs::perms::owner_all;
    };
    for (const char* folder : {".", "a", "a/b"}) EXPECT_EQ(owners_rights(folder), fs::perms::owner_all);
    EXPECT_EQ(owners_rights("a/b/f"), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_P(ConfinedTier, AForgedTimeHidesNothing) {
    EXPECT_EQ(output_of("echo >left; echo >$TMPDIR/also; touch -d @0 . $TMPDIR"), "");
    EXPECT_EQ(output_of("ls -A; test -e $TMPDIR/also && echo also"), "");

    Command command = shell_command("head -c 60000 /dev/zero | tee f >g; touch -d @0 .");
    command.folder = scratch.path() / "given";
    command.resources.scratch = kibibytes(100);
    fs::create_directory(command.folder);
    EXPECT_EQ(run(command).stop, Stop::scratch);
}

TEST_P(ConfinedTier, ALockedFolderDoesNotHinderTheNextProgram) {
    EXPECT_EQ(output_of("chmod 0 ."), "");
    EXPECT_EQ(output_of("echo next >f; cat f"), "next\n");
}

TEST_P(ConfinedTier, AReadableFileCannotBeChanged) {
    const fs::path outside = scratch.path() / "given-not/file";
    write_file(outside, "kept");
    const auto changed_at = [&] {
        struct stat status {};
        ::stat(outside.c_str(), &status);
        return std::pair(status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    };
    const auto before = changed_at();
    Command command = shell_command(
        "exec 7<$0; ln -s $0 link; ln -s ${0%/*} folder; cat link;"
        "for name in $0 link folder/file ../given-not/file /proc/self/fd/7 /dev/fd/7; do"
        "  chmod 777 $name; touch -c -d @5 $name; chown $UID $name; ln -L $name hard;"
        "done; touch -d @5 - >&7; touch -h -d @5 link; chown -h $UID link");
    command.arguments.push_back(outside);
    command.readable.push_back(outside);
    command.folder = scratch.path() / "given";
    fs::create_directory(command.folder);
    EXPECT_EQ(run(command).output.text(), "kept");
    EXPECT_EQ(changed_at(), before);
}

TEST_P(ConfinedTier, SharedMemoryIsPrivateToOneProgram) {
    const std::string name = "judge-test-" + scratch.path().filename().string();
    EXPECT_EQ(run(probe_command("semaphore", name)).exit_code(), 0);
    EXPECT_EQ(run(probe_command("semaphore", name)).exit_code(), 0);
    EXPECT_FALSE(fs::remove("/dev/shm/sem." + name));
}

TEST_P(ConfinedTier, SaysThatAChildWasRefused) {
    Command command = probe_command("fork");
    const RunResult alone = run(command);
    EXPECT_TRUE(alone.child_refused);
    EXPECT_EQ(alone.refused_call_name(), "clone (fork, or too many threads)");

    command.resources.processes = 2;
    const RunResult allowed = run(command);
    EXPECT_FALSE(allowed.child_refused);
    EXPECT_EQ(allowed.exit_code(), 0);
}

TEST_P(AnyTier, ARunThatEndedWhileTheJudgeWasAwayIsInDoubt) {
    Command command = probe_command("sleep");
    command.resources.wall = 20ms;
    const Fd null = open_for_reading("/dev/null");
    box.start(command, {null.get(), null.get(), null.get()});
    std::array events{pollfd{}, when_readable(box.descriptor())};
    std::optional<Usage> usage;
    while (!usage) {
        wait_for(events, no_timeout);
        std::this_thread::sleep_for(protocol::shortest_pause + 1ms);
        usage = box.collect();
    }
    EXPECT_EQ(usage->stop, Stop::wall);
    EXPECT_TRUE(usage->starved);
}

TEST(Sandboxes, AKilledHelperIsLostAndThenReplaced) {
    const TemporaryFolder scratch(folder_for_tests());
    Sandbox box(Tier::off, scratch.path());
    // The program's parent is the helper that this test started.
    EXPECT_THROW(box.run(shell_command("kill -KILL $PPID"), {}), HelperLost);
    EXPECT_EQ(box.run(shell_command("echo next"), {}).output.text(), "next\n");
    box.dismiss();
    EXPECT_TRUE(fs::is_empty(scratch.path()));
}

}  // namespace
}  // namespace judge
