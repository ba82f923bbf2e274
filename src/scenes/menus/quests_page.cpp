// The story and each side quest that has begun: what to do now, and what has been done.
#include <ranges>

#include "page.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

constexpr int main_story = -1;

class QuestsPage : public Page {
public:
    explicit QuestsPage(Stage& stage) : Page(stage) { reload(); }

    Screen screen() const override { return Screen::quests; }
    const Menu* menu() const override { return &list_; }
    void tick(const Controls& controls) override { choose_or_leave(list_, controls); }

    void reload() override {
        const NameSet& flags = stage_.state.world.flags;
        std::vector<MenuEntry> entries{{stage_.content.story.quest_name, main_story, "star"}};
        for (const QuestData& quest : stage_.content.quests) {
            if (!flags.contains(quest.goals.front().until)) continue;
            const bool is_done = current_goal(quest.goals, flags) == nullptr;
            entries.push_back({quest.display_name, stage_.content.quests.id_of(quest).index,
                               is_done ? "check" : "quest", is_done ? "Done" : ""});
        }
        list_.set_entries(std::move(entries));
    }

    void draw(const Painter& painter) override {
        const Content& content = stage_.content;
        const MenuEntry& chosen = list_.current();
        const std::vector<Goal>& goals =
            chosen.value == main_story ? content.story.goals : content.quests[id_in<QuestId>(chosen)].goals;
        const Goal* now = current_goal(goals, stage_.state.world.flags);
        draw_frame(painter, "Quests",
                   now == nullptr ? "Nothing is left to do here." : "Where: " + content.maps[now->map].display_name);
        list_.draw_on_panel(painter, page_left);
        painter.panel(page_right, false);

        Rect room = page_right.grown(-14);
        const auto write = [&](const Goal& goal, const char* icon, Color color) {
            if (room.height < 2 * line_height) return;
            painter.icon(icon, {room.x, room.y - 1});
            const int used =
                painter.paragraph(goal.text, {room.x + 22, room.y, room.width - 22, room.height}, {.color = color}) + 8;
            room.y += used;
            room.height -= used;
        };
        if (now != nullptr) write(*now, "star", ink::gold);
        std::string_view last = now == nullptr ? std::string_view() : now->text;
        for (const Goal& goal : goals | std::views::reverse) {
            if (!stage_.state.world.flags.contains(goal.until) || goal.optional || goal.text == last) continue;
            write(goal, "check", ink::soft);
            last = goal.text;
        }
    }

private:
    Menu list_;
};

}  // namespace

std::unique_ptr<Scene> make_quests_page(Stage& stage) { return std::make_unique<QuestsPage>(stage); }

}  // namespace glimmerdeep
