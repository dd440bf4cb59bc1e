#include "report/junit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "base/text.hpp"
#include "report/terminal.hpp"

namespace judge {
namespace {

using Status = JunitCase::Status;

Status status_of(Verdict verdict) {
    return verdict == Verdict::AC     ? Status::passed
           : verdict == Verdict::JE   ? Status::error
           : verdict == Verdict::SKIP ? Status::skipped
                                      : Status::failed;
}

/// Through printable(), since XML has no way to hold most control characters.
void set(pugi::xml_node node, const char* name, std::string_view value) {
    node.append_attribute(name) = printable_line(value).c_str();
}

std::string seconds(Duration time) {
    return fmt::format("{:.3f}", in_milliseconds(time) / 1000);
}

struct Tally {
    std::array<size_t, 4> by_status{};
    size_t tests = 0;
    Duration time{};

    void add(const JunitCase& one) {
        ++by_status[static_cast<size_t>(one.status)];
        ++tests;
        time += one.time;
    }
    void write(pugi::xml_node node) const {
        set(node, "tests", std::to_string(tests));
        set(node, "failures", std::to_string(by_status[static_cast<size_t>(Status::failed)]));
        set(node, "errors", std::to_string(by_status[static_cast<size_t>(Status::error)]));
        set(node, "time", seconds(time));
    }
};

}  // namespace

JunitSuite to_junit(const SubmissionResult& result) {
    JunitSuite suite{result.problem + ": " + result.submission};
    if (result.cases.empty())
        suite.cases.push_back({"program",
                               status_of(result.verdict),
                               {},
                               to_string(result.verdict) + ": " + in_words(result.verdict),
                               result.message});
    for (const CaseResult& one : result.cases) {
        suite.cases.push_back({one.name, status_of(one.verdict), one.cpu,
                               to_string(one.verdict) + ": " + one.message,
                               one.evidence ? format_evidence(*one.evidence, Style(false)) : one.message});
    }
    return suite;
}

std::string junit_report(const std::vector<JunitSuite>& suites, const std::string& sandbox) {
    pugi::xml_document document;
    const pugi::xml_node root = document.append_child("testsuites");
    Tally overall;
    for (const JunitSuite& suite : suites) {
        pugi::xml_node node = pugi::xml_node(root).append_child("testsuite");
        set(node, "name", suite.name);
        const pugi::xml_node property = node.append_child("properties").append_child("property");
        set(property, "name", "sandbox");
        set(property, "value", sandbox);
        Tally tally;
        for (const JunitCase& one : suite.cases) {
            tally.add(one);
            overall.add(one);
            pugi::xml_node test = node.append_child("testcase");
            set(test, "classname", suite.name);
            set(test, "name", one.name);
            set(test, "time", seconds(one.time));
            if (one.status == Status::passed) {
                if (!one.details.empty())
                    test.append_child("system-out").text() = printable(one.details).c_str();
                continue;
            }
            const pugi::xml_node outcome = test.append_child(
                std::array{"", "failure", "error", "skipped"}[static_cast<size_t>(one.status)]);
            set(outcome, "message", abbreviate(one.message, 300));
            if (one.status != Status::skipped) outcome.text() = printable(one.details).c_str();
        }
        tally.write(node);
        set(node, "skipped", std::to_string(tally.by_status[static_cast<size_t>(Status::skipped)]));
    }
    overall.write(root);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace judge
