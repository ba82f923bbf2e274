#include <fstream>
#include <utility>

#include "glimmerdeep/io/manual.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "subcommands.hpp"

namespace glimmerdeep {
namespace {

void set_up_folder(const std::filesystem::path& folder, std::ostream& out) {
    const auto write = [&](const std::string& name, const std::string& text) {
        create_directories((folder / name).parent_path());
        if (!(std::ofstream(folder / name, std::ios::binary) << text << std::flush)) {
            throw std::runtime_error("cannot write " + (folder / name).string());
        }
        out << "wrote " << (folder / name).generic_string() << '\n';
    };
    // People add their own settings to these two.
    const auto write_if_new = [&](const std::string& name, const std::string& text) {
        if (!exists(folder / name)) return write(name, text);
        out << "kept " << (folder / name).generic_string() << "; delete it to get a new one\n";
    };
    const bool is_mod = !exists(folder / "data");
    const std::string data = is_mod ? "" : "data/";
    const std::string schemas = data + "schemas/";
    for (const auto& [name, text] : json_schemas()) write(schemas + name + ".schema.json", text);
    write(schemas + "objecttypes.json", tiled_object_types());
    write_if_new(".vscode/settings.json", vscode_settings(schemas));
    write_if_new(data + "glimmerdeep.tiled-project", tiled_project(is_mod));
}

void print_all(std::ostream& out) {
    const char* separator = "{\n";
    for (const auto& [name, text] : json_schemas())
        out << std::exchange(separator, ",") << in_quotes(name) << ": " << text;
    out << "}\n";
}

class Schema : public Subcommand {
public:
    Description describe() override {
        return {"schema",
                "Print the JSON Schema of each kind of data file, or set a folder up for VS Code and Tiled",
                {{"--out", &folder_, "Write schemas/, VS Code settings and a Tiled project into this folder"},
                 {"--reference", &reference_, "Print the reference of every key, in Markdown"},
                 {"--json", &json_, "Print one JSON object of schemas, as without any option"}}};
    }

    ExitStatus run(const Invocation& invocation) override {
        if (json_ && reference_) throw UsageError("give --json or --reference, not both");
        const bool prints_schemas = json_ || (folder_.empty() && !reference_);
        if (!folder_.empty()) set_up_folder(folder_, prints_schemas || reference_ ? invocation.err : invocation.out);
        if (reference_) invocation.out << reference_page();
        if (prints_schemas) print_all(invocation.out);
        return exit_fine;
    }

private:
    std::string folder_;
    bool reference_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_schema() { return std::make_unique<Schema>(); }

}  // namespace glimmerdeep
