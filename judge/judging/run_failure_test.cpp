#include <elf.h>

#include <csignal>

#include "judging/testing.hpp"

namespace judge {
namespace {

using RunFailures = OneCase;

Outcome using_memory(Bytes memory, Outcome outcome) {
    outcome.memory = memory;
    return outcome;
}

Outcome failing_to_start(int error) {
    Outcome outcome;
    outcome.exec_error = error;
    return outcome;
}

/// A compiler whose executable has static arrays of this size.
Bench::Behaviour making_arrays_of(Bytes size) {
    const struct {
        Elf64_Ehdr header{
            .e_ident = {ELFMAG0, 'E', 'L', 'F', ELFCLASS64}, .e_phoff = sizeof(Elf64_Ehdr), .e_phnum = 1};
        Elf64_Phdr arrays;
    } file{.arrays = {.p_type = PT_LOAD, .p_flags = PF_W, .p_memsz = size.count}};
    return always(leaving({}, "program", std::string(reinterpret_cast<const char*>(&file), sizeof file)));
}

TEST_F(RunFailures, EachEndHasItsVerdictAndCause) {
    Outcome refused = killed_by(SIGSEGV);
    refused.allocation_refused = true;
    const std::vector<std::tuple<Outcome, Verdict, CauseKind>> table{
        {printing("4"), Verdict::WA, CauseKind::mismatch},
        {stopped_for(Stop::cpu, 2s), Verdict::TLE, CauseKind::cpu_limit},
        {taking(1001ms, printing("3")), Verdict::TLE, CauseKind::cpu_limit},
        {stopped_for(Stop::wall), Verdict::TLE, CauseKind::wall_limit},
        {using_memory(mebibytes(257), printing("3")), Verdict::MLE, CauseKind::memory_limit},
        {refused, Verdict::MLE, CauseKind::allocation_refused},
        {exiting(1, "MemoryError"), Verdict::MLE, CauseKind::allocation_refused},
        {stopped_for(Stop::output), Verdict::OLE, CauseKind::output_limit},
        {stopped_for(Stop::scratch), Verdict::OLE, CauseKind::folder_limit},
        {killed_by(SIGXFSZ), Verdict::OLE, CauseKind::file_limit},
        {exiting(3), Verdict::RE, CauseKind::exit_code},
        {killed_by(SIGSEGV), Verdict::RE, CauseKind::killed_by_signal},
        {failing_to_start(ENOEXEC), Verdict::RE, CauseKind::not_executable},
        {failing_to_start(EACCES), Verdict::JE, CauseKind::quoted},
    };
    for (const auto& [outcome, verdict, cause] : table) {
        const CaseResult result = judged_after(outcome);
        EXPECT_EQ(result.verdict, verdict) << name_of(cause);
        EXPECT_EQ(name_of(result.cause.kind), name_of(cause));
        EXPECT_EQ(result.credit, 0);
    }
}

TEST_F(RunFailures, ExactlyTheLimitsAreAllowed) {
    const CaseResult result = judged_after(using_memory(mebibytes(256), taking(1s, printing("3"))));
    EXPECT_EQ(result.verdict, Verdict::AC);
    EXPECT_EQ(result.credit, 1);
    EXPECT_EQ(result.cpu, 1s);
    EXPECT_EQ(result.time_limit, 1s);
    EXPECT_EQ(result.memory, mebibytes(256));
    EXPECT_FALSE(result.evidence);
}

TEST_F(RunFailures, TheExcessThatExplainsTheOthersDecides) {
    EXPECT_EQ(judged_after(using_memory(mebibytes(300), stopped_for(Stop::cpu, 2s))).verdict, Verdict::MLE);
    EXPECT_EQ(judged_after(stopped_for(Stop::output, 2s)).verdict, Verdict::OLE);
    EXPECT_EQ(judged_after(taking(1200ms, exiting(1))).verdict, Verdict::TLE);
}

TEST_F(RunFailures, TalkOfMemoryCountsOnlyInACrash) {
    Outcome outcome = printing("3");
    outcome.error_head = "MemoryError";
    outcome.allocation_refused = true;
    EXPECT_EQ(judged_after(outcome).verdict, Verdict::AC);
}

TEST_F(RunFailures, ALanguagesAllowancesCountButTheStatedLimitIsNamed) {
    suite.problem.building.languages["python"] = {.time_multiplier = 3, .extra_memory = mebibytes(44)};
    program = built("sum.py", "candidate");
    EXPECT_EQ(judged_after(using_memory(mebibytes(300), taking(3s, printing("3")))).verdict, Verdict::AC);
    EXPECT_EQ(judged_after(using_memory(mebibytes(301), printing("3"))).cause,
              (Cause{CauseKind::memory_limit, {"256 MiB"}}));
}

TEST_F(RunFailures, ASignalIsNamedAndExplained) {
    const std::vector<std::tuple<int, std::string, Detail>> table{
        {SIGSEGV, "SEGV", Term::invalid_memory_access},
        {SIGFPE, "FPE", Term::arithmetic_error},
        {SIGABRT, "ABRT", Term::aborted},
        {SIGILL, "ILL", Term::illegal_instruction},
        {SIGSYS, "SYS", Term::foreign_system_call},
        {SIGPIPE, "PIPE", "Broken pipe"},
        {40, "40", "a real-time signal"},
    };
    for (const auto& [signal, name, meaning] : table) {
        EXPECT_EQ(judged_after(killed_by(signal)).cause,
                  (Cause{CauseKind::killed_by_signal, {name, meaning}}))
            << name;
    }
}

TEST_F(RunFailures, StaticArraysCountInFullOnlyIfTheProblemSaysSo) {
    bench.on_compiler = making_arrays_of(mebibytes(400));
    program = built("sum.c", "int main() {}");
    EXPECT_EQ(judged().verdict, Verdict::AC);

    settings->limits.static_arrays_in_full = true;
    const CaseResult result = judged();
    EXPECT_EQ(result.verdict, Verdict::MLE);
    EXPECT_EQ(result.cause.kind, CauseKind::static_arrays_limit);
    EXPECT_EQ(result.memory, mebibytes(400));
}

TEST_F(RunFailures, ArraysTooLargeToLoadAreNoCrash) {
    bench.on_compiler = making_arrays_of(mebibytes(100'000));
    program = built("sum.c", "int main() {}");
    EXPECT_EQ(judged_after(killed_by(SIGSEGV)).verdict, Verdict::MLE);
    EXPECT_EQ(judged_after(using_memory(mebibytes(9), killed_by(SIGSEGV))).verdict, Verdict::RE);
}

TEST_F(RunFailures, OnlyAnExecutableCanBlameAMissingLibrary) {
    const Outcome lacking = exiting(127, "sum: error while loading shared libraries: libx.so");
    EXPECT_EQ(judged_after(lacking).verdict, Verdict::RE);
    program.traits.came_built = true;
    EXPECT_EQ(judged_after(lacking).verdict, Verdict::JE);
}

TEST_F(RunFailures, AFailureUnderAnInheritedLimitIsNobodysGrade) {
    Outcome outcome = killed_by(SIGSEGV);
    outcome.inherited_limit = InheritedLimit::address_space;
    const CaseResult result = judged_after(outcome);
    EXPECT_EQ(result.verdict, Verdict::JE);
    EXPECT_TRUE(contains(quoted_in(result.cause), "ulimit -v"));
}

}  // namespace
}  // namespace judge
