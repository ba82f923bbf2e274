#include <csignal>

#include <catch2/catch.hpp>

#ifdef __unix__
#include <sys/resource.h>
#endif

#include "glimmerdeep/io/save_format.hpp"
#include "glimmerdeep/io/user_files.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

std::string save_v1() { return read_file(fixture("saves/save_v1.json")); }

std::string save_with(const std::string& old_text, const std::string& new_text) {
    std::string text = save_v1();
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

struct Shelf {
    TempFolder home;
    UserFiles files{home.path() / "Zoë's saves"};
    GameState first = decode_save(shipped(), save_v1());
    GameState second = new_game(shipped(), 9);

    void plant(const std::string& text) const { home.write(files.file_of(1), text); }
    Slot slot() const { return files.read(shipped(), 1); }
};

}  // namespace

TEST_CASE("A version 1 save opens whole", "[saves]") {
    const Content& content = shipped();
    const GameState expected{
        .world = {content.maps.find("crystal_cavern"),
                  {300.5F, 1203.25F},
                  Facing::left,
                  {"maren_joined", "queen_defeated"},
                  {"forest/tree_chest"},
                  {{"forest/boar_1", 0}, {"goblin_camp/guard_2", 17}},
                  {7, 19, 0.25F, {"main_corridor"}},
                  {18446744073709551557U}},
        .party = {{content.characters.find("aiden"),
                   4,
                   57,
                   21,
                   3,
                   Row::front,
                   {Role::melee, Targeting::weakest, AttackMethod::frontal, DefenseMethod::when_hurt},
                   {content.items.find("bronze_sword"), {}, content.items.find("vigor_ring")}},
                  {content.characters.find("maren"),
                   3,
                   2,
                   0,
                   11,
                   Row::back,
                   {Role::mage, Targeting::mages, AttackMethod::few, DefenseMethod::rarely}}},
        .items = {{"ether", 1}, {"potion", 4}},
        .gold = 312,
        .resonance = 45,
        .bestiary = {{"cave_bat", {6, {"fire", "light"}}}},
        .play_ticks = 54321};
    CHECK(decode_save(content, save_v1()) == expected);
    CHECK(decode_save(content, encode_save(content, expected)) == expected);
}

TEST_CASE("Version 1 settings open whole", "[saves]") {
    Settings expected{50, Difficulty::fierce, 3, 10, 120, 4, true, true};
    expected.bindings.bind(Button::confirm, {false, 13});
    expected.bindings.bind(Button::confirm, {true, 1});
    CHECK(decode_settings(read_file(fixture("saves/settings_v1.json"))) == expected);
    CHECK(decode_settings(encode_settings(expected)) == expected);
    CHECK(decode_settings(R"({"version": 1})") == Settings{});
}

TEST_CASE("A save opens again after its counters have passed their limits, or off the map", "[saves]") {
    GameState state = decode_save(shipped(), save_v1());
    state.bestiary["cave_bat"].beaten = 1'000'000'001;
    state.play_ticks = (std::int64_t{1} << 50) + 1;
    state.world.position = {-5, 2e6};
    const GameState again = decode_save(shipped(), encode_save(shipped(), state));
    CHECK(again.bestiary.at("cave_bat").beaten == 1'000'000'000);
    CHECK(again.play_ticks == state.play_ticks - 1);
    CHECK(again.world.position == state.world.position);
}

TEST_CASE("Names that the data lacks are reported and kept", "[saves]") {
    const GameState state = decode_save(shipped(), save_with("vigor_ring", "modded_ring"));
    CHECK(unknown_names(shipped(), state) == std::vector<std::string>{"modded_ring"});
    CHECK_THAT(encode_save(shipped(), state), Catch::Contains("modded_ring"));
}

TEST_CASE_METHOD(Shelf, "A bad save says what kind of bad it is", "[saves]") {
    const auto [text, condition] = GENERATE(table<std::string, SlotState>({
        {"", SlotState::damaged},
        {save_v1().substr(0, 300), SlotState::damaged},
        {save_with("312", "-1"), SlotState::damaged},
        {save_with("312", "3.5"), SlotState::damaged},
        {save_with(R"("hp": 21)", R"("hp": 0)"), SlotState::damaged},
        {save_with(R"("left")", R"("sideways")"), SlotState::damaged},
        {save_with(R"("version": 1)", R"("version": 999)"), SlotState::newer_version},
        {save_with("crystal_cavern", "modded_map"), SlotState::missing_data},
        {"\xEF\xBB\xBF" + save_v1(), SlotState::good},
    }));
    plant(text);
    CHECK(slot().condition == condition);
    CHECK(slot().state.has_value() == (condition == SlotState::good));
}

TEST_CASE_METHOD(Shelf, "A damaged slot offers the save before it, which another save does not push out", "[saves]") {
    CHECK(slot().condition == SlotState::empty);
    REQUIRE_FALSE(files.write(shipped(), 1, first));
    REQUIRE_FALSE(files.write(shipped(), 1, second));
    CHECK(slot().state == second);
    for (int time = 0; time < 2; ++time) {
        plant("{");
        CHECK(slot().condition == SlotState::damaged);
        CHECK(slot().state == first);
        REQUIRE_FALSE(files.write(shipped(), 1, second));
    }
}

TEST_CASE_METHOD(Shelf, "A save from a newer version is never written over", "[saves]") {
    const std::string newer = save_with(R"("version": 1)", R"("version": 999)");
    plant(newer);
    CHECK(files.write(shipped(), 1, second));
    CHECK(read_file(files.file_of(1)) == newer);
}

TEST_CASE_METHOD(Shelf, "A folder that cannot be written gives the cause", "[saves]") {
    home.write("Zoë's saves", "a file where the folder should be");
    CHECK_THAT(files.write(shipped(), 1, first).value_or(""),
               Catch::Contains("directory") || Catch::Contains("exists"));
}

TEST_CASE_METHOD(Shelf, "A save past a limit says which, and one that cannot be read is not written over", "[saves]") {
    plant(std::string(200'000, '['));
    CHECK(slot().problem == "it is nested more than 64 levels deep");
    const std::string huge = save_v1() + std::string(4 << 20, ' ');
    plant(huge);
    CHECK(slot().problem == "this file is larger than the limit of 4 MiB");
    CHECK(files.write(shipped(), 1, second) == "slot1.json: this file is larger than the limit of 4 MiB");
    CHECK(file_size(files.file_of(1)) == huge.size());
}

TEST_CASE_METHOD(Shelf, "A flag that is not UTF-8 does not stop a save", "[saves]") {
    first.world.flags = {"caf\xE9"};
    REQUIRE_FALSE(files.write(shipped(), 1, first));
    CHECK(slot().state.value().world.flags == NameSet{"caf\xEF\xBF\xBD"});
}

TEST_CASE_METHOD(Shelf, "Saves in the background land in order, and a failure is told once", "[saves]") {
    files.write_in_background(shipped(), 1, first);
    files.write_in_background(shipped(), 1, second);
    CHECK(slot().state == second);
    CHECK_FALSE(files.take_failure());
    plant(save_with(R"("version": 1)", R"("version": 999)"));
    files.write_in_background(shipped(), 1, first);
    files.wait();
    CHECK_THAT(files.take_failure().value_or(""), Catch::Contains("newer version"));
    CHECK_FALSE(files.take_failure());
}

#ifdef __unix__
TEST_CASE_METHOD(Shelf, "A disk that fills up mid-save gives the cause, and leaves the old save whole and no litter",
                 "[saves]") {
    plant(save_v1());
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit nearly_full{100, usual.rlim_max};
    const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &nearly_full);
    const std::optional<std::string> failure = files.write(shipped(), 1, second);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, usual_handler);

    CHECK(failure == "File too large");
    CHECK(slot().state == first);
    for (const auto& left : std::filesystem::directory_iterator(files.file_of(1).parent_path())) {
        CHECK((left.path() == files.file_of(1) || left.path().filename() == ".lock"));
    }
}
#endif

TEST_CASE_METHOD(Shelf, "Settings that cannot be read give the defaults, and are set aside before new ones are written",
                 "[saves]") {
    const auto file = home.write("Zoë's saves/settings.json", R"({"version": 999})");
    CHECK(files.read_settings() == Settings{});
    REQUIRE_FALSE(files.write_settings({}, {.music_volume = 2}));
    CHECK(files.read_settings().music_volume == 2);
    CHECK(read_file(file.string() + ".bak") == R"({"version": 999})");
}

}  // namespace glimmerdeep::test
