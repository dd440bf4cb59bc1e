// `judge compare`: two files, compared as a case would be.
#include "compare/compare.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "report/terminal.hpp"
#include "words/words.hpp"

namespace judge::cli {
namespace {

int compare(const Arguments& arguments) {
    Comparison comparison;
    apply_comparison_options(arguments, comparison);
    const auto read = [&](const char* key) {
        Blob blob = read_file_argument(arguments.text(key));
        const bool has_mark = blob.read(0, byte_order_mark.size()) == byte_order_mark;
        if (!has_mark || comparison.keeps_bytes()) return blob;
        return normalize_newlines(blob, Mark::drop, fs::temp_directory_path());
    };
    const Blob expected = read("EXPECTED");
    const Blob actual = read("ACTUAL");
    const Console console(arguments);
    const auto mismatch = find_mismatch(expected, actual, comparison);
    if (!mismatch) {
        console.print(console.style().verdict(Verdict::AC) + " the outputs match\n");
        return exit_ok;
    }
    Evidence evidence;
    const std::string message = in_words(explain_mismatch(expected, actual, *mismatch, comparison, evidence));
    console.print(fmt::format("{} {}\n{}", console.style().verdict(Verdict::WA), message,
                              format_evidence(evidence, console.style())));
    return exit_failed;
}

}  // namespace

Subcommand compare_command() {
    return {"compare", "Compare an output with the expected one",
            "judge compare 1.ans 1.out --tolerance 1e-6",
            Options{{"EXPECTED", "", "The expected output", Option::Count::required},
                    {"ACTUAL", "", "The output to check; - is standard input", Option::Count::required}} +
                comparison_options(),
            compare};
}

}  // namespace judge::cli
