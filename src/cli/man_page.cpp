#include "man_page.hpp"

#include <fmt/core.h>

#include "glimmerdeep/cli/installation.hpp"

namespace glimmerdeep {
namespace {

/// So that an option can be copied from the page: roff would set a bare - as a hyphen.
std::string in_roff(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '-' || letter == '\\') escaped += '\\';
        escaped += letter == '\\' ? 'e' : letter;
    }
    return escaped;
}

std::string entry_for(const Option& option) {
    std::string fallback;
    if (const auto* text = std::get_if<std::string*>(&option.target)) fallback = **text;
    if (const auto* count = std::get_if<Option::Count>(&option.target)) fallback = std::to_string(*count->value);
    const bool takes_value = option.name.starts_with('-') && !std::holds_alternative<bool*>(option.target);
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}{}.\n", in_roff(option.name), takes_value ? " \\fIvalue\\fR" : "",
                       in_roff(option.help), fallback.empty() ? "" : " (default: " + in_roff(fallback) + ")");
}

std::string section_for(const Subcommand::Description& subcommand) {
    std::string heading = subcommand.name;
    std::string entries;
    for (const Option& option : subcommand.options) {
        if (!option.name.starts_with('-')) heading += " \\fI" + option.name + "\\fR";
        entries += entry_for(option);
    }
    return fmt::format(".SS {}\n{}.\n{}", heading, in_roff(subcommand.help), entries);
}

}  // namespace

std::string man_page(std::string_view about, std::span<const Subcommand::Description> subcommands) {
    std::string sections;
    for (const Subcommand::Description& subcommand : subcommands) sections += section_for(subcommand);
    return fmt::format(R"(.TH GLIMMERDEEP 6 "" "glimmerdeep {}"
.nh
.ad l
.SH NAME
glimmerdeep \- turn\-based JRPG, with the tools to design its monsters
.SH SYNOPSIS
\fBglimmerdeep\fR [\fIsubcommand\fR] [\fIoptions\fR]
.SH DESCRIPTION
{}
.SH SUBCOMMANDS
{}.SH EXIT STATUS
0 on success, 1 for bad data or a failed run, and 2 for bad usage.
.SH FILES
.TP
.I \(ti/.local/share/glimmerdeep
Saves, settings and recordings.
.SH SEE ALSO
The manual for players and designers, in \fIshare/doc/glimmerdeep/docs\fR where the game is installed.
)",
                       game_version(), in_roff(about), sections);
}

}  // namespace glimmerdeep
