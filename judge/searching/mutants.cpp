#include "searching/mutants.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

std::string on_one_line(std::string_view code) {
    constexpr size_t longest_shown = 400;
    return abbreviate(join(split_words(code), " "), longest_shown);
}

Suspect describe_mutation(const std::string& program, const std::string& text, const Mutation& mutation) {
    const std::string_view above = std::string_view(text).substr(0, mutation.offset);
    const size_t line_start = above.rfind('\n') + 1;
    const size_t line_end = text.find('\n', mutation.offset + mutation.length);
    const std::string before = text.substr(line_start, line_end - line_start);
    std::string after = before;
    after.replace(mutation.offset - line_start, mutation.length, mutation.replacement);
    return {.program = program,
            .kind = std::string(mutation.kind),
            .line = 1 + static_cast<size_t>(std::ranges::count(above, '\n')),
            .before = on_one_line(before),
            .after = on_one_line(after)};
}

}  // namespace

Sources Quarry::sources() const {
    Sources changed = *original;
    if (!mutation) return changed;
    Blob& text = changed.find(changed.principal_name)->content;
    text = Blob(mutation->applied_to(text.text()));
    return changed;
}

std::vector<Quarry> mutants_of(const Sources& sources, const Program& built) {
    const auto original = std::make_shared<const Sources>(sources);
    const auto unchanged = std::make_shared<const Program>(built);
    const std::string text = sources.principal().content.text();
    std::vector<Quarry> mutants;
    for (const Mutation& mutation : find_mutations(text, sources.language->syntax)) {
        mutants.push_back({describe_mutation(built.name, text, mutation), original, mutation, unchanged});
    }
    return mutants;
}

}  // namespace judge
