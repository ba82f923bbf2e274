#include "glimmerdeep/scenes/dialogue_scene.hpp"

#include <span>

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "glimmerdeep/ui/easing.hpp"
#include "menus/widgets.hpp"

namespace glimmerdeep {
namespace {

constexpr int lines_a_page = 3;
constexpr int line_step = 18;
constexpr Point box_size{520, 78};
constexpr int padding = 16;
constexpr int portrait_room = 66;

std::span<const std::string> page_of(const std::vector<std::string>& lines, int page) {
    const auto rest = std::span(lines).subspan(std::min<std::size_t>(page * lines_a_page, lines.size()));
    return rest.first(std::min<std::size_t>(lines_a_page, rest.size()));
}

}  // namespace

DialogueScene::DialogueScene(Stage& stage, Speech speech) : Scene(stage), speech_(std::move(speech)) {
    lines_ = stage.fonts.text.wrap(speech_.text, box_size.x - 2 * padding - (has_portrait() ? portrait_room : 0));
    answers_ = Menu::numbered(speech_.answers);
    hurried_ = !speech_.icon.empty();
}

int DialogueScene::page_length() const {
    int length = 0;
    for (const std::string& line : page_of(lines_, page_)) length += count_characters(line);
    return length;
}

int DialogueScene::page_count() const { return (static_cast<int>(lines_.size()) + lines_a_page - 1) / lines_a_page; }

int DialogueScene::letters_shown() const {
    return hurried_ ? page_length()
                    : static_cast<int>(std::int64_t{page_ticks_} * stage_.settings.text_speed / ticks_per_second);
}

bool DialogueScene::has_portrait() const {
    return speech_.who && !stage_.content.speakers[speech_.who].portrait.empty();
}

void DialogueScene::tick(const Controls& controls) {
    if (is_asking()) return answer(controls);
    const bool goes_on = controls.goes_on();
    const bool was_typing = is_typing();
    ++page_ticks_;
    if (was_typing) {
        if (page_ticks_ % 4 == 1) stage_.play_sound("text");
        hurried_ = goes_on;
    } else if (goes_on && is_last_page()) {
        stage_.scenes.pop();
    } else if (goes_on) {
        ++page_;
        page_ticks_ = 0;
        hurried_ = false;
    }
}

void DialogueScene::answer(const Controls& controls) {
    ++page_ticks_;
    const MenuEvent event = stage_.operate(answers_, controls);
    if (event != MenuEvent::chosen && event != MenuEvent::cancelled) return;
    stage_.scenes.pop();
    speech_.on_answer(event == MenuEvent::chosen ? answers_.cursor() : answers_.size() - 1);
}

void DialogueScene::draw(const Painter& painter) {
    if (!speech_.icon.empty()) return draw_notice(painter);
    const Rect box{(screen_width - box_size.x) / 2, speech_.at_top ? 24 : screen_height - box_size.y - 8, box_size.x,
                   box_size.y};
    painter.panel(box);
    if (speech_.who) draw_speaker(painter, box);

    Point at = box.corner() + Point{padding + (has_portrait() ? portrait_room : 0), 13};
    int letters = letters_shown();
    for (const std::string& line : page_of(lines_, page_)) {
        painter.text(first_characters(line, letters), at, {.color = speech_.who ? ink::plain : Color::hex(0xcfd6ff)});
        letters -= count_characters(line);
        at.y += line_step;
    }
    if (is_asking()) {
        int width = 80;
        for (const MenuEntry& entry : answers_.entries())
            width = std::max(width, painter.fonts.text.width(entry.label) + 40);
        width = std::min(width, box.width);
        const int height = Menu::panel_height(std::min(answers_.size(), 8));
        answers_.draw_on_panel(
            painter, {box.right() - width, speech_.at_top ? box.bottom() + 2 : box.y - height - 2, width, height});
    } else if (letters >= 0) {
        painter.text("▼", {box.right() - 20, box.bottom() - 21 + rounded(2 * painter.pulse(1.5F))},
                     {.color = ink::gold});
    }
}

void DialogueScene::draw_notice(const Painter& painter) const {
    const int width = std::min(painter.fonts.text.width(speech_.text), box_size.x) + icon_size + 36;
    const Rect box{(screen_width - width) / 2, 92 + rounded(10 * (1 - ease_out(progress(page_ticks_, 10)))), width, 34};
    painter.panel(box);
    painter.icon(speech_.icon, box.corner() + Point{14, 9});
    painter.text(speech_.text, box.corner() + Point{icon_size + 20, 10}, {.max_width = box_size.x});
}

void DialogueScene::draw_speaker(const Painter& painter, const Rect& box) const {
    const SpeakerData& speaker = stage_.content.speakers[speech_.who];
    const Rect tab{box.x + 10, box.y - 20, std::min(painter.fonts.text.width(speaker.display_name), 240) + 24, 26};
    if (has_portrait())
        draw_portrait(painter, stage_.sprites.get("portraits", speaker.portrait), speech_.mood,
                      box.corner() + Point{8, 7});
    painter.panel(tab);
    painter.text(speaker.display_name, {tab.centre().x, tab.y + 6},
                 {.color = ink::gold, .align = Align::centre, .max_width = 240});
}

void confirm(Stage& stage, std::string question, std::string yes, std::function<void()> on_yes) {
    Speech speech{.text = std::move(question), .answers = {std::move(yes), "Cancel"}};
    speech.on_answer = [action = std::move(on_yes)](int answer) {
        if (answer == 0) action();
    };
    stage.scenes.push(std::make_unique<DialogueScene>(stage, std::move(speech)));
}

void tell(Stage& stage, std::string text) {
    stage.scenes.push(std::make_unique<DialogueScene>(stage, Speech{std::move(text)}));
}

}  // namespace glimmerdeep
