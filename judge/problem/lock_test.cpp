#include "problem/lock.hpp"

#include "problem/testing.hpp"

namespace judge {
namespace {

TestCase case_to_lock(const std::string& name, const std::string& input, const std::string& answer) {
    return {.name = name, .input = Blob(input), .answer = Blob(answer)};
}

TEST(Lock, LiesBesideItsProblem) {
    Problem problem;
    problem.origin = {.format = Format::judge_yaml, .folder = "p", .file = "p/week.yaml"};
    EXPECT_EQ(lock_file_of(problem), "p/week.lock");
    problem.origin = {.format = Format::kattis, .folder = "p"};
    EXPECT_EQ(lock_file_of(problem), "p/judge.lock");
    problem.origin.unpacked = std::make_shared<TemporaryFolder>(fs::temp_directory_path());
    EXPECT_EQ(lock_file_of(problem), "");
}

TEST(Lock, NamesEachCaseThatDiffers) {
    const TestPackage package;
    const fs::path file = package.folder() / "judge.lock";
    std::vector<TestCase> cases;
    for (const char* name : {"a: \"odd\"", "b", "c", "d"}) cases.push_back(case_to_lock(name, "1", "2"));
    write_lock(file, cases);
    EXPECT_EQ(compare_with_lock(file, cases), Texts{});
    cases[1].input = Blob("0");
    cases[2].answer = Blob("0");
    cases[3].name = "e";
    EXPECT_EQ(compare_with_lock(file, cases),
              (Texts{"b has another input", "c has another answer", "e is new", "d is gone"}));
}

TEST(Lock, RefusesAFileThatItCannotTrust) {
    const TestPackage package({{"newer.lock", "format: 2"}, {"short.lock", "cases: {a: [1]}"}});
    const auto mistakes_in = [&](const char* name) {
        return user_error_of([&] { compare_with_lock(package.folder() / name, {}); });
    };
    EXPECT_TRUE(holds(mistakes_in("newer.lock"), "format 1 only"));
    EXPECT_TRUE(holds(mistakes_in("short.lock"), "needs two hashes"));
}

}  // namespace
}  // namespace judge
