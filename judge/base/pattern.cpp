#include "base/pattern.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <map>
#include <mutex>

#include <vector>

#include "base/error.hpp"

namespace judge {

Pattern::Pattern(const std::string& expression) {
    RE2::Options options;
    options.set_encoding(RE2::Options::EncodingLatin1);
    options.set_log_errors(false);
    compiled_ = std::make_shared<const RE2>(expression, options);
    if (!compiled_->ok()) {
        throw UserError(fmt::format("'{}' is not a regular expression: {}", expression, compiled_->error()),
                        "put \\ before a character that should stand for itself");
    }
}

const Pattern& Pattern::kept(const std::string& expression) {
    static std::mutex mutex;
    static std::map<std::string, Pattern> compiled;
    const std::lock_guard lock(mutex);
    return compiled.try_emplace(expression, expression).first->second;
}

std::optional<std::string_view> Pattern::find_in(std::string_view text) const {
    // The whole match, and then each group.
    const int count = 1 + compiled_->NumberOfCapturingGroups();
    std::vector<re2::StringPiece> parts(static_cast<size_t>(count));
    const bool matches =
        compiled_->Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, parts.data(), count);
    if (!matches) return std::nullopt;

    for (size_t group = 1; group < parts.size(); ++group) {
        if (parts[group].data() != nullptr) return std::string_view(parts[group].data(), parts[group].size());
    }
    return std::string_view(parts[0].data(), parts[0].size());
}

std::string Pattern::replaced_in(std::string text, const std::string& replacement) const {
    RE2::GlobalReplace(&text, *compiled_, replacement);
    return text;
}

}  // namespace judge
