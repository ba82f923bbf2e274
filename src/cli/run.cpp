#include "glimmerdeep/cli/run.hpp"

#include <ostream>

#include <CLI/CLI.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/core/text.hpp"
#include "man_page.hpp"
#include "subcommands.hpp"

namespace glimmerdeep {
namespace {

/// CLI11 would read 010 as octal and -1 as a huge seed.
template <class Number>
Number parse_whole(const Option& option, const std::string& text, Number least, Number most) {
    const std::optional<Number> number = parsed<Number>(text);
    if (!number || *number < least || *number > most) {
        throw CLI::ValidationError(option.name, "\"" + text + "\" is not a whole number from " + std::to_string(least) +
                                                    " to " + std::to_string(most));
    }
    return *number;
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
    CLI::Option* operator()(std::string* text) const {
        return app.add_option(option.name, *text, option.help)->capture_default_str();
    }

    CLI::Option* whole(const std::function<void(const std::string&)>& store) const {
        return app.add_option_function<std::string>(option.name, store, option.help)->type_name("N");
    }
};

/// With no subcommand named, the game itself is meant.
std::vector<std::string> with_default_subcommand(std::vector<std::string> arguments) {
    const auto is_about_program = [](const std::string& word) {
        return word == "--help" || word == "-h" || word == "--version" || word == "--man";
    };
    if (arguments.empty() || (arguments[0].starts_with('-') && !is_about_program(arguments[0]))) {
        arguments.insert(arguments.begin(), "play");
    }
    return arguments;
}

ExitStatus run_subcommand(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
    std::vector<std::unique_ptr<Subcommand>> subcommands;
    std::vector<Subcommand::Description> descriptions;
    std::vector<std::string> layers;
    for (MakeSubcommand* make : subcommand_makers()) {
        descriptions.push_back(subcommands.emplace_back(make())->describe());
        descriptions.back().options.push_back({"--data", &layers, "A folder to lay over the game's data; repeatable"});
    }

    CLI::App app("Glimmerdeep: a JRPG, and the tools to design it. With no subcommand, it plays.", "glimmerdeep");
    app.set_version_flag("--version", "glimmerdeep " + std::string(game_version()));
    bool wants_man_page = false;
    app.add_flag("--man", wants_man_page, "Print the help of every subcommand as a man page and exit");
    app.require_subcommand(0, 1);
    for (const Subcommand::Description& description : descriptions) {
        CLI::App& parser = *app.add_subcommand(description.name, description.help);
        for (const Option& option : description.options) {
            std::visit(OptionAdder{parser, option}, option.target)->required(!option.name.starts_with('-'));
        }
        parser.get_option("--data")->check(CLI::ExistingDirectory.description(""))->type_name("DIR");
    }
    try {
        std::vector<std::string> last_first = with_default_subcommand(arguments);
        std::ranges::reverse(last_first);
        app.parse(last_first);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? exit_fine : exit_bad_usage;
    }

    if (wants_man_page) {
        out << man_page(app.get_description(), descriptions);
        return exit_fine;
    }
    for (std::size_t index = 0; index < subcommands.size(); ++index) {
        if (app.got_subcommand(descriptions[index].name))
            return subcommands[index]->run({out, err, {game_folder(), {layers.begin(), layers.end()}}});
    }
    throw UsageError("name a subcommand; --help lists them");
}

}  // namespace

int run_command_line(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
    try {
        const ExitStatus status = run_subcommand(arguments, out, err);
        if (!out.flush()) throw std::runtime_error("cannot write the output");
        return status;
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
