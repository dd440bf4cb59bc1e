#include "report/advice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "words/words.hpp"

namespace judge {

std::vector<std::string> advice_for_author(const SubmissionResult& result, HeldCause held_cause) {
    std::vector<std::string> advice;
    const auto add = [&](const std::string& text) {
        const bool is_new = std::ranges::find(advice, text) == advice.end();
        if (is_new && !text.empty()) advice.push_back(text);
    };

    const bool tells_causes = !result.is_held() || held_cause == HeldCause::told;
    if (result.second_look && tells_causes) {
        for (const HomeCause cause : result.second_look->causes) add(advice_on(cause));
    }
    for (const Hint& hint : result.hints) {
        if (hint.kind != HintKind::works_at_home || tells_causes) add(in_words(hint));
    }
    if (!result.wavers_on.empty()) add(advice_on_wavering());
    return advice;
}

std::string leniency_notice(const SubmissionResult& result) {
    if (!result.second_look || !result.second_look->is_accepted) return "";
    return fmt::format(
        "As handed in, your program scores {} here, for the reason that follows. It was judged again "
        "without that fault.",
        to_string(result.second_look->strict_score));
}

}  // namespace judge
