// Shorthands for this module's unit tests. Each takes the YAML of `input:`, and some that of a `where:`.
#pragma once

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "input/generate.hpp"
#include "input/shrink.hpp"
#include "input/validate.hpp"

namespace judge::input {

using Texts = std::vector<std::string>;

inline Description parse_for_test(std::string_view yaml, std::string_view where, Diagnostics& mistakes) {
    std::vector<Yaml> wheres;
    if (!where.empty()) wheres.push_back(Yaml::parse(where, "where", mistakes));
    return parse_description(Yaml::parse(yaml, "test", mistakes), wheres);
}

/// Throws UserError if it has a mistake.
inline Description described(std::string_view yaml, std::string_view where = "") {
    Diagnostics mistakes;
    Description description = parse_for_test(yaml, where, mistakes);
    if (!mistakes.empty()) throw UserError(mistakes);
    return description;
}

/// The message of the first mistake, or "none".
inline std::string mistake_in(std::string_view yaml, std::string_view where = "") {
    Diagnostics mistakes;
    parse_for_test(yaml, where, mistakes);
    return mistakes.empty() ? "none" : mistakes.front().message;
}

/// "LINE:COLUMN message", or "valid".
inline std::string checked(std::string_view yaml, std::string_view text, std::string_view where = "") {
    const auto violation = validate(described(yaml, where), text);
    if (!violation) return "valid";
    return std::to_string(violation->line) + ":" + std::to_string(violation->column) + " " +
           violation->message;
}

inline Texts listed(std::string_view yaml, std::string_view where = "") {
    return list_all(described(yaml, where), {});
}

/// The message of the UserError that `action` throws, or "none".
inline std::string refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const UserError& error) {
        return error.diagnostics().front().message;
    }
    return "none";
}

/// Why no input can be generated.
inline std::string dead_end_of(std::string_view yaml) {
    const Description description = described(yaml);
    const std::string message = refusal_of([&] { generate(description, {"test"}); });
    return replace_all(message, "cannot generate an input: ", "");
}

/// Shrinks an input whose made-up bug shows while it holds `trigger`.
inline std::string shrunk_keeping(std::string_view trigger, std::string_view yaml, const std::string& text) {
    const auto still_fails = [&](const std::string& smaller) { return contains(smaller, trigger); };
    return shrink(described(yaml), text, still_fails, Deadline::max());
}

inline void expect_valid_draws(std::string_view yaml) {
    const Description description = described(yaml);
    for (int64_t index = 0; index < 24; ++index) {
        const std::string text = generate(description, {"test", index});
        const auto violation = validate(description, text);
        ASSERT_FALSE(violation) << yaml << "\n" << text << to_string(*violation);
    }
}

}  // namespace judge::input
