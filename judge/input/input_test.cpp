// Properties of the module as a whole, on a description of each common kind.
#include <array>

#include "base/hash.hpp"
#include "input/testing.hpp"

namespace judge::input {
namespace {

struct Example {
    const char* yaml;
    /// Of the first 40 inputs. Stored problems depend on these bytes, so a change here is a break.
    const char* digest;
};

constexpr std::array<Example, 12> examples{{
    {"[line: {n: 1..200, a: 1..n, b: 1..n}, line: {k: {each: 0..n, count: n}}]", "c273b2650b5dda78"},
    {"[line: {x: -10^18..10^18, y: 0.00..9.99, w: [YES, NO]}]", "09e1060db115d758"},
    {"[line: {n: 1..50}, line: {a: {each: 1..60, count: n, distinct: true, sorted: descending}}, line: {p: "
     "{permutation: n}}]",
     "b9d3003b9f5098c0"},
    {"[line: {s: {length: 1..40, of: a-c}}, line: {i: 1..len(s)}]", "0a0a9df917aaecaf"},
    {"[line: {n: 1..12, m: 1..12}, grid: {rows: n, columns: m, of: {'.': 3, '#': 1}}, matrix: {rows: m, "
     "columns: 2, each: -5..5}]",
     "30e74bdf7aab3ba5"},
    {"[line: {t: 1..20}, {repeat: t, sum: {n: 60}, block: [line: {n: 1..60}, line: {a: {each: 1..9, count: "
     "n}}]}]",
     "6cb6e8a8acbd06c2"},
    {"[line: {n: 1..9, q: 1..30}, {repeat: q, one_of: [line: {k: [set], i: 1..n}, line: {k: [sum], l: 1..n, "
     "r: l..n}]}]",
     "0439c2f81bc87f30"},
    {"[line: {n: 1..40}, tree: {nodes: n, weight: 1..9}]", "035840fab50bfe3d"},
    {"[line: {n: 2..40}, tree: {nodes: n, as: parents}, tree: {nodes: n, as: children}]", "c4b8d9f359b669f2"},
    {"[line: {n: 1..15, m: 0..60}, graph: {nodes: n, edges: m, connected: true}]", "d9e933644e343a90"},
    {"[line: {n: 1..15, m: 0..60}, graph: {nodes: n, edges: m, directed: true, acyclic: true, weight: "
     "-3..3}]",
     "8369b77ee435aaa1"},
    {"[{line: {n: 1..20, m: 1..20}, require: n * m <= 50}, {repeat: n, distinct: true, line: {x: 0..9, y: "
     "0..9}, require: x != y}]",
     "73e86e89ca33a1c9"},
}};

TEST(Generate, GivesThePinnedBytes) {
    for (const Example& example : examples) {
        const Description description = described(example.yaml);
        Hasher hasher;
        for (int64_t index = 0; index < 40; ++index) hasher.field(generate(description, {"pinned", index}));
        EXPECT_EQ(hasher.hex().substr(0, 16), example.digest) << example.yaml;
    }
}

TEST(Generate, IsAlwaysValidAndReachesEveryBound) {
    for (const Example& example : examples) {
        const Description description = described(example.yaml);
        BoundsReached reached(description);
        for (int64_t index = 0; index < 200; ++index) {
            const std::string text = generate(description, {"valid", index, index % 3, index % 5});
            const auto violation = validate(description, text, nullptr, &reached);
            ASSERT_FALSE(violation) << example.yaml << "\n" << text << to_string(*violation);
        }
        for (const Diagnostic& bound : reached.unreached(description.block))
            ADD_FAILURE() << example.yaml << ": " << bound.message;
    }
}

TEST(Shrink, StaysValidAndFailing) {
    for (const Example& example : examples) {
        const Description description = described(example.yaml);
        size_t before = 0;
        size_t after = 0;
        for (int64_t index = 0; index < 12; ++index) {
            const std::string text = generate(description, {"shrink", index});
            // A made-up bug: it shows while some digit of the input occurs.
            const char digit = text[text.find_last_of("0123456789")];
            const auto still_fails = [&](const std::string& smaller) {
                EXPECT_FALSE(validate(description, smaller)) << example.yaml << "\n" << smaller;
                return smaller.find(digit) != std::string::npos;
            };
            const std::string shrunk = shrink(description, text, still_fails, Deadline::max());
            EXPECT_TRUE(still_fails(shrunk)) << example.yaml;
            before += text.size();
            after += shrunk.size();
        }
        EXPECT_LT(after, before) << example.yaml;
    }
}

TEST(Shrink, FindsTheLeastInput) {
    const Description description = described(examples[0].yaml);
    const auto holds_a_seven = [](const std::string& text) {
        return contains(" " + replace_all(text.substr(text.find('\n')), "\n", " "), " 7 ");
    };
    EXPECT_EQ(
        split_words(shrink(description, "9 4 8\n1 2 3 4 5 6 7 8 9\n", holds_a_seven, Deadline::max())).size(),
        10U);
}

TEST(Validate, NamesThePlaceAndTheCause) {
    for (const auto& [example, text, words] :
         std::initializer_list<std::tuple<size_t, const char*, const char*>>{
             {0, "2 1 3\n0 0\n", "line 1, column 5"},
             {0, "2 1 1\n0\n", "line 2"},
             {0, "1 1 1\n0\n5\n", "line 3"},
             {0, "1 1 01\n0\n", "column 5"},
             {2, "2\n5 5\n1 2\n", "line 2"},
             {7, "3\n1 2 1\n2 1 1\n", "line 3"},
             {9, "4 3\n1 2\n2 3\n1 3\n", "connected"},
             {10, "3 3\n1 2 0\n2 3 0\n3 1 0\n", "cycle"}}) {
        const auto violation = validate(described(examples[example].yaml), text);
        ASSERT_TRUE(violation) << text;
        EXPECT_TRUE(contains(to_string(*violation), words)) << to_string(*violation);
    }
}

}  // namespace
}  // namespace judge::input
