// Oversized files, deep nesting and compression bombs, each refused by a process that has little memory.
#include <catch2/catch.hpp>
#include <fmt/format.h>
#include <zstd.h>

#include "io/tiny_game.hpp"
#include "support/child.hpp"

#ifdef __linux__
#include <fstream>

#include <sys/resource.h>
#include <zlib.h>

namespace glimmerdeep::test {
namespace {

constexpr std::size_t mebibyte = 1 << 20;

/// What a command says when it refuses, with at most 256 MiB more than the tests have.
std::string refusal_under_cap(const Arguments& arguments) {
    const TempFolder folder;
    Child child([&] {
#ifndef __SANITIZE_ADDRESS__  // It reserves more than any cap.
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        const rlim_t bytes = pages * getpagesize() + 256 * mebibyte;
        const rlimit cap{bytes, bytes};
        setrlimit(RLIMIT_AS, &cap);
#endif
        const CommandResult result = run(arguments);
        folder.write("said", result.err);
        return result.status;
    });
    CHECK(child.wait() == 1);
    return read_file(folder.path() / "said");
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (result = text; result.size() < text.size() * times;) result += result;
    return result.substr(0, text.size() * times);
}

std::string in_base64(std::string bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::size_t length = (bytes.size() * 8 + 5) / 6;
    bytes += '\0';
    std::string text;
    for (std::size_t bit = 0; text.size() < length; bit += 6) {
        const int pair = static_cast<std::uint8_t>(bytes[bit / 8]) << 8 | static_cast<std::uint8_t>(bytes[bit / 8 + 1]);
        text += digits[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

/// A layer of 1024 by 1024 tiles, which is 4 MiB, whose data unpacks to this many MiB of zeros.
std::string layer_of_zeros(const std::string& compression, std::size_t mebibytes) {
    std::string zeros(mebibyte, '\0');
    std::string packed(mebibyte, '\0');
    if (compression == "zstd") {
        packed.resize(ZSTD_compress(packed.data(), packed.size(), zeros.data(), zeros.size(), 1));
        packed = repeated(packed, mebibytes);
    } else {
        z_stream stream{.next_out = reinterpret_cast<Bytef*>(packed.data()), .avail_out = mebibyte};
        deflateInit2(&stream, 9, Z_DEFLATED, compression == "gzip" ? MAX_WBITS + 16 : MAX_WBITS, 9, Z_RLE);
        for (std::size_t left = mebibytes; left > 0; --left) {
            stream.next_in = reinterpret_cast<Bytef*>(zeros.data());
            stream.avail_in = mebibyte;
            deflate(&stream, left == 1 ? Z_FINISH : Z_NO_FLUSH);
        }
        packed.resize(stream.total_out);
        deflateEnd(&stream);
    }
    return fmt::format(R"({{"type": "tilelayer", "width": 1024, "height": 1024, "compression": "{}", "data": "{}"}},)",
                       compression, in_base64(packed));
}

std::string largest_map(const std::string& layers) {
    return R"({"width": 1024, "height": 1024, "tilewidth": 32, "tileheight": 32, "layers": [)" + layers +
           R"({"type": "objectgroup", "objects": [{"type": "spawn", "name": "start"}]}]})";
}

struct CappedMod {
    TempFolder mod;

    std::string refusal() const { return refusal_under_cap({"check", "--data", mod.path().string()}); }
};

}  // namespace

TEST_CASE_METHOD(CappedMod, "A huge file is refused unread", "[limits]") {
    const auto [name, limit] =
        GENERATE(table<std::string, int>({{"enemies/x.json", 1}, {"maps/x.json", 64}, {"run.jsonl", 64}}));
    const std::filesystem::path file = mod.write(name, "{");
    resize_file(file, 2048 * mebibyte);  // It takes no room on the disk.
    CHECK_THAT(name == "run.jsonl" ? refusal_under_cap({"replay", file.string()}) : refusal(),
               Catch::Contains(fmt::format("larger than the limit of {} MiB", limit)));
}

TEST_CASE_METHOD(CappedMod, "A map or a recording that is too deep or holds too much is refused", "[limits]") {
    const auto [piece, message] = GENERATE(table<std::string, std::string>(
        {{"[", "more than 64 levels deep"}, {R"({"a":)", "more than 64 levels deep"}, {"[],", " 1000000 values"}}));
    const auto file = mod.write("maps/x.json", R"({"layers": [)" + repeated(piece, 30 * mebibyte / piece.size()));
    CHECK_THAT(refusal(), Catch::Contains(message));
    CHECK_THAT(refusal_under_cap({"replay", file.string()}), Catch::Contains(message));
}

TEST_CASE_METHOD(CappedMod, "A layer that lists too many tiles is refused", "[limits]") {
    const std::string layer = R"({"type": "tilelayer", "width": 1024, "height": 1024, "data": [)";
    mod.write("maps/x.json", largest_map(layer + repeated("0,", mebibyte - 1) + "0]},"));
    CHECK(run({"check", "--data", mod.path().string()}).status == 0);
    mod.write("maps/x.json", largest_map(layer + repeated("0,", 30 * mebibyte) + "0]},"));
    CHECK_THAT(refusal(), Catch::Contains("a layer may hold at most 1048576 tiles"));
}

TEST_CASE_METHOD(CappedMod, "A layer that unpacks to more than its tiles is refused", "[limits]") {
    const std::string compression = GENERATE("zlib", "gzip", "zstd");
    mod.write("maps/x.json", largest_map(layer_of_zeros(compression, 4)));
    CHECK(run({"check", "--data", mod.path().string()}).status == 0);
    mod.write("maps/x.json", largest_map(layer_of_zeros(compression, 300)));
    CHECK_THAT(refusal(), Catch::Contains("this does not unpack to the layer's 1048576 tiles"));
}

TEST_CASE_METHOD(CappedMod, "Small maps that unpack to too many tiles together are refused", "[limits]") {
    const auto [maps, layers] = GENERATE(table<int, int>({{1, 1000}, {100, 3}, {200, 0}}));
    const std::string map = largest_map(repeated(layer_of_zeros("zstd", 4), layers));
    for (int index = 0; index < maps; ++index) mod.write(fmt::format("maps/x{}.json", index), map);
    CHECK_THAT(refusal(), Catch::Contains("more than 33554432 tiles in all"));
}

TEST_CASE_METHOD(CappedMod, "A long text or route that a map copies many times is refused", "[limits]") {
    const std::string spot = map_object("spot", "", R"("x": 0)", {{"text", '"' + std::string(mebibyte, 'a') + '"'}});
    mod.write("maps/sign.tj", R"({"object": )" + spot + "}");
    mod.write("maps/x.json", map_with(Lines(1000, R"({"template": "sign.tj"})")));
    CHECK_THAT(refusal(), Catch::Contains("too many walls, lights, repeated images or uses of templates"));

    Lines objects(50'000, map_object("monster", "", R"("x": 0)", {{"kind", R"("boar")"}, {"route", "1"}}));
    objects.push_back(map_object(
        "route", "", R"("id": 1, "polyline": [)" + repeated(R"({"x": 0, "y": 0},)", 999) + R"({"x": 9, "y": 0}])"));
    mod.write("maps/x.json", map_with(objects));
    CHECK_THAT(refusal(), Catch::Contains("at most 1000 monsters"));
}

TEST_CASE_METHOD(CappedMod, "Files that are too much only together are refused with one message", "[limits]") {
    const auto [text, copies, limit] = GENERATE(table<std::string, int, std::string>({
        {"{}", 100'000, "100000 files"},
        {"{}" + std::string(mebibyte - 2, ' '), 1000, "128 MiB of data"},
        {R"({"known_skills": [)" + repeated("0,", 100'000) + "0]}", 1000, "4000000 values"},
    }));
    std::filesystem::path original;
    for (int index = 0; index < copies; ++index) {
        const std::string name = fmt::format("enemies/x{}.json", index);
        if (index % 1000 == 0) {
            original = mod.write(name, text);
        } else {
            create_hard_link(original, mod.path() / name);  // It takes no room on the disk.
        }
    }
    const std::string said = refusal();
    CHECK_THAT(said, Catch::EndsWith("error: with this, the game and its mods have more than " + limit + " in all\n"));
    CHECK(std::ranges::count(said, '\n') == 1);
}

}  // namespace glimmerdeep::test
#endif
