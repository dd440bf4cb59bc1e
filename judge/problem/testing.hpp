// For this module's unit tests: a folder to write a package into, and short ways to look at a problem.
#pragma once

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "problem/load.hpp"

namespace judge {

using Texts = std::vector<std::string>;
/// Contents by name.
using TestFiles = std::map<std::string, std::string>;

/// The messages of the UserError that the action throws, or "" if it throws none.
inline std::string user_error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const UserError& error) {
        std::string said;
        for (const Diagnostic& mistake : error.diagnostics()) said += to_string(mistake) + "\n";
        return said;
    }
    return "";
}

/// A package in a folder called "sum", which goes with this object.
class TestPackage {
public:
    explicit TestPackage(const TestFiles& files = {}) {
        fs::create_directories(folder());
        add(files);
    }

    const fs::path& parent() const { return parent_.path(); }
    fs::path folder() const { return parent() / "sum"; }

    void add(const TestFiles& files) const {
        for (const auto& [name, text] : files) write_file(folder() / name, text);
    }
    /// STEM.in and STEM.ans for each.
    void add_cases(const Texts& stems) const {
        for (const auto& stem : stems) add({{stem + ".in", "1 2\n"}, {stem + ".ans", "3\n"}});
    }
    Problem load() const { return load_problem(folder(), parent()); }
    std::string mistakes() const {
        return user_error_of([&] { load(); });
    }

private:
    TemporaryFolder parent_{fs::temp_directory_path()};
};

inline testing::AssertionResult holds(std::string_view text, std::string_view part) {
    if (contains(text, part)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text;
}

/// A text, and part of the message that it must cause.
struct Mistake {
    std::string text;
    std::string message;
};

/// Writes each text as the file `name` in turn.
inline void expect_mistakes(const TestPackage& package, const std::string& name,
                            const std::vector<Mistake>& table) {
    for (const auto& [text, message] : table) {
        package.add({{name, text}});
        EXPECT_TRUE(holds(package.mistakes(), message)) << text;
    }
}

inline Texts case_names(const Problem& problem) {
    Texts names;
    for (const Group& group : problem.groups) {
        for (const CaseSource& source : group.cases)
            names.insert(names.end(), source.names.begin(), source.names.end());
    }
    return names;
}

inline Texts file_names(const std::vector<NamedBlob>& files) {
    Texts names;
    for (const NamedBlob& file : files) names.push_back(file.name);
    return names;
}

inline const CaseSettings& settings_at(const Problem& problem, size_t group, size_t entry) {
    return *problem.groups.at(group).cases.at(entry).settings;
}

/// Each as "NAME POINTS SCORING", then "after N" for each dependency, and "stops" if it stops at a failure.
inline Texts group_outlines(const Problem& problem) {
    const std::map<Scoring, std::string> words{
        {Scoring::all, "all"}, {Scoring::each, "each"}, {Scoring::best, "best"}, {Scoring::pooled, "pooled"}};
    Texts outlines;
    for (const Group& group : problem.groups) {
        std::string outline = group.name + " " + to_string(group.points) + " " + words.at(group.scoring);
        for (const size_t earlier : group.depends) outline += " after " + std::to_string(earlier);
        if (group.stops_at_failure) outline += " stops";
        outlines.emplace_back(trim(outline));
    }
    return outlines;
}

}  // namespace judge
