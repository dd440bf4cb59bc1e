#include "toolchain/compilation.hpp"

#include <algorithm>

#include "base/pattern.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr size_t longest_compiler_output = 4096;
constexpr size_t longest_compile_error = 6000;
constexpr size_t longest_warning = 200;

/// GCC's driver outlives a part of it that is killed, and then exits as it does for any error. A source can
/// make it print these words too, but not without an error of its own, which is the source's fault anyway.
bool was_part_killed(const Outcome& outcome) {
    const std::string messages = outcome.errors();
    if (outcome.exit_code() == 0 || !contains(messages, "Killed signal")) return false;

    static const Pattern killed(R"(^[\w+.-]+: fatal error: Killed signal terminated program [\w+-]+$)");
    bool is_reported = false;
    for (const std::string_view line : split(messages, '\n')) {
        const bool is_report = killed.is_in(line);
        // With -pipe, the assembler may complain of an input that broke off.
        const bool is_consequence = line.starts_with("{standard input}") && !contains(line, ".err");
        if (!is_report && !is_consequence && contains(lowercase(line), "error")) return false;
        is_reported = is_reported || is_report;
    }
    return is_reported;
}

bool lacked_resources(const Outcome& outcome) {
    if (outcome.inherited_limit == InheritedLimit::none) return false;
    // Under such a limit, ordinary errors in a source are still the author's.
    static const Pattern shortage(
        "(?i)out of memory|memory exhausted|cannot allocate|could not (reserve|allocate)|insufficient memory|"
        "too many open files|too large|size limit|temporarily unavailable|internal compiler error|signal");
    return !outcome.exit_code() || shortage.is_in(compiler_messages(outcome));
}

/// "main.c:3:5: warning: WORDS [-Wflag]"
std::optional<Hint> hint_from_warning(std::string_view line) {
    constexpr std::string_view mark = ": warning: ";
    const size_t place_end = line.find(mark);
    const size_t flag_start = line.rfind(" [-W");
    if (place_end == std::string_view::npos || flag_start == std::string_view::npos) return std::nullopt;
    const size_t words_start = place_end + mark.size();
    const bool is_in_system_header = line.starts_with('/');
    if (flag_start < words_start || is_in_system_header) return std::nullopt;

    const std::string_view flag = line.substr(flag_start);
    const std::string place(line.substr(0, place_end));
    const std::string words = abbreviate(line.substr(words_start, flag_start - words_start), longest_warning);
    if (contains(flag, "uninitialized")) return Hint{HintKind::unset_variable, {place, words}};
    if (contains(flag, "return-type") && !contains(words, "defaults to")) {
        return Hint{HintKind::missing_return, {place, words}};
    }
    return std::nullopt;
}

}  // namespace

Execution compiler_run(const Build& build) {
    return {.command = build.command,
            .environment = build.environment,
            .files = build.files,
            .collected = {all_files},
            .resources = compiler_resources,
            .output_limit = mebibytes(8),
            .host = build.host};
}

Outcome run_compiler(Runner& runner, const Execution& execution) {
    Outcome outcome = run_undisturbed(runner, execution);
    if (was_part_killed(outcome)) outcome = run_undisturbed(runner, execution);

    if (was_part_killed(outcome)) throw Fault("the compiler was killed: " + compiler_messages(outcome));
    if (outcome.exec_error != 0 || outcome.was_disturbed()) {
        throw Fault("the compiler failed: " + outcome.describe_end(execution.resources));
    }
    if (lacked_resources(outcome)) throw Fault("the compiler failed; " + blame_inherited_limit(outcome));
    return outcome;
}

std::string compiler_messages(const Outcome& outcome) {
    return outcome.output.read(0, longest_compiler_output) + outcome.errors();
}

Cause compile_error(const Outcome& outcome) {
    std::string messages = compiler_messages(outcome);
    const bool explains_itself = outcome.exit_code() && !trim(messages).empty();
    if (!explains_itself)
        messages = "the compiler " + outcome.describe_end(compiler_resources) + "\n" + messages;
    return quoted_cause(abbreviate(trim(messages), longest_compile_error));
}

std::vector<Hint> hints_from_warnings(std::string_view messages) {
    std::vector<Hint> hints;
    for (const std::string_view line : split(messages, '\n')) {
        auto hint = hint_from_warning(line);
        if (hint && std::ranges::count(hints, hint->kind, &Hint::kind) == 0)
            hints.push_back(std::move(*hint));
    }
    return hints;
}

}  // namespace judge
