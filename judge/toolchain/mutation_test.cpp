#include "toolchain/mutation.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/text.hpp"

namespace judge {
namespace {

std::set<std::string> mutants_of(const std::string& source, Syntax syntax) {
    std::set<std::string> mutants;
    for (const Mutation& mutation : find_mutations(source, syntax))
        mutants.insert(join(split_words(mutation.applied_to(source)), " "));
    return mutants;
}

TEST(Mutation, MakesEachKindOfFault) {
    const std::string source =
        "long long f(int n, int m) { if (n < 2 && m) n = max(n, 1000); return n + m; }";
    const auto mutants = mutants_of(source, Syntax::c);
    for (const auto& [from, to] : {std::pair{"long long", "int"},
                                   {"<", "<="},
                                   {"2", "3"},
                                   {"2", "1"},
                                   {"1000", "100"},
                                   {"max", "min"},
                                   {"&& m", ""},
                                   {"n < 2 && ", " "},
                                   {"n < 2 && m", "1 == 1"},
                                   {"n = max(n, 1000);", ";"},
                                   {"n + m", "n + n"},
                                   {"+", "-"}})
        EXPECT_TRUE(mutants.contains(replace_all(source, from, to))) << from << " to " << to;
}

TEST(Mutation, LeavesAloneWhatCannotMatter) {
    EXPECT_EQ(
        mutants_of(
            "#include <map>\n// a < 1\nmap<int, vector<int>> m; int n = 0; cin >> n; auto&& s = \"1 + 1\";",
            Syntax::c),
        std::set<std::string>());
}

TEST(Mutation, FollowsPythonsLines) {
    EXPECT_EQ(mutants_of("if a or b:\n    f(a,\n      c)\n", Syntax::python),
              (std::set<std::string>{"if True: f(a, c)", "if a and b: f(a, c)", "if a : f(a, c)",
                                     "if b: f(a, c)", "if a or b: pass"}));
}

}  // namespace
}  // namespace judge
