#include "toolchain/lexer.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace judge {
namespace {

std::string tokens_between_bars(std::string_view source, Syntax syntax) {
    std::vector<std::string> texts;
    for (const Token& token : tokenize(source, syntax)) texts.emplace_back(token.text);
    return join(texts, "|");
}

std::string imports_in(std::string_view source, Syntax syntax) {
    std::vector<std::string> names;
    for (const auto& [name, quoted] : find_imports(source, syntax))
        names.push_back(quoted ? name : "<" + name + ">");
    return join(names, " ");
}

TEST(Lexer, ReadsEachKindOfToken) {
    EXPECT_EQ(tokens_between_bars("#if A \\\n B\nx>>=1'000+1e-9/*c*/-0xe+1;// c\\\nd", Syntax::c),
              "#if A \\\n B|x|>>=|1'000|+|1e-9|-|0xe|+|1|;");
    EXPECT_EQ(tokens_between_bars(R"-(R"x()")x" "a\"b" 'c')-", Syntax::c), R"-(R"x()")x"|"a\"b"|'c')-");
    EXPECT_EQ(tokens_between_bars("é//2 # c\n'''a\n'b'''", Syntax::python), "é|//|2|'''a\n'b'''");
}

TEST(Lexer, EndsWhatIsLeftOpen) {
    EXPECT_EQ(tokens_between_bars("\"a\nb /* c", Syntax::java), "\"a|b");
    EXPECT_EQ(tokens_between_bars("'a\\", Syntax::c), "'a\\");
    EXPECT_EQ(tokens_between_bars("R\"", Syntax::c), "R\"");
}

TEST(Lexer, FindsImports) {
    EXPECT_EQ(imports_in("# include <a>\n#include\"b.h\"\n//#include <c>\n#include D\n#include\n", Syntax::c),
              "<a> b.h");
    EXPECT_EQ(imports_in("import a, b.c\n  from d import e\nimport", Syntax::python), "a b/c d");
    EXPECT_EQ(imports_in("import a.B;", Syntax::java), "");
}

TEST(Lexer, OutlinesJava) {
    const std::string main = "public static void main(String[] a) {}";
    const auto outline =
        outline_java("package a.b; class X {" + main + "} public class Y { static class Z {" + main + "} }");
    EXPECT_EQ(outline.public_type, "Y");
    EXPECT_EQ(outline.main_class, "a.b.Y$Z");
    EXPECT_EQ(outline_java("class X { static void main() {} void main(String[] a) {} }").main_class, "");
}

TEST(Lexer, FindsWordsOnlyInCode) {
    EXPECT_TRUE(defines_main("int main /* c */ () {}", Syntax::c));
    EXPECT_FALSE(defines_main("int main; // main()", Syntax::c));
    EXPECT_TRUE(uses_word("freopen(a);", Syntax::c, "freopen"));
    EXPECT_FALSE(uses_word("my_freopen(\"freopen\"); // freopen", Syntax::c, "freopen"));
}

TEST(Lexer, FindsTextOnlyInLiterals) {
    for (const char* source : {"printf(\"%I64d\", n);", "#define LL \"%I64d\"", "f(\"// %I64d\");"}) {
        EXPECT_TRUE(has_text_containing(source, Syntax::c, "%I64")) << source;
    }
    for (const char* source :
         {"// \"%I64d\"", "/* \"%I64d\" */", "n%I64", "#define LL \"%lld\" // \"%I64d\""}) {
        EXPECT_FALSE(has_text_containing(source, Syntax::c, "%I64")) << source;
    }
}

}  // namespace
}  // namespace judge
