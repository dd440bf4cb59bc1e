// The man page and shell completion, made from the same table as --help.
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/console.hpp"

namespace judge::cli {
namespace {

std::string roff(std::string_view text) {
    return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string man_page() {
    std::string text = ".TH JUDGE 1 \"\" \"judge " JUDGE_VERSION
                       "\"\n.SH NAME\njudge \\- test harness and judge for programming problems\n"
                       ".SH SYNOPSIS\n.B judge\n.I COMMAND\n[\\fIARGUMENTS\\fR]\n.SH COMMANDS\n";
    for (const Subcommand& command : all_commands()) {
        text += fmt::format(".SS judge {}\n{}. For example:\n.IP\n.B {}\n", command.name,
                            roff(command.summary), roff(command.example));
        for (const Option& option : command.options)
            text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                                roff(replace_all(option.names, ",", ", ")), option.value, roff(option.help));
    }
    return text + R"(.SH EXIT STATUS
0 if all is accepted or holds, or grading has finished; 1 if a candidate or a check failed;
2 if the call or a description is wrong; 3 if the judge or one of the setter's programs failed.
.SH ENVIRONMENT
JUDGE_CACHE_DIR and JUDGE_CACHE_SIZE place and bound the cache. JUDGE_LANGUAGES names a file that extends
the language table. NO_COLOR turns colour off.
.SH FILES
.TP
.I ~/.cache/judge
The cache. It repairs itself, and is safe to delete while no judge runs.
.TP
.I ~/.config/judge/languages.yaml
Changes to the language table.
.SH SEE ALSO
The manual in share/doc/judge, below the installation's prefix. For grading, start with teacher.md;
downloads.md explains layouts, and second\-look.md the grades that are held.
)";
}

std::string bash_completion() {
    std::string names;
    std::string options;
    std::map<std::string, std::string> values;
    for (const Subcommand& command : all_commands()) {
        names += command.name + " ";
        options += fmt::format("    {}) options='--help", command.name);
        for (const Option& option : command.options) {
            if (!option.is_positional()) options += " " + option.key();
            if (!option.choices.empty()) values[option.key()] = join(option.choices, " ");
        }
        options += "' ;;\n";
    }
    std::string choices;
    for (const auto& [option, words] : values)
        choices += fmt::format("    {}) choices='{}' ;;\n", option, words);
    return fmt::format(R"sh(_judge() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} options=--help choices=
    case ${{COMP_WORDS[1]}} in
{}    esac
    case ${{COMP_WORDS[COMP_CWORD - 1]}} in
{}    esac
    if ((COMP_CWORD == 1)); then choices='{}'; fi
    if [[ $word == -* ]]; then choices=$options; fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}
complete -o default -F _judge judge
)sh",
                       options, choices, names);
}

int manual(const Arguments& arguments) {
    Console(arguments).print(arguments.has("--completion") ? bash_completion() : man_page());
    return exit_ok;
}

}  // namespace

Subcommand manual_command() {
    return {"manual",
            "Print the man page, or completion for the shell",
            "judge manual | man -l -",
            {{"--completion", "", "Print completion for bash, which zsh reads after bashcompinit"}},
            manual};
}

}  // namespace judge::cli
