#include "engine/diagnosis.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>

#include "base/text.hpp"
#include "engine/suite.hpp"
#include "sandbox/grants.hpp"

namespace judge {
namespace {

using State = Finding::State;

struct Listener {
    Fd socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    int port = 0;  ///< 0 if the machine has no loopback.

    Listener() {
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        if (::bind(socket.get(), generic, size) == 0 && ::listen(socket.get(), 4) == 0 &&
            ::getsockname(socket.get(), generic, &size) == 0)
            port = ntohs(address.sin_port);
    }
};

RunResult run_probe(Sandbox& sandbox, const std::string& action, const std::string& target) {
    const fs::path probe = installation_prefix() / "libexec/judge/judge-probe";
    return sandbox.run(
        {.arguments = {probe, action, target},
         .readable = resolve_grants({probe}, {}),
         .resources = {.cpu = 150ms, .wall = action == "sleep" ? 100ms : 5000ms, .memory = mebibytes(32)},
         .output_limit = mebibytes(1)},
        Blob("input\n"));
}

std::string remedy_for(Tier tier) {
    if (tier == Tier::namespaces)
        return "needs Linux 5.12 and unprivileged user namespaces, which Docker's default profile and "
               "Ubuntu's AppArmor policy refuse; Landlock serves there";
    return "needs Linux 5.13 with 'landlock' in the lsm= boot option, and a container profile that allows "
           "its calls; else '--sandbox off' for programs that you trust";
}

}  // namespace

std::vector<Finding> examine_tier(Tier tier, const fs::path& scratch) {
    Sandbox sandbox(tier, scratch);
    Sandbox control(Tier::off, scratch);
    try {
        sandbox.ensure_started();
        if (const RunResult idle = run_probe(sandbox, "nothing", ""); idle.exit_code() != 0)
            throw Fault("a harmless program fails: " + idle.describe_end({}));
    } catch (const Fault& fault) {
        return {{"not available", State::absent, fault.what(), remedy_for(tier)}};
    }
    const TemporaryFolder outside(scratch);
    const std::string secret = outside.path() / "secret";
    write_file(secret, "secret");
    const Listener listener;

    std::vector<Finding> findings;
    const auto note = [&](const char* subject, bool holds) {
        findings.push_back({subject, holds ? State::holds : State::fails, "",
                            holds ? "" : "do not run programs that you distrust in this tier"});
    };
    const auto forbid = [&](const char* subject, const char* action, const std::string& target) {
        note(subject, run_probe(sandbox, action, target).exit_code() == 1);
        if (findings.back().state == State::holds && run_probe(control, action, target).exit_code() != 0)
            findings.back().detail = "this fails even without confinement";
    };
    forbid("cannot read other files", "read", secret);
    forbid("cannot write outside its folder", "write", outside.path() / "new");
    forbid("cannot change permissions", "chmod", secret);
    forbid("cannot read the judge's environment", "read", fmt::format("/proc/{}/environ", ::getpid()));
    forbid("cannot use the network", "connect", std::to_string(listener.port));
    forbid("cannot signal the judge", "signal", std::to_string(::getpid()));
    forbid("cannot start processes", "fork", "");
    note("cannot alter its input", run_probe(sandbox, "alter-input", "").exit_code() == 1);
    note("leaves nothing for the next case", run_probe(sandbox, "write", "left").exit_code() == 0 &&
                                                 run_probe(sandbox, "read", "left").exit_code() == 1);
    note("CPU time is limited", run_probe(sandbox, "spin", "").stop == Stop::cpu);
    note("waiting is limited", run_probe(sandbox, "sleep", "").stop == Stop::wall);
    note("memory is limited", run_probe(sandbox, "allocate", "").stop == Stop::memory);
    note("output is limited", run_probe(sandbox, "print", "").stop == Stop::output);
    return findings;
}

std::vector<Finding> examine_languages(Session& session) {
    const LanguageTable& table = session.toolchain().languages();
    std::vector<Finding> findings;
    for (const auto& [name, language] : table.all()) {
        if (!language.sample.empty()) findings.push_back({name, State::holds});
    }
    session.for_each("trying", findings.size(), [&](Worker& worker, size_t i) {
        Finding& finding = findings[i];
        const Language& language = *table.named(finding.subject);
        try {
            const Build build = worker.build("the sample", Toolchain::sample_of(table, language), {});
            if (!build.program) throw Fault("a trivial program does not compile: " + build.errors);
            const Command command = build.program->command({.time = 10s});
            const RunResult result = worker.run(command, {});
            if (result.exit_code() != 0 || trim(result.output.text()) != "ok")
                throw Fault("a trivial program fails: " + describe_failure(result, command));
            finding.detail = session.toolchain().installation(language).tool;
        } catch (const MissingToolchain& missing) {
            finding = {language.name, State::absent, missing.what(),
                       "install it, or name another 'tool' in the language table"};
        } catch (const Fault& fault) {
            finding = {language.name, State::fails, fault.what(),
                       "if it needs files outside its prefix, add them to 'read' in the language table"};
        }
    });
    return findings;
}

}  // namespace judge
