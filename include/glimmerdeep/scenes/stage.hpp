// The running game: its data, its state and its scenes. It takes one InputFrame a tick and draws when asked, so the
// window, the bot and the tests all run it the same way.
#pragma once

#include "glimmerdeep/io/load.hpp"
#include "glimmerdeep/io/user_files.hpp"
#include "glimmerdeep/platform/audio.hpp"
#include "glimmerdeep/scenes/notices.hpp"
#include "glimmerdeep/scenes/scene_stack.hpp"
#include "glimmerdeep/scenes/sprites.hpp"
#include "glimmerdeep/ui/painter.hpp"

namespace glimmerdeep {

struct StageSetup {
    DataFolders folders;
    std::filesystem::path user_folder;
    std::uint64_t seed = 0;
    Audio* audio = nullptr;  ///< Silent where null.
};

class Stage {
public:
    Stage(Content loaded, StageSetup setup);

    void tick(InputFrame input);
    void draw(Canvas& canvas, float blend = 1);
    void draw_paused(Canvas& canvas);
    void pause_audio(bool paused) const;
    /// Takes up the files as they are now. Data with errors is shown as such, while the last good data runs on.
    void reload();

    void play_sound(std::string_view name) const;
    void play_music(std::string_view name, MusicMode mode = MusicMode::loop) const;
    /// Runs a menu for one tick, with its sounds.
    MenuEvent operate(Menu& menu, const Controls& controls) const;
    std::string label_of(Button button) const;
    /// A line in a corner of the screen, for a few seconds.
    void notify(std::string text, std::string icon = {});
    void save_settings();
    /// Notes the state as one that the game can be taken up from, should the window be closed.
    void keep_checkpoint();
    /// Writes the checkpoint to the autosave slot, if it is not there yet. On failure it gives the cause.
    std::optional<std::string> autosave();
    /// The same, without holding up the frame.
    void autosave_in_background();

    /// Sums up the saved state and which screen is showing.
    std::uint32_t state_hash() const;

    Content content;
    GameState state;
    UserFiles files;
    Settings settings;
    Pictures pictures;
    Sprites sprites;
    Fonts fonts;
    SceneStack scenes;
    Random seeds;  ///< For new games.
    /// Off when a designer jumps straight to a map or a battle, which must not replace a real game's autosave.
    bool autosaves = true;
    /// Where the cursor last was, by hero and menu.
    std::map<std::string, int> cursor_memory;
    bool shows_overlay = false;
    bool pad_in_use = false;  ///< Prompts name the buttons of the device last used.
    bool wants_to_quit = false;
    std::int64_t ticks = 0;

private:
    Painter painter_on(Canvas& canvas, float blend);

    StageSetup setup_;
    Controls controls_;
    Settings saved_settings_ = settings;
    std::optional<GameState> checkpoint_;
    Notices notices_;
};

}  // namespace glimmerdeep
