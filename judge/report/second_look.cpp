#include "report/second_look.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

bool is_overridden(const StudentRecord& student, const Entry& entry) {
    return student.manual_total || entry.manual_score;
}

std::string score_range(const std::vector<Exact>& scores) {
    if (scores.empty()) return "";
    const auto [lowest, highest] = std::minmax_element(scores.begin(), scores.end());
    if (*lowest == *highest) return to_string(*lowest);
    return to_string(*lowest) + " to " + to_string(*highest);
}

const SecondLook& look_at(const ClassResults& results, size_t student, size_t problem) {
    return results.students[student].entries[problem].result->second_look.value();
}

CauseGroup group_of(const ClassResults& results, size_t problem, const std::vector<size_t>& students) {
    std::vector<Exact> strict_scores;
    std::vector<Exact> second_scores;
    for (const size_t student : students) {
        const SecondLook& look = look_at(results, student, problem);
        strict_scores.push_back(look.strict_score);
        if (look.score) second_scores.push_back(*look.score);
    }
    return {.problem = problem,
            .look = look_at(results, students.front(), problem),
            .students = students,
            .strict_scores = score_range(strict_scores),
            .second_scores = score_range(second_scores)};
}

void add_groups_of_problem(const ClassResults& results, size_t problem, std::vector<CauseGroup>& groups) {
    using Likeness = std::tuple<std::vector<HomeCause>, std::string, bool, bool>;
    std::map<Likeness, std::vector<size_t>> alike;
    for (size_t i = 0; i < results.students.size(); ++i) {
        const StudentRecord& student = results.students[i];
        const Entry& entry = student.entries[problem];
        const std::optional<SecondLook>& look = entry.result->second_look;
        if (!look || is_overridden(student, entry)) continue;
        alike[{look->causes, look->subject, look->is_accepted, look->score.has_value()}].push_back(i);
    }
    for (const auto& [likeness, students] : alike) groups.push_back(group_of(results, problem, students));
}

using CausePolicies = std::map<HomeCause, SecondLookPolicy>;

std::string option_for(const CausePolicies& policies) {
    std::vector<std::string> settings;
    for (const auto& [cause, policy] : policies) {
        settings.push_back(fmt::format("{}={}", name_of(cause), name_of(policy)));
    }
    return "--second-look " + join(settings, ",");
}

}  // namespace

bool awaits_decision(const StudentRecord& student, const Entry& entry) {
    return entry.result->is_held() && !is_overridden(student, entry);
}

std::string causes_in_words(const SecondLook& look) {
    constexpr size_t longest_subject = 60;

    std::vector<std::string> causes;
    causes.reserve(look.causes.size());
    for (const HomeCause cause : look.causes) causes.push_back(in_words(cause));
    std::string text = join(causes, " and ");
    if (!look.subject.empty()) text += " (" + abbreviate(look.subject, longest_subject) + ")";
    return text;
}

std::string second_look_note(const SecondLook& look) {
    std::string note = fmt::format("{} {}: {} as it is", look.is_accepted ? "accepted despite" : "held for",
                                   causes_in_words(look), to_string(look.strict_score));
    if (look.score) note += fmt::format(", {} on a second look", to_string(*look.score));
    return note;
}

std::vector<CauseGroup> group_by_cause(const ClassResults& results) {
    std::vector<CauseGroup> groups;
    for (size_t i = 0; i < results.problems.size(); ++i) add_groups_of_problem(results, i, groups);

    const auto size_of = [](const CauseGroup& group) { return group.students.size(); };
    std::ranges::stable_sort(groups, std::greater(), size_of);
    return groups;
}

std::vector<Settlement> ways_to_settle(const std::vector<CauseGroup>& groups) {
    CausePolicies accepted;
    CausePolicies removable;
    CausePolicies lasting;
    for (const CauseGroup& group : groups) {
        const SecondLook& look = group.look;
        if (!look.score) {
            // The second look stopped at its last cause.
            lasting[look.causes.back()] = SecondLookPolicy::off;
            continue;
        }
        CausePolicies& policies = look.is_accepted ? accepted : removable;
        for (const HomeCause cause : look.causes) policies[cause] = SecondLookPolicy::accept;
    }

    // Each line holds the one before, so that one is enough to paste.
    std::vector<Settlement> ways;
    CausePolicies so_far = accepted;
    const auto offer = [&](const char* purpose, const CausePolicies& more) {
        if (more.empty()) return;
        so_far.insert(more.begin(), more.end());
        ways.push_back({purpose, option_for(so_far)});
    };
    offer("To give the higher scores (=off keeps the lower), grade again with", removable);
    offer(removable.empty() ? "Supply what is missing, or let those scores stand with"
                            : "To do that, and let the score stand where something is missing, use",
          lasting);
    return ways;
}

}  // namespace judge
