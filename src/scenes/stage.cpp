#include "glimmerdeep/scenes/stage.hpp"

#include <fmt/core.h>

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/io/hash.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "glimmerdeep/platform/devices.hpp"

namespace glimmerdeep {
namespace {

// Animation clocks wrap before a float would lose the ticks.
constexpr std::int64_t clock_period = std::int64_t{3600} * ticks_per_second;

}  // namespace

Stage::Stage(Content loaded, StageSetup setup)
    : content(std::move(loaded)),
      files(setup.user_folder),
      settings(files.read_settings()),
      pictures([folders = setup.folders](std::string_view name) { return folders.find_asset(name); }),
      sprites(pictures),
      fonts(pictures),
      seeds{setup.seed},
      setup_(std::move(setup)) {}

void Stage::tick(InputFrame input) {
    ++ticks;
    ++state.play_ticks;
    if (input.clicked && input.mouse && scenes.top() != nullptr && scenes.top()->back_button().contains(*input.mouse)) {
        input = InputFrame::tap(Button::cancel);
    }
    controls_.advance(input);
    if (controls_.pressed(Button::overlay)) shows_overlay = !shows_overlay;
    if (input.mouse && scenes.top() != nullptr && scenes.top()->minds_mouse()) {
        // Drawing lays the scene out. Doing it here makes a click mean the same in a replay that shows no frames.
        Canvas nowhere({0, 0});
        scenes.draw(painter_on(nowhere, 1), settings.reduced_motion);
    }
    scenes.tick(controls_);
    if (const auto failure = files.take_failure()) notify("Could not autosave: " + *failure);
    notices_.tick();
    if (setup_.audio == nullptr) return;
    setup_.audio->set_volumes(static_cast<float>(settings.music_volume) / loudest,
                              static_cast<float>(settings.sound_volume) / loudest);
    setup_.audio->tick();
}

Painter Stage::painter_on(Canvas& canvas, float blend) {
    return {canvas, pictures, fonts, (static_cast<float>(ticks % clock_period) + blend) * tick_seconds, blend};
}

void Stage::draw(Canvas& canvas, float blend) {
    const Painter painter = painter_on(canvas, blend);
    scenes.draw(painter, settings.reduced_motion);
    notices_.draw(painter);
    for (const std::filesystem::path& file : pictures.end_frame()) notify(file.filename().string() + " is damaged");
}

void Stage::draw_paused(Canvas& canvas) {
    draw(canvas);
    const Painter painter = painter_on(canvas, 1);
    canvas.fill(screen_bounds, ink::night.faded(0.5F));
    painter.panel({screen_width / 2 - 50, screen_height / 2 - 16, 100, 32});
    painter.text("Paused", screen_bounds.centre() - Point{0, 7}, {.color = ink::gold, .align = Align::centre});
}

void Stage::pause_audio(bool paused) const {
    if (setup_.audio != nullptr) setup_.audio->set_paused(paused);
}

void Stage::reload() {
    Loaded loaded = load_content(setup_.folders, &content);
    notices_.show_errors_among(std::move(loaded.diagnostics));
    if (!loaded.content) return;
    files.wait();
    content = std::move(*loaded.content);
    sprites.forget();
    pictures.forget();
    if (setup_.audio != nullptr) setup_.audio->forget_sounds();
    fit_to_stats(content, state.party);
    scenes.reload();
    notify("Data reloaded");
}

void Stage::play_sound(std::string_view name) const {
    if (setup_.audio == nullptr || name.empty()) return;
    if (const auto file = pictures.find(fmt::format("sounds/{}.ogg", name))) setup_.audio->play_sound(*file);
}

void Stage::play_music(std::string_view name, MusicMode mode) const {
    if (setup_.audio != nullptr)
        setup_.audio->play_music(pictures.find(fmt::format("music/{}.ogg", name)).value_or(""), mode);
}

MenuEvent Stage::operate(Menu& menu, const Controls& controls) const {
    const MenuEvent event = menu.operate(controls);
    switch (event) {
        case MenuEvent::moved:
            play_sound("cursor");
            break;
        case MenuEvent::chosen:
            play_sound("confirm");
            break;
        case MenuEvent::denied:
            play_sound("denied");
            break;
        case MenuEvent::cancelled:
            play_sound("cancel");
            break;
        case MenuEvent::none:
            break;
    }
    return event;
}

std::string Stage::label_of(Button button) const { return name_of(settings.bindings.of(button, pad_in_use)); }

void Stage::notify(std::string text, std::string icon) { notices_.add_toast(std::move(text), std::move(icon)); }

void Stage::save_settings() {
    if (const auto failure = files.write_settings(saved_settings_, settings)) {
        notify("Could not save the options: " + *failure);
    } else {
        saved_settings_ = settings;
    }
}

void Stage::keep_checkpoint() {
    if (autosaves) checkpoint_ = state;
}

std::optional<std::string> Stage::autosave() {
    if (!checkpoint_) return std::nullopt;
    std::optional<std::string> failure = files.write(content, autosave_slot, *checkpoint_);
    if (failure) {
        notify("Could not autosave: " + *failure);
    } else {
        checkpoint_.reset();
    }
    return failure;
}

void Stage::autosave_in_background() {
    if (checkpoint_) files.write_in_background(content, autosave_slot, *checkpoint_);
}

std::uint32_t Stage::state_hash() const {
    const std::string saved = state.party.empty() ? "" : encode_save(content, state);
    return hash_of(saved + (scenes.top() == nullptr ? "" : scenes.top()->name()));
}

}  // namespace glimmerdeep
