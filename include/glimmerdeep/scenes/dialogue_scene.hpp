// A box in which someone speaks, letter by letter, and may ask a question.
#pragma once

#include <functional>
#include <vector>

#include "glimmerdeep/content/ids.hpp"
#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

struct Speech {
    std::string text;
    SpeakerId who;
    std::string mood;
    std::string icon;  ///< Makes it a short notice, such as a find.
    std::vector<std::string> answers;
    /// Cancelling gives the last answer.
    std::function<void(int)> on_answer;
    bool at_top = false;  ///< Where the bottom would hide the hero.
};

class DialogueScene : public Scene {
public:
    DialogueScene(Stage& stage, Speech speech);

    Screen screen() const override { return speech_.answers.empty() ? Screen::dialogue : Screen::question; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    Layer layer() const override { return Layer::popup; }
    const Menu* menu() const override { return is_asking() ? &answers_ : nullptr; }

    int page_length() const;
    int page_ticks() const { return page_ticks_; }
    bool is_typing() const { return letters_shown() < page_length(); }

private:
    int page_count() const;
    int letters_shown() const;
    bool is_last_page() const { return page_ + 1 >= page_count(); }
    bool is_asking() const { return answers_.size() > 0 && is_last_page() && !is_typing(); }
    bool has_portrait() const;
    void answer(const Controls& controls);
    void draw_notice(const Painter& painter) const;
    void draw_speaker(const Painter& painter, const Rect& box) const;

    Speech speech_;
    std::vector<std::string> lines_;
    Menu answers_;
    int page_ = 0;
    int page_ticks_ = 0;
    bool hurried_ = false;
};

/// Asks, and runs `on_yes` only if the first answer is chosen.
void confirm(Stage& stage, std::string question, std::string yes, std::function<void()> on_yes);
void tell(Stage& stage, std::string text);

}  // namespace glimmerdeep
