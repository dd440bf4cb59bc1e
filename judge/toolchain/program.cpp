#include "toolchain/program.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "toolchain/lexer.hpp"
#include "toolchain/precompiled.hpp"

namespace judge {
namespace {

/// A script's ordinary work is to start other programs.
constexpr int script_processes = 16;

using Placeholders = std::map<std::string, std::vector<std::string>>;

void append(std::vector<std::string>& words, const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
}

/// In one pass, so that braces in a file's name are not taken for another placeholder.
std::string expand_within(const std::string& word, const Placeholders& values) {
    std::string text;
    for (size_t i = 0; i < word.size();) {
        const auto found =
            word[i] == '{' ? values.find(word.substr(i, word.find('}', i) + 1 - i)) : values.end();
        if (found == values.end()) {
            text += word[i++];
        } else {
            text += join(found->second, " ");
            i += found->first.size();
        }
    }
    return text;
}

/// javac refuses a source that is not valid in its encoding, and every byte is valid in this one.
std::string encoding_of(const Sources& sources) {
    const bool has_legacy_java = std::ranges::any_of(sources.files, [](const NamedBlob& file) {
        return file.name.ends_with(".java") && !is_utf8(file.content.text());
    });
    return has_legacy_java ? "ISO-8859-1" : "UTF-8";
}

/// The warnings are only for hints, so they are not asked for where a warning would stop the build.
Language with_warnings(Language language) {
    const auto makes_errors = [](const std::string& flag) { return flag.starts_with("-Werror"); };
    if (std::ranges::none_of(language.flags, makes_errors)) {
        language.flags.insert(language.flags.begin(), language.warnings.begin(), language.warnings.end());
    }
    return language;
}

ProgramTraits traits_of(const Sources& sources, const Language& language) {
    ProgramTraits traits{.out_of_memory = language.out_of_memory,
                         .missing_library = language.missing_library,
                         .came_built = language.is_executable()};
    if (language.syntax != Syntax::c) return traits;
    const std::string text = sources.principal().content.text();
    traits.reopens_streams = contains(text, "freopen") && uses_word(text, Syntax::c, "freopen");
    traits.has_windows_format = contains(text, "%I64") && has_text_containing(text, Syntax::c, "%I64");
    return traits;
}

}  // namespace

Limits Program::adjusted(Limits limits) const {
    limits.time = scaled(limits.time, language->time_multiplier);
    limits.memory = limits.memory + language->extra_memory;
    limits.processes = std::max(limits.processes, language->processes);
    return limits;
}

Execution Program::execution(const Limits& limits, std::vector<std::string> arguments) const {
    const Limits own = adjusted(limits);
    Execution run{.program = build,
                  .command = command,
                  .arguments = std::move(arguments),
                  .environment = build->environment,
                  .resources = {.cpu = own.time,
                                .wall = 2 * own.time + 1s,
                                .memory = own.memory,
                                .processes = own.processes},
                  .output_limit = own.output,
                  .host = host};

    // In MiB. The JVM starts with no smaller heap, and takes no larger stack.
    const uint64_t heap = std::max<uint64_t>(8, limits.memory.count / mebibytes(1).count);
    const uint64_t stack = std::min<uint64_t>(heap, 1024);
    for (std::string& word : run.command) {
        if (contains(word, "{memory}")) word = replace_all(word, "{memory}", std::to_string(heap));
        if (contains(word, "{stack}")) word = replace_all(word, "{stack}", std::to_string(stack));
    }
    return run;
}

Execution Program::as_tool(Duration time, std::vector<std::string> arguments) const {
    const Limits ample{
        .time = time, .memory = mebibytes(2048), .output = mebibytes(1024), .processes = script_processes};
    Execution run = execution(ample, std::move(arguments));
    run.resources.wall = run.resources.cpu;
    return run;
}

Language configured(const Language& language, const BuildRules& rules, Flavor flavor) {
    Language result = language;
    if (const auto found = rules.languages.find(language.name); found != rules.languages.end()) {
        const LanguageSettings& settings = found->second;
        result.flags = settings.flags.value_or(language.flags);
        result.time_multiplier = settings.time_multiplier.value_or(language.time_multiplier);
        result.extra_memory = settings.extra_memory.value_or(language.extra_memory);
    }
    if (flavor == Flavor::sanitized) {
        append(result.flags, language.sanitize);
        append(result.environment, {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                                    "UBSAN_OPTIONS=print_stacktrace=1"});
        result.processes = std::max(result.processes, 2);  // Clang's symbolizer.
    }
    return result;
}

std::vector<std::string> expand_command(const std::vector<std::string>& command, const Language& language,
                                        const Sources& sources) {
    Placeholders values{{"{flags}", language.flags},
                        {"{main}", {sources.main}},
                        {"{encoding}", {encoding_of(sources)}},
                        {"{sources}", {}},
                        {"{includes}", {}}};
    for (const std::string& unit : sources.units) {
        // With "./", no file name can pass for an option.
        values["{sources}"].push_back(is_word_character(unit[0]) ? unit : "./" + unit);
    }
    for (const std::string& folder : sources.include_folders) values["{includes}"].push_back("-I" + folder);

    // A placeholder alone stands for a list of words; within a word, for one.
    std::vector<std::string> expanded;
    for (const std::string& word : command) {
        const auto whole = values.find(word);
        append(expanded, whole != values.end() ? whole->second : std::vector{expand_within(word, values)});
    }
    return expanded;
}

std::vector<std::string> environment_of(const Language& language) {
    std::vector<std::string> variables = language.environment;
    variables.emplace_back("LANG=C.UTF-8");
    return variables;
}

Program describe_program(std::string name, const Sources& sources, Language language,
                         Keyed<Host> compiling_host, Keyed<Host> running_host) {
    const bool is_script = language.is_executable() && sources.principal().content.read(0, 2) == "#!";
    if (is_script) language.processes = script_processes;

    Build build{
        .files = sources.files, .environment = environment_of(language), .host = std::move(compiling_host)};
    Language compiling = with_warnings(language);
    append(compiling.flags, sources.extra_flags);
    build.command = expand_command(language.compile, compiling, sources);
    // To a compiler, the program's folder is the one that it works in.
    for (std::string& word : build.command) {
        word = replace_all(word, placeholder::program_folder, placeholder::working_folder);
    }

    Program program{.name = std::move(name),
                    .build = Keyed(std::move(build)),
                    .command = expand_command(language.run, language, sources),
                    .host = std::move(running_host),
                    .traits = traits_of(sources, language),
                    .can_start = !sources.main.empty()};
    // Headers are compiled ahead under the language's flags alone.
    if (sources.extra_flags.empty()) program.leading_includes = leading_includes(sources);
    program.language = std::make_shared<const Language>(std::move(language));
    return program;
}

}  // namespace judge
