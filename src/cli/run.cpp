#include "glimmerdeep/cli/run.hpp"

#include <charconv>
#include <ostream>

#include <CLI/CLI.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "subcommands.hpp"

namespace glimmerdeep {
namespace {

/// CLI11 would read 010 as octal and -1 as a huge seed.
template <class Number>
Number parse_whole(const Option& option, const std::string& text, Number least, Number most) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
        throw CLI::ValidationError(option.name, "\"" + text + "\" is not a whole number from " + std::to_string(least) +
                                                    " to " + std::to_string(most));
    }
    return number;
}

struct OptionAdder {
    CLI::App& app;
    const Option& option;

    CLI::Option* operator()(bool* flag) const { return app.add_flag(option.name, *flag, option.help); }
    CLI::Option* operator()(std::vector<std::string>* list) const {
        return app.add_option(option.name, *list, option.help)->allow_extra_args(false);
    }
    CLI::Option* operator()(Option::Count count) const {
        return whole([count, &named = option](const std::string& text) {
                   *count.value = parse_whole(named, text, count.least, count.most);
               })
            ->default_str(std::to_string(*count.value));
    }
    CLI::Option* operator()(std::optional<std::uint64_t>* seed) const {
        return whole([seed, &named = option](const std::string& text) {
            *seed = parse_whole<std::uint64_t>(named, text, 0, UINT64_MAX);
        });
    }
    CLI::Option* operator()(auto* value) const {
        return app.add_option(option.name, *value, option.help)->capture_default_str();
    }

    CLI::Option* whole(const std::function<void(const std::string&)>& store) const {
        return app.add_option_function<std::string>(option.name, store, option.help)->type_name("N");
    }
};

/// With no subcommand named, the game itself is meant.
std::vector<std::string> with_default_subcommand(std::vector<std::string> arguments) {
    const auto is_about_program = [](const std::string& word) {
        return word == "--help" || word == "-h" || word == "--version";
    };
    if (arguments.empty() || (arguments[0].starts_with('-') && !is_about_program(arguments[0]))) {
        arguments.insert(arguments.begin(), "play");
    }
    return arguments;
}

}  // namespace

int run_command_line(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
    CLI::App app("Glimmerdeep: a JRPG, and the tools to design it. With no subcommand, it plays.", "glimmerdeep");
    app.set_version_flag("--version", "glimmerdeep " + std::string(game_version()));
    app.require_subcommand(0, 1);

    struct Entry {
        std::unique_ptr<Subcommand> subcommand;
        Subcommand::Description description;
    };
    std::vector<Entry> entries;
    for (MakeSubcommand* make : subcommand_makers()) {
        entries.push_back({make()});
        entries.back().description = entries.back().subcommand->describe();
    }
    std::vector<std::string> layers;
    for (const Entry& entry : entries) {
        CLI::App& parser = *app.add_subcommand(entry.description.name, entry.description.help);
        for (const Option& option : entry.description.options) {
            std::visit(OptionAdder{parser, option}, option.target)->required(!option.name.starts_with('-'));
        }
        parser.add_option("--data", layers, "A folder to lay over the game's data; repeatable")
            ->allow_extra_args(false)
            ->check(CLI::ExistingDirectory.description(""))
            ->type_name("DIR");
    }

    try {
        std::vector<std::string> last_first = with_default_subcommand(arguments);
        std::ranges::reverse(last_first);
        app.parse(last_first);
        const auto chosen = std::ranges::find_if(
            entries, [&](const Entry& entry) { return app.got_subcommand(entry.description.name); });
        if (chosen == entries.end()) throw UsageError("name a subcommand; --help lists them");
        return chosen->subcommand->run({out, err, {game_folder(), {layers.begin(), layers.end()}}});
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? exit_fine : exit_bad_usage;
    } catch (const UsageError& error) {
        err << "glimmerdeep: " << error.what() << '\n';
        return exit_bad_usage;
    } catch (const std::bad_alloc&) {
        err << "glimmerdeep: there is not enough memory for this\n";
        return exit_bad_data;
    } catch (const std::runtime_error& error) {
        err << "glimmerdeep: " << error.what() << '\n';
        return exit_bad_data;
    }
}

}  // namespace glimmerdeep
