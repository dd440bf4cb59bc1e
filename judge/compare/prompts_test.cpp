#include "compare/prompts.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

struct AnswerAndOutput {
    std::string_view answer;
    std::string_view output;
};

void expect_prompt(bool wanted, std::initializer_list<AnswerAndOutput> examples) {
    for (const auto& [answer, output] : examples) {
        EXPECT_EQ(is_answer_among_other_text(answer, output, {}), wanted) << answer << " in " << output;
    }
}

TEST(Prompts, MayHoldNumbers) {
    expect_prompt(true, {{"7", "Enter 2 numbers: 7"},
                         {"2", "Enter 2 numbers: 2"},
                         {"7", "Enter 2 numbers\r\n7\r\n"},
                         {"7", "Enter 2 numbers 7"},
                         {"7", "Enter two numbers7"},
                         {"7", "Enter n (1-100)> 7"},
                         {"7", "Gib 2 Zahlen ein: 7"},
                         {"7", "Enter number 1: Enter number 2: 7"},
                         {"7", "Enter number 1\nEnter number 2\n7"},
                         {"7", "1st number? 2nd number? 7"},
                         {"2 5", "Case #1: 2\nCase #2:5\n"},
                         {"7 9", "Enter 2 numbers: Sum is 7Enter 2 numbers: Sum is 9"},
                         {"7", "The sum of 3 and 4 is 7"},
                         {"7", "Enter a and b: 3 + 4 = 7"},
                         {"120", "Enter n: 5! = 120"}});
}

TEST(Prompts, MayEndInPunctuationOrUnits) {
    expect_prompt(true, {{"7", "The sum is 7."},
                         {"7.5", "The mean is 7.5."},
                         {"-7", "It is -7!"},
                         {"7", "x=7"},
                         {"7 8", "x=7, y=8;"},
                         {"7", "\"7\""},
                         {"7", "Working...7"},
                         {"1 2 3", "[1, 2, 3]"},
                         {"7", "7cm"},
                         {"7", "Area: 7 cm^2"},
                         {"7", "Area: 7 m²"},
                         {"7", "Total: $7"},
                         {"7", "7\nPress any key to continue . . ."},
                         {"YES", "The answer is 'YES'."},
                         {"prime", "7 is prime."}});
}

TEST(Prompts, MayBeChinese) {
    expect_prompt(true, {{"7", "请输入2个数：7"},
                         {"7", "请输入2个数：和是7。"},
                         {"7 12", "和为7，积为12！"},
                         {"是", "结果：“是”"},
                         {"7",
                          "\xC7\xEB\xCA\xE4\xC8\xEB"
                          "2\xB8\xF6\xCA\xFD\xA3\xBA"
                          "7"}});
}

TEST(Prompts, MayPrecedeAnAnswerWithTextOfItsOwn) {
    expect_prompt(true, {{"Sum: 7", "Enter 2 numbers: Sum: 7"},
                         {"Case 1: 7", "n? Case 1: 7"},
                         {"Hello, Ada!", "What is your name? Hello, Ada!"},
                         {"#\n##\n", "Height: #\n##\n"}});
}

TEST(Prompts, DoNotSupplyTheAnswer) {
    expect_prompt(false, {{"2", "Enter 2 numbers: 7"},
                          {"2", "Enter 2 numbers: "},
                          {"2", "Enter 2 numbers\n"},
                          {"2", "Enter 2 numbers 7"},
                          {"2", "Enter number 2\n7"},
                          {"2 7", "Gib 2 Zahlen ein: 7"},
                          {"2", "请输入2个数：7"},
                          {"2", "The mean of 2 numbers is nan"},
                          {"3", "The sum of 3 and 0 is 4."},
                          {"3", "3 + 0 = 4"},
                          {"1 2", "Case 1: 5\nCase 2: 2"},
                          {"YES", "YES or NO? NO"},
                          {"prime", "Is it prime? no"}});
}

TEST(Prompts, DoNotExcuseAWrongAnswer) {
    expect_prompt(false, {{"7", "The sum is 17."},
                          {"7", "The sum is -7."},
                          {"7", "The sum is 7.5"},
                          {"7", "The sum is .7"},
                          {"7", "The sum is 7,000"},
                          {"7", "The sum is 7/2"},
                          {"7", "The sum is 1e+7"},
                          {"7", "Sum: 7 8"},
                          {"7", "Sum: 8\nSum: 7"},
                          {"7", "Enter two numbers 7 8"},
                          {"7 8", "x=8, y=7"},
                          {"7 8", "x=7"},
                          {"7", "7 7"},
                          {"", "Enter n: "},
                          {"prime", "9 is not prime"},
                          {"素数", "不是素数"},
                          {"possible", "impossible"},
                          {"YES", "YES NO"},
                          {"apple", "apple\npear"},
                          {"Hello, Ada!", "Name: Hello Ada"},
                          {"#\n##\n", "Height: #\n##\n###\n"},
                          {"#.", ".#."}});
}

TEST(Prompts, FollowTheComparison) {
    EXPECT_TRUE(is_answer_among_other_text("0.3333", "Mean: 0.33.", {.absolute = 0.01}));
    EXPECT_FALSE(is_answer_among_other_text("0.3333", "Mean: 0.3.", {.absolute = 0.01}));
    EXPECT_TRUE(is_answer_among_other_text("YES", "Answer: yes", {.ignore_case = true}));
    EXPECT_FALSE(is_answer_among_other_text("YES", "Answer: yes", {}));
}

}  // namespace
}  // namespace judge
