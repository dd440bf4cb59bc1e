#include "toolchain/toolchain.hpp"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "sandbox/grants.hpp"
#include "toolchain/lexer.hpp"

namespace judge {
namespace {

constexpr Resources compiler_resources{
    .cpu = 60s, .wall = 75s, .memory = mebibytes(2048), .scratch = mebibytes(512), .processes = 32};

using Placeholders = std::map<std::string, std::vector<std::string>>;

/// A placeholder alone stands for a list of words; within a word, for one.
std::vector<std::string> expand(const std::vector<std::string>& words, const Placeholders& values) {
    std::vector<std::string> expanded;
    for (const auto& word : words) {
        if (const auto whole = values.find(word); whole != values.end()) {
            expanded.insert(expanded.end(), whole->second.begin(), whole->second.end());
            continue;
        }
        std::string& text = expanded.emplace_back();
        for (size_t i = 0; i < word.size();) {
            const auto part =
                word[i] == '{' ? values.find(word.substr(i, word.find('}', i) + 1 - i)) : values.end();
            text += part == values.end() ? word.substr(i, 1) : join(part->second, " ");
            i += part == values.end() ? 1 : part->first.size();
        }
    }
    return expanded;
}

Placeholders placeholders(const Language& language, const Installation& installation, const Sources& sources,
                          const fs::path& folder) {
    Placeholders values{{"{tool}", {installation.tool}},
                        {"{bin}", {installation.bin}},
                        {"{flags}", language.flags},
                        {"{folder}", {folder}},
                        {"{main}", {sources.main}},
                        {"{sources}", {}},
                        {"{includes}", {}},
                        {"{encoding}", {"UTF-8"}}};
    // With "./", no file name can pass for an option.
    for (const auto& unit : sources.units)
        values["{sources}"].push_back(is_word_character(unit[0]) ? unit : "./" + unit);
    for (const auto& include : sources.include_folders) values["{includes}"].push_back("-I" + include);
    for (const auto& file : sources.files) {
        if (language.syntax == Syntax::java && file.name.ends_with(".java") && !is_utf8(file.content.text()))
            values["{encoding}"] = {"ISO-8859-1"};
    }
    return values;
}

std::vector<std::string> environment_of(const Language& language, const Installation& installation) {
    std::vector<std::string> variables = language.environment;
    variables.push_back("PATH=" + (installation.bin.empty() ? "" : installation.bin.string() + ":") +
                        "/usr/bin:/bin");
    variables.emplace_back("LANG=C.UTF-8");
    return variables;
}

Language configured(const Language& base, const Problem& problem, Flavor flavor) {
    Language language = base;
    if (const auto found = problem.building.languages.find(base.name);
        found != problem.building.languages.end()) {
        language.flags = found->second.flags.value_or(base.flags);
        language.time_multiplier = found->second.time_multiplier.value_or(base.time_multiplier);
        language.extra_memory = found->second.extra_memory.value_or(base.extra_memory);
    }
    if (flavor == Flavor::sanitized) {
        language.flags.insert(language.flags.end(), base.sanitize.begin(), base.sanitize.end());
        language.environment.insert(language.environment.end(),
                                    {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                                     "UBSAN_OPTIONS=print_stacktrace=1"});
        language.processes = std::max(language.processes, 2);  // Clang's symbolizer.
    }
    return language;
}

Bytes static_size_of(const fs::path& program) {
    std::error_code error;
    if (!fs::is_regular_file(program, error)) return {};
    const std::string start = Blob::of_file(program).read(0, 4096);
    Elf64_Ehdr header{};
    if (start.size() < sizeof header || !start.starts_with("\177ELF\2")) return {};
    std::memcpy(&header, start.data(), sizeof header);
    Bytes total;
    Elf64_Phdr segment{};
    for (size_t i = 0; i < header.e_phnum && header.e_phoff < start.size() &&
                       header.e_phoff + (i + 1) * sizeof segment <= start.size();
         ++i) {
        std::memcpy(&segment, start.data() + header.e_phoff + i * sizeof segment, sizeof segment);
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) total.count += segment.p_memsz;
    }
    return total;
}

/// The system headers that a source includes before anything else. Compiling these ahead changes nothing,
/// since the source then includes the same headers in the same order under the same flags.
std::string leading_includes(const Sources& sources) {
    if (sources.language->header_language.empty() || sources.units.size() != 1 ||
        (!sources.include_folders.empty() && sources.include_folders[0] != "included"))
        return "";
    const auto unit = std::find_if(sources.files.begin(), sources.files.end(),
                                   [&](const NamedBlob& file) { return file.name == sources.units[0]; });
    const std::string text = unit->content.text();
    std::string includes;
    for (const Token& token : tokenize(text, Syntax::c)) {
        const auto import = token.kind == Token::Kind::directive ? parse_include(token.text) : std::nullopt;
        // Only the standard library's: they have no extension, and may be included twice.
        if (!import || import->quoted || (contains(import->name, ".") && import->name != "bits/stdc++.h"))
            break;
        const auto shadows = [&](const NamedBlob& file) {
            return file.name == import->name || file.name.ends_with("/" + import->name);
        };
        if (std::any_of(sources.files.begin(), sources.files.end(), shadows)) return "";
        includes += "#include <" + import->name + ">\n";
        if (import->name == "bits/stdc++.h") break;
    }
    return includes;
}

std::string source_key(const Sources& sources) {
    Hasher key;
    key.fields(sources.units).field(sources.main).fields(sources.include_folders);
    for (const auto& file : sources.files) key.field(file.name).field(file.content.digest());
    return key.hex();
}

std::string header_key(const Language& language, const std::string& includes) {
    return Hasher().field("header").field(language.name).fields(language.flags).field(includes).hex();
}

}  // namespace

Toolchain::Slot& Toolchain::slot(const std::string& key) {
    const std::lock_guard lock(mutex_);
    return slots_[key];
}

void Toolchain::hide(const fs::path& secret) {
    const std::lock_guard lock(mutex_);
    secrets_.push_back(fs::weakly_canonical(fs::absolute(secret)));
    resolved_.clear();
}

std::vector<std::string> Toolchain::grants(std::vector<fs::path> paths, const std::vector<fs::path>& more) {
    const std::lock_guard lock(mutex_);
    auto [entry, is_new] = resolved_.try_emplace(std::move(paths));
    if (is_new) entry->second = resolve_grants(entry->first, secrets_);
    std::vector<std::string> all = entry->second;
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

const Installation& Toolchain::installation(const Language& language) {
    Slot& own = slot("language " + language.name);
    const std::lock_guard lock(own.mutex);
    if (!own.installation) own.installation = locate(language);
    return *own.installation;
}

std::string Toolchain::why_unavailable(const ProgramSource& source, const Problem& problem) {
    try {
        key_of(gather_sources(languages_, source, Role::reference, problem), problem);
        return "";
    } catch (const UnknownLanguage& error) {
        return error.diagnostics()[0].message;
    } catch (const MissingToolchain& error) {
        return error.what();
    }
}

void Toolchain::expect(const Sources& sources, const Problem& problem, size_t copies) {
    const std::string includes = leading_includes(sources);
    if (includes.empty()) return;
    Slot& own = slot(header_key(configured(*sources.language, problem, Flavor::normal), includes));
    const std::lock_guard lock(own.mutex);
    own.expected += copies;
}

fs::path Toolchain::precompiled_header(const Language& language, const Sources& sources, const Runner& run) {
    // Building one costs about what four uses save.
    constexpr size_t worthwhile_uses = 5;
    const std::string includes = leading_includes(sources);
    if (includes.empty()) return {};
    const std::string key =
        Hasher().field(header_key(language, includes)).field(installation(language).identity).hex();
    if (const auto found = store_.find_build(key)) return *found;
    Slot& own = slot(header_key(language, includes));
    // While one worker builds it, the others go on without.
    const std::unique_lock lock(own.mutex, std::try_to_lock);
    if (lock && own.expected >= worthwhile_uses) {
        own.expected = 0;
        Language header_compiler = language;
        header_compiler.compile = {"{tool}", "{flags}",       "-x",       language.header_language,
                                   "-o",     "leading.h.gch", "leading.h"};
        compile(key, header_compiler, {.language = &language, .files = {{"leading.h", Blob(includes)}}}, {},
                run);
    }
    return store_.find_build(key).value_or("");
}

std::optional<std::string> Toolchain::compile(const std::string& key, const Language& language,
                                              const Sources& sources, const fs::path& header,
                                              const Runner& run) {
    const TemporaryFolder parent(store_.scratch());
    const fs::path stage = parent.path() / "build";
    for (const auto& file : sources.files) file.content.save(stage / file.name);
    if (!language.compile.empty()) {
        const Installation& tools = installation(language);
        Placeholders values = placeholders(language, tools, sources, stage);
        if (!header.empty())
            values["{includes}"].insert(values["{includes}"].end(), {"-include", header / "leading.h"});
        std::vector<fs::path> readable = tools.readable;
        readable.insert(readable.end(), {"/usr/include", "/usr/local/include"});
        const RunResult result =
            run({.arguments = expand(language.compile, values),
                 .environment = environment_of(language, tools),
                 .readable = grants(readable, header.empty() ? std::vector<fs::path>() : std::vector{header}),
                 .folder = stage,
                 .resources = compiler_resources,
                 .output_limit = mebibytes(8)});
        if (result.exec_error != 0 || result.signal() != 0 || (result.stop == Stop::wall && result.starved)) {
            throw Fault(fmt::format("the {} compiler failed: {}", language.name,
                                    result.describe_end(compiler_resources)));
        }
        if (result.exit_code() != 0) {
            const std::string said =
                replace_all(result.output.read(0, 4096) + result.errors(), stage.string() + "/", "");
            if (contains(said, "Killed signal terminated program"))
                throw Fault("the compiler was killed: " + said);
            return result.exit_code()
                       ? said
                       : "the compiler " + result.describe_end(compiler_resources) + "\n" + said;
        }
    }
    // The sandbox refuses chmod, even to a linker.
    for (const auto& file : list_files_below(stage)) fs::permissions(file, fs::perms(0755));
    store_.put_build(key, stage);
    return std::nullopt;
}

std::string Toolchain::key_of(const Sources& sources, const Problem& problem, Flavor flavor) {
    const Language language = configured(*sources.language, problem, flavor);
    if (language.name == "executable") require_interpreter(sources.principal().content.read(0, 256));
    Hasher key;
    key.field("build")
        .field(installation(language).identity)
        .fields(language.compile)
        .fields(language.flags)
        .fields(language.run)
        .fields(language.environment);
    return key.field(source_key(sources)).hex();
}

std::string Toolchain::behaviour_key(const Sources& sources, const Problem& problem) {
    const Language language = configured(*sources.language, problem, Flavor::normal);
    const std::string terms =
        fmt::format("{} {} {} {}", language.time_multiplier, language.extra_memory.count, language.processes,
                    problem.building.code_limit.value_or(Bytes()).count);
    return Hasher()
        .field(key_of(sources, problem))
        .field(terms)
        .fields(problem.building.allowed_languages)
        .fields(language.read)
        .hex();
}

Sources Toolchain::sample_of(const LanguageTable& table, const Language& language) {
    const NamedBlob file{"sample" + (language.extensions.empty() ? "" : language.extensions[0]),
                         Blob(language.sample + "\n")};
    return gather_sources(table, {.name = "the sample", .files = {file}, .language = language.name},
                          Role::tool, {});
}

Build Toolchain::build(const std::string& name, const Sources& sources, const Problem& problem,
                       const Runner& run, Flavor flavor) {
    const Language language = configured(*sources.language, problem, flavor);
    const std::string key = key_of(sources, problem, flavor);
    Slot& own = slot(key);
    std::unique_lock lock(own.mutex);
    if (!own.failure && !store_.find_build(key)) {
        const fs::path header =
            flavor == Flavor::normal ? precompiled_header(language, sources, run) : fs::path();
        own.failure = compile(key, language, sources, header, run);
        // Errors are reported as the plain compiler words them.
        if (own.failure && !header.empty() && contains(*own.failure, "leading.h"))
            own.failure = compile(key, language, sources, {}, run);
    }
    if (own.failure || sources.main.empty()) {
        const std::string errors =
            own.failure.value_or("no class has the method 'public static void main(String[] args)'");
        lock.unlock();
        // A compiler that fails on everything must not fail a student.
        if (!language.sample.empty() && name != "the sample") {
            const Build sample =
                build("the sample", sample_of(languages_, *sources.language), problem, run, flavor);
            if (!sample.program)
                throw Fault(fmt::format("the {} toolchain cannot build even a trivial program:\n{}",
                                        language.name, sample.errors));
        }
        return {nullptr, errors};
    }

    const Installation& tools = installation(language);
    auto program = std::make_shared<Program>();
    program->name = name;
    program->language = language;
    program->key = key;
    program->source_key = source_key(sources);
    program->folder = store_.find_build(key).value();
    program->arguments = expand(language.run, placeholders(language, tools, sources, program->folder));
    program->environment = environment_of(language, tools);
    program->readable = grants(tools.readable, {program->folder});
    if (is_within(program->arguments[0], program->folder))
        program->static_size = static_size_of(program->arguments[0]);
    if (language.name == "executable" && sources.principal().content.read(0, 2) == "#!")
        program->language.processes = 16;
    if (language.syntax == Syntax::c)
        program->reopens_streams = uses_word(sources.principal().content.text(), Syntax::c, "freopen");
    return {program, ""};
}

}  // namespace judge
