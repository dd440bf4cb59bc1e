#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/common.hpp"
#include "engine/diagnosis.hpp"

namespace judge::cli {
namespace {

/// Returns whether nothing fails.
bool show(const Console& console, const std::string& heading, const std::vector<Finding>& findings) {
    const Style& style = console.style();
    console.print(style.bold(heading) + "\n");
    for (const Finding& finding : findings) {
        const std::array marks{style.good("ok  "), style.bad("FAIL"), style.warning("--  ")};
        console.print(fmt::format("  {} {}{}\n{}", marks[static_cast<size_t>(finding.state)], finding.subject,
                                  finding.detail.empty() ? "" : ": " + printable(finding.detail),
                                  labelled("   remedy", finding.remedy, style)));
    }
    return std::none_of(findings.begin(), findings.end(),
                        [](const Finding& finding) { return finding.state == Finding::State::fails; });
}

int doctor(const Arguments& arguments) {
    const Console console(arguments);
    const Session::Options options = read_session_options(arguments);
    bool healthy = true;
    {
        const Store store(Store::default_folder());
        for (const Tier tier :
             options.tier ? std::vector{*options.tier} : std::vector{Tier::namespaces, Tier::landlock}) {
            healthy =
                show(console, "Sandbox: " + to_string(tier), examine_tier(tier, store.scratch())) && healthy;
        }
    }
    Session session(options);
    healthy = show(console, "Languages", examine_languages(session)) && healthy;
    console.print(fmt::format("\nThe judge uses the sandbox '{}' and {} here. The cache is {}\n",
                              to_string(session.tier()), count_of(session.jobs(), "core"),
                              printable_line(session.store().folder().string())));
    return healthy ? exit_ok : exit_failed;
}

}  // namespace

Subcommand doctor_command() {
    return {"doctor", "Try this machine's protections and languages", "judge doctor", session_options(),
            doctor};
}

}  // namespace judge::cli
