#include <csignal>

#include "searching/counterexample.hpp"
#include "searching/testing.hpp"

namespace judge {
namespace {

class Searches : public SearchedProblem {
protected:
    int shrunk_sum(const Search::Filter& is_allowed = {}) {
        return sum_of(search().shrink(failure_on("40 45\n"), no_deadline(), is_allowed).test.input.text());
    }
};

TEST_F(Searches, FindAFailureThatTheCasesMiss) {
    prepare_search(one_case, failing_from(10));
    EXPECT_FALSE(search().try_case(suite->cases[0]));

    const FailedCase failed = search().try_pool(0, 1000, no_deadline()).value();
    EXPECT_GE(sum_of(failed.test.input.text()), 10);
    const Counterexample shown = counterexample_of(failed, 100);
    EXPECT_EQ(shown.verdict, Verdict::WA);
    EXPECT_EQ(sum_of(shown.expected), sum_of(shown.input));
    EXPECT_EQ(shown.actual, "wrong\n");
}

TEST_F(Searches, KeepToTheirDeadlineAndFilter) {
    prepare_search(one_case, failing_from(0));
    Search barred = search();
    EXPECT_FALSE(barred.try_pool(0, 50, Clock::now()));
    EXPECT_FALSE(barred.try_pool(0, 50, no_deadline(), [](const TestCase& /*test*/) { return false; }));
    EXPECT_EQ(barred.inputs_drawn(), 0U);
}

TEST_F(Searches, EndWhenEveryInputHasBeenTried) {
    prepare_search("reference: sum.py\ninput: [line: {a: 1..3}]\ncases: [input: 1]", adding);
    Search all = search();
    EXPECT_FALSE(all.try_pool(0, SIZE_MAX, no_deadline()));
    EXPECT_EQ(all.inputs_drawn(), 3U);
}

TEST_F(Searches, AJudgeErrorIsNoCounterexample) {
    write_program("check.py", always(exiting(3)));
    prepare_search(one_case + "checker: check.py", adding);
    EXPECT_TRUE(holds(fault_of([&] { search().try_case(suite->cases[0]); }), "input: 1 2"));
}

TEST_F(Searches, ShrinkToTheSmallestFailureThatIsAllowed) {
    prepare_search(one_case, failing_from(10));
    EXPECT_EQ(shrunk_sum(), 10);
    EXPECT_EQ(shrunk_sum([](const TestCase& test) { return sum_of(test.input.text()) >= 20; }), 20);
    EXPECT_EQ(shrunk_sum([](const TestCase& /*test*/) { return false; }), 85);
}

TEST_F(Searches, ShrinkingKeepsTheSameFailure) {
    for (const Outcome& other : {printing("wrong"), killed_by(SIGFPE)}) {
        prepare_search(one_case, [&](const Execution& run) {
            return sum_of(run.input.text()) >= 30 ? killed_by(SIGSEGV) : other;
        });
        EXPECT_EQ(shrunk_sum(), 30);
    }
}

TEST_F(Searches, ShrinkingKeepsTheCasesSettingsAndValidator) {
    write_program("valid.py",
                  [](const Execution& run) { return exiting(sum_of(run.input.text()) < 15 ? 1 : 0); });
    prepare_search(described_sum + "validator: valid.py\ncases: [{input: 9 9, program_args: [100]}]",
                   failing_from(10));
    EXPECT_EQ(search().shrink(failure_on("40 45\n"), no_deadline()).test.answer.text(), "115\n");
}

TEST_F(Searches, ALoopIsShrunkInAHurryAndConfirmedUnderTheRealLimit) {
    prepare_search(one_case, failing_from(10, stopped_for(Stop::cpu, 2s)));
    const FailedCase small = search().shrink(failure_on("40 45\n"), no_deadline());
    EXPECT_EQ(sum_of(small.test.input.text()), 10);
    EXPECT_EQ(small.result.time_limit, 1s);

    // These would fail only in the hurry.
    behaviours["suspect.py"] = [](const Execution& run) {
        return taking(sum_of(run.input.text()) >= 50 ? 2000ms : 500ms, adding(run));
    };
    EXPECT_GE(shrunk_sum(), 50);
}

TEST(CrashSites, AreTheFirstPlaceInTheProgramsOwnFiles) {
    const std::vector<NamedBlob> files{{"src/sum.c", Blob()}};
    EXPECT_EQ(find_crash_site("sum.c:4:9: runtime error: division by zero\n", files),
              "src/sum.c:4: division by zero");
    EXPECT_EQ(find_crash_site("sum.c:1 is debugged\n"
                              "ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\n"
                              "  #0 in memcpy /lib/checksum.c:70\n"
                              "  #1 in main /work/sum.c:12:3\n",
                              files),
              "src/sum.c:12: heap-buffer-overflow");
    EXPECT_EQ(find_crash_site("sum.c:4: all is well\n", files), "");
}

TEST_F(Searches, ACrashInCIsRunAgainUnderSanitizers) {
    prepare_search(one_case, failing_from(10, killed_by(SIGSEGV)));
    behaviours["int main() {}"] = [](const Execution& run) {
        const bool is_sanitized = contains(join((*run.program)->command, " "), "-fsanitize");
        return exiting(1, is_sanitized && run.input.text() == "9 9\n" ? "a.c:1:2: runtime error: null" : "");
    };
    const auto site_in = [&](const std::string& file) {
        const Sources sources =
            gather_sources(bench.session().toolchain().languages(), source_named(file, "int main() {}"),
                           Role::candidate, suite->problem);
        return locate_crash(bench.worker(), *suite, sources, failure_on("9 9\n"));
    };
    EXPECT_EQ(site_in("a.py"), "");
    bench.on_compiler = always(exiting(1, "cannot find -lasan"));
    EXPECT_EQ(site_in("b.c"), "");
    bench.on_compiler = always({});
    EXPECT_EQ(site_in("a.c"), "a.c:1: null");
}

}  // namespace
}  // namespace judge
