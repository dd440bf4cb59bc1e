// `judge doctor`: what this machine can confine and run.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "session/diagnosis.hpp"

namespace judge::cli {
namespace {

std::string mark_for(Finding::State state, const Style& style) {
    if (state == Finding::State::holds) return style.good("ok  ");
    return state == Finding::State::fails ? style.bad("FAIL") : style.warning("--  ");
}

/// Returns whether nothing fails.
bool show_findings(const Console& console, const std::string& heading, const std::vector<Finding>& findings) {
    const Style& style = console.style();
    console.print(style.bold(heading) + "\n");
    for (const Finding& finding : findings) {
        console.print(fmt::format("  {} {}{}\n{}", mark_for(finding.state, style), finding.subject,
                                  finding.detail.empty() ? "" : ": " + printable(finding.detail),
                                  labelled("   remedy", finding.remedy, style)));
    }
    return std::ranges::count(findings, Finding::State::fails, &Finding::state) == 0;
}

int doctor(const Arguments& arguments) {
    const Console console(arguments);
    const Session::Options options = read_session_options(arguments);
    bool is_healthy = true;
    {
        // Before the session, which cannot start where no tier works.
        const Store store(Store::default_folder());
        for (const Tier tier : options.tiers_to_try()) {
            if (!show_findings(console, "Sandbox: " + to_string(tier), examine_tier(tier, store.scratch())))
                is_healthy = false;
        }
    }
    Session session(options);
    if (!show_findings(console, "Languages", examine_languages(session))) is_healthy = false;
    console.print(fmt::format("\nThe judge uses the sandbox '{}' and {} here. The cache is {}\n",
                              to_string(session.tier()), count_of(session.jobs(), "core"),
                              printable_line(session.store().folder().string())));
    return is_healthy ? exit_ok : exit_failed;
}

}  // namespace

Subcommand doctor_command() {
    return {"doctor", "Try this machine's protections and languages", "judge doctor", session_options(),
            doctor};
}

}  // namespace judge::cli
