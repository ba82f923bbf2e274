// What the game says on top of every screen: passing news in a corner, and errors in data that is being edited.
#pragma once

#include "glimmerdeep/io/load.hpp"
#include "glimmerdeep/ui/painter.hpp"

namespace glimmerdeep {

class Notices {
public:
    void add_toast(std::string text, std::string icon);
    /// They stay until the next call.
    void show_errors_among(std::vector<Diagnostic> diagnostics);
    void tick();
    void draw(const Painter& painter) const;

private:
    struct Toast {
        std::string text;
        std::string icon;
        int age = 0;
    };

    void draw_toasts(const Painter& painter) const;
    void draw_data_errors(const Painter& painter) const;

    std::vector<Toast> toasts_;
    std::vector<Diagnostic> data_errors_;
};

/// A line for each of the first few, and one that counts the rest.
std::string first_headlines(const std::vector<Diagnostic>& diagnostics, std::size_t most);

}  // namespace glimmerdeep
