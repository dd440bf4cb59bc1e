#include "report/strength.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "base/text.hpp"
#include "report/json.hpp"

namespace judge {
namespace {

using Fate = Suspect::Fate;

size_t count(const std::vector<Suspect>& suspects, Fate fate) {
    return static_cast<size_t>(std::count_if(suspects.begin(), suspects.end(),
                                             [&](const Suspect& one) { return one.fate == fate; }));
}

std::string outcome(const Suspect& suspect, const Style& style) {
    switch (suspect.fate) {
        case Fate::not_tried:
            return style.dim("not tried");
        case Fate::not_compiled:
            return style.dim("not compiled");
        case Fate::caught:
            return style.good("caught") + " by " + printable_line(suspect.caught_by);
        case Fate::missed:
            return style.bad("missed") + ": it passes the cases, and is wrong";
        case Fate::no_difference:
            break;
    }
    return style.warning("no difference found") + (suspect.same_binary ? ": it compiles to the same program"
                                                   : suspect.is_unexamined()
                                                       ? " by the cases; not searched"
                                                       : " in " + count_of(suspect.inputs_searched, "input"));
}

std::string format_suspect(const Suspect& suspect, const Style& style) {
    const std::string place = suspect.kind.empty() ? "" : fmt::format(":{} ({})", suspect.line, suspect.kind);
    return fmt::format("{}{}: {}\n{}{}{}", style.bold(printable_line(suspect.program)), place,
                       outcome(suspect, style), labelled("was", suspect.before, style),
                       labelled("now", suspect.after, style),
                       suspect.proof ? format_counterexample(*suspect.proof, style) : "");
}

std::string tally(const std::vector<Suspect>& suspects, std::string_view noun) {
    const size_t untried = count(suspects, Fate::not_tried);
    return fmt::format("{}: {} caught, {} missed, {} with no difference found, {} not compiled{}\n",
                       count_of(suspects.size(), noun), count(suspects, Fate::caught),
                       count(suspects, Fate::missed), count(suspects, Fate::no_difference),
                       count(suspects, Fate::not_compiled),
                       untried > 0 ? fmt::format(", {} not tried within --time", untried) : "");
}

Json suspects_json(const std::vector<Suspect>& suspects) {
    Json list = Json::array();
    for (const Suspect& suspect : suspects) {
        Json json{{"program", suspect.program},
                  {"status", suspect_fate_names[static_cast<size_t>(suspect.fate)]}};
        if (!suspect.kind.empty())
            json.update({{"kind", suspect.kind},
                         {"line", suspect.line},
                         {"before", suspect.before},
                         {"after", suspect.after}});
        if (suspect.fate == Fate::caught) json["case"] = suspect.caught_by;
        if (suspect.fate == Fate::no_difference)
            json.update({{"inputs", suspect.inputs_searched}, {"same_binary", suspect.same_binary}});
        if (suspect.proof) json["counterexample"] = to_json(*suspect.proof);
        list.push_back(std::move(json));
    }
    return list;
}

}  // namespace

std::string format_strength(const Strength& strength, const Style& style, bool every_suspect) {
    std::string text;
    for (const Fate fate :
         {Fate::not_tried, Fate::not_compiled, Fate::caught, Fate::no_difference, Fate::missed}) {
        for (const auto* suspects : {&strength.mutants, &strength.programs}) {
            for (const Suspect& suspect : *suspects) {
                const bool is_news = fate == Fate::missed || (fate == Fate::no_difference &&
                                                              !suspect.kind.empty() && !suspect.same_binary);
                if (suspect.fate == fate && (every_suspect || is_news))
                    text += format_suspect(suspect, style);
            }
        }
    }
    for (const auto& note : strength.notes) text += printable_line(note) + "\n";
    if (!text.empty()) text += "\n";
    if (strength.mutants.empty()) return text + tally(strength.programs, "program");
    text += tally(strength.mutants, "mutant");
    const auto score = strength.score();
    // Rounded down, so that 100% means all.
    return text + (score ? style.bold(fmt::format("Score: {:.1f}%", std::floor(*score * 10) / 10)) +
                               " of the mutants that are wrong, or were not searched, are caught.\n"
                         : "There is no score: no mutant was shown to be wrong.\n");
}

std::string strength_json(const Strength& strength, const std::string& sandbox) {
    const auto score = strength.score();
    return dump({{"schema", report_schema},
                 {"sandbox", sandbox},
                 {"problem", strength.problem},
                 {"score", score ? Json(*score) : Json()},
                 {"mutants", suspects_json(strength.mutants)},
                 {"programs", suspects_json(strength.programs)},
                 {"added_cases", strength.added_cases},
                 {"notes", strength.notes}}) +
           "\n";
}

}  // namespace judge
