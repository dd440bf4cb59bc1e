#include "problem/add_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "problem/load.hpp"

namespace judge {
namespace {

struct ListEnd {
    size_t offset;  ///< In the file as it is stored.
    size_t indent;  ///< Of the dashes.
};

ListEnd end_of(const Yaml& list, std::string_view text) {
    const auto lines = split(text, '\n');
    const auto indent = static_cast<size_t>(list.column());
    auto last = static_cast<size_t>(list.items().back().line() - 1);
    for (size_t i = last + 1; i < lines.size(); ++i) {
        const bool deeper = lines[i].find_first_not_of(' ') > indent;
        if (trim(lines[i]).empty() || (!deeper && trim(lines[i]).starts_with('#'))) continue;
        if (!deeper) break;
        last = i;
    }
    return {std::min(text.size(), static_cast<size_t>(lines[last].end() - text.begin()) + 1), indent};
}

std::string render_case(const std::string& name, const NewCase& added, size_t indent) {
    const std::string margin(indent, ' ');
    std::string text = fmt::format("{}- name: {}{}\n", margin, name,
                                   added.comment.empty() ? "" : "  # " + printable_line(added.comment));
    const bool fits_block = !added.input.empty() && !is_space(added.input[0]) &&
                            printable(added.input) == added.input && added.input.ends_with('\n') &&
                            !added.input.ends_with("\n\n");
    if (!fits_block) return text + fmt::format("{}  input: {}\n", margin, yaml_quote(added.input));
    text += margin + "  input: |\n";
    for (const auto line : split(std::string_view(added.input).substr(0, added.input.size() - 1), '\n'))
        text += line.empty() ? "\n" : fmt::format("{}    {}\n", margin, line);
    return text;
}

}  // namespace

std::vector<std::string> add_cases(const Problem& problem, const std::string& label,
                                   const std::vector<NewCase>& cases) {
    if (problem.origin.file.empty())
        throw UserError("cases can be added only to a judge.yaml", "copy the input into the package by hand");
    std::string text = read_file(problem.origin.file);
    const bool uses_crlf = contains(text, "\r\n");
    if (!text.ends_with('\n')) text += uses_crlf ? "\r\n" : "\n";
    Diagnostics ignored;
    const Yaml root = Yaml::parse(text, problem.origin.file, ignored);
    const bool grouped = bool(root["groups"]);
    Yaml list = grouped ? root["groups"] : root["cases"];
    bool new_group = grouped;
    for (const Yaml& group : root["groups"].items()) {
        if (group["name"].text() != label) continue;
        list = group["cases"];
        new_group = false;
    }
    if (list.is_flow() || list.items().empty() || contains(text, std::string(1, '\0'))) {
        throw UserError(
            Diagnostics{{problem.origin.file.string(), list.line(), "cannot add cases to this list",
                         "write it in UTF-8 with one '- ' item a line, not in brackets"}});
    }

    auto [offset, indent] = end_of(list, text);
    std::string addition;
    if (new_group) {
        addition = fmt::format(
            "{0}- name: {1}\n{0}  points: 0  # Give it points if failing here should cost some.\n{0}  "
            "cases:\n",
            std::string(indent, ' '), label);
        indent += 4;
    }
    std::set<std::string> taken;
    for (const Group& group : problem.groups) {
        for (const CaseSource& source : group.cases) taken.insert(source.names.begin(), source.names.end());
    }
    std::vector<std::string> names;
    const std::string folder = grouped ? label + "/" : "";
    for (size_t number = 1; names.size() < cases.size(); ++number) {
        const std::string name = fmt::format("{}-{:02}", grouped ? "case" : label, number);
        if (taken.contains(folder + name)) continue;
        addition += render_case(name, cases[names.size()], indent);
        names.push_back(folder + name);
    }
    text.insert(offset, uses_crlf ? replace_all(addition, "\n", "\r\n") : addition);
    load_yaml_text(text, problem.origin.file);  // Throws before anything is lost.
    write_atomically(problem.origin.file, text);
    return names;
}

}  // namespace judge
