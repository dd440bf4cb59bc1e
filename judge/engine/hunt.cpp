#include "engine/hunt.hpp"

#include <fmt/format.h>
#include <set>

#include <numeric>

#include "base/text.hpp"
#include "engine/judging.hpp"
#include "input/random.hpp"

namespace judge {
namespace {

using Fate = Suspect::Fate;

constexpr size_t most_inputs_searched = 3000;
constexpr Duration longest_search = 10s;

std::string on_one_line(std::string_view code) {
    return abbreviate(join(split_words(code), " "), 400);
}

bool is_same_binary(const Program& a, const Program& b) {
    return is_within(a.arguments[0], a.folder) && read_file(a.arguments[0]) == read_file(b.arguments[0]);
}

}  // namespace

Sources Hunt::Entry::sources() const {
    Sources changed = *original;
    for (auto& file : changed.files) {
        if (mutation && file.name == changed.principal_name)
            file.content = Blob(mutation->applied_to(file.content.text()));
    }
    return changed;
}

Hunt::Hunt(Session& session, const Suite& suite, uint64_t seed)
    : session_(session), suite_(suite), pool_(suite, seed), kills_(suite.cases.size()) {}

void Hunt::add_mutants_of(const ProgramSource& source) {
    if (auto why = session_.toolchain().why_unavailable(source, suite_.problem); !why.empty())
        return notes_.push_back(fmt::format("{} is skipped: {}", source.name, why));
    std::deque<Judging> judgings;
    const Judging& judging =
        judgings.emplace_back(session_, suite_, source, StopRule::submission, Role::reference);
    // Every mutant of a program that fails would count as caught.
    if (const SubmissionResult result = judge_all(session_, suite_, judgings)[0];
        result.verdict != Verdict::AC)
        throw Fault(fmt::format("{} should be accepted, but gets {}: {}", source.name,
                                to_string(result.verdict), result.cause()));

    const auto original = std::make_shared<const Sources>(judging.sources());
    const std::string text = original->principal().content.text();
    const auto mutations = find_mutations(text, original->language->syntax);
    if (mutations.empty())
        notes_.push_back(source.name + " has no mutants: they are made for C, C++, Python and Java");
    if (!suite_.reference || suite_.reference->key != judging.program()->key)
        entries_.push_back({{source.name}, original});
    size_t line = 1;
    size_t counted = 0;
    for (const Mutation& mutation : mutations) {
        while (counted < mutation.offset) line += text[counted++] == '\n' ? 1U : 0U;
        const size_t start = std::string_view(text).substr(0, mutation.offset).rfind('\n') + 1;
        const std::string before =
            text.substr(start, text.find('\n', mutation.offset + mutation.length) - start);
        const std::string after =
            std::string(before).replace(mutation.offset - start, mutation.length, mutation.replacement);
        entries_.push_back(
            {{source.name, std::string(mutation.kind), line, on_one_line(before), on_one_line(after)},
             original,
             mutation,
             judging.program()});
    }
    session_.toolchain().expect(*original, suite_.problem, mutations.size());
}

void Hunt::add_mutants() {
    const Problem& problem = suite_.problem;
    if (problem.reference) add_mutants_of(*problem.reference);
    for (const Solution& solution : problem.solutions) {
        if (solution.accepted && (!problem.reference || solution.source.path != problem.reference->path))
            add_mutants_of(solution.source);
    }
    if (std::none_of(entries_.begin(), entries_.end(),
                     [](const Entry& entry) { return entry.mutation.has_value(); })) {
        throw UserError(problem.name + " has no program to make mutants of",
                        "give it a reference or an accepted solution in C, C++, Python or Java");
    }
}

void Hunt::add_program(const ProgramSource& source) try {
    Toolchain& toolchain = session_.toolchain();
    const auto sources = std::make_shared<const Sources>(
        gather_sources(toolchain.languages(), source, Role::candidate, suite_.problem));
    toolchain.key_of(*sources, suite_.problem);
    toolchain.expect(*sources, suite_.problem);
    entries_.push_back({{source.name}, sources});
} catch (const std::runtime_error& error) {
    notes_.push_back(fmt::format("{} is skipped: {}", source.name, first_line(error.what())));
}

void Hunt::run_cases(Worker& worker, Entry& entry) {
    Suspect& suspect = entry.suspect;
    const auto program = worker.build(suspect.program, entry.sources(), suite_.problem).program;
    suspect.fate = program ? Fate::no_difference : Fate::not_compiled;
    suspect.same_binary = program && entry.unchanged && is_same_binary(*program, *entry.unchanged);
    if (!program || suspect.same_binary) return;

    std::vector<size_t> order(suite_.cases.size());
    std::iota(order.begin(), order.end(), 0);
    {
        const std::lock_guard lock(mutex_);
        std::stable_sort(order.begin(), order.end(),
                         [&](size_t a, size_t b) { return kills_[a] > kills_[b]; });
    }
    for (const size_t index : order) {
        if (!try_case(worker, suite_, *program, suite_.cases[index])) continue;
        suspect.fate = Fate::caught;
        suspect.caught_by = suite_.cases[index].name;
        const std::lock_guard lock(mutex_);
        ++kills_[index];
        return;
    }
    entry.program = program;
}

void Hunt::search(Worker& worker, Entry& entry, Deadline deadline) {
    Suspect& suspect = entry.suspect;
    std::unique_lock lock(mutex_);
    const std::vector<TestCase> proofs = proofs_;
    lock.unlock();
    // What broke one program often breaks the next, and is already small.
    for (size_t i = 0; !entry.failure && i < proofs.size(); ++i)
        entry.failure = try_case(worker, suite_, *entry.program, proofs[i]);
    if (!entry.failure) {
        const auto found = search_pool(worker, suite_, *entry.program, pool_, 0, most_inputs_searched,
                                       deadline, suspect.inputs_searched);
        // A failure that does not come again proves nothing.
        if (!found || !try_case(worker, suite_, *entry.program, found->test)) return;
        entry.failure = shrink_failure(worker, suite_, *entry.program, pool_, *found,
                                       std::max(deadline, Clock::now() + 1s));
        lock.lock();
        proofs_.push_back(entry.failure->test);
    }
    const FailedCase& failed = entry.failure.value();
    suspect.fate = Fate::missed;
    suspect.proof = {failed.test.input.text(), failed.test.answer.read(0, 2000), failed.output.read(0, 2000),
                     failed.result.verdict, failed.result.message};
}

void Hunt::run(Duration budget) {
    const Deadline start = Clock::now();
    // Shuffled, so that what fits into the budget is a fair sample.
    std::vector<Entry*> order;
    for (Entry& entry : entries_) order.push_back(&entry);
    input::Random(1).shuffle(order);
    const Deadline cases_end = start + (can_search(suite_) ? budget * 2 / 3 : budget);
    session_.for_each("judging", order.size(), [&](Worker& worker, size_t i) {
        if (Clock::now() < cases_end) run_cases(worker, *order[i]);
    });

    std::erase_if(order, [](const Entry* entry) { return !entry->program; });
    if (!can_search(suite_)) {
        if (!order.empty())
            notes_.emplace_back("without an 'input:' description and a reference, no inputs can be searched");
        return;
    }
    session_.for_each("searching", order.size(), [&](Worker& worker, size_t i) {
        const auto turns_left =
            static_cast<int64_t>((order.size() - i + session_.jobs() - 1) / session_.jobs());
        const Duration share = std::min(longest_search, (budget - elapsed_since(start)) / turns_left);
        search(worker, *order[i], Clock::now() + share);
    });
}

std::vector<NewCase> Hunt::hardening_cases() {
    std::vector<const Entry*> missed;
    for (const Entry& entry : entries_) {
        if (entry.failure) missed.push_back(&entry);
    }
    std::stable_sort(proofs_.begin(), proofs_.end(),
                     [](const TestCase& a, const TestCase& b) { return a.input.size() < b.input.size(); });
    std::vector<std::set<size_t>> breaks(proofs_.size());
    session_.for_each("choosing", proofs_.size(), [&](Worker& worker, size_t proof) {
        for (size_t i = 0; i < missed.size(); ++i) {
            const bool is_own =
                missed[i]->failure.value().test.input.digest() == proofs_[proof].input.digest();
            if (is_own || try_case(worker, suite_, *missed[i]->program, proofs_[proof]))
                breaks[proof].insert(i);
        }
    });

    // Greedily: the input that breaks the most of what is left.
    std::vector<NewCase> chosen;
    for (;;) {
        const auto best = std::max_element(breaks.begin(), breaks.end(),
                                           [](const auto& a, const auto& b) { return a.size() < b.size(); });
        if (best == breaks.end() || best->empty()) return chosen;
        const std::set<size_t> broken = *best;
        const Suspect& first = missed[*broken.begin()]->suspect;
        chosen.push_back(
            {proofs_[static_cast<size_t>(best - breaks.begin())].input.text(),
             fmt::format("catches {}{}{}", base_name(first.program),
                         first.kind.empty() ? "" : fmt::format(":{} ({})", first.line, first.kind),
                         broken.size() > 1 ? fmt::format(" and {} more", broken.size() - 1) : "")});
        for (auto& others : breaks) std::erase_if(others, [&](size_t i) { return broken.contains(i); });
    }
}

Strength Hunt::strength() const {
    Strength strength{.problem = suite_.problem.name, .notes = notes_};
    for (const Entry& entry : entries_)
        (entry.mutation ? strength.mutants : strength.programs).push_back(entry.suspect);
    return strength;
}

}  // namespace judge
