#include "player_json.hpp"

#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"
#include "reading/limits.hpp"

namespace glimmerdeep {
namespace {

/// Looks a text over for nlohmann's parser, which has no limits of its own.
class Gauge {
public:
    bool null() { return count(); }
    bool boolean(auto&&...) { return count(); }
    bool number_integer(auto&&...) { return count(); }
    bool number_unsigned(auto&&...) { return count(); }
    bool number_float(auto&&...) { return count(); }
    bool string(auto&&...) { return count(); }
    bool binary(auto&&...) { return count(); }
    bool key(auto&&...) { return true; }
    bool start_object(auto&&...) { return open(); }
    bool start_array(auto&&...) { return open(); }
    bool end_object() { return --depth_ >= 0; }
    bool end_array() { return --depth_ >= 0; }
    bool parse_error(std::size_t position, auto&&...) { return refuse("it stops being JSON at byte {}", position); }

private:
    bool count() {
        return ++values_ <= loading::value_limit || refuse("it holds more than {} values", loading::value_limit);
    }
    bool open() {
        return ++depth_ <= loading::nesting_limit
                   ? count()
                   : refuse("it is nested more than {} levels deep", loading::nesting_limit);
    }
    static bool refuse(fmt::format_string<std::size_t&> message, std::size_t number) {
        throw FormatError(FormatError::Cause::damaged, fmt::format(message, number));
    }

    int values_ = 0;
    int depth_ = 0;
};

}  // namespace

nlohmann::json parse_player_json(std::string_view text) {
    Gauge gauge;
    nlohmann::json::sax_parse(text, &gauge);
    return nlohmann::json::parse(text);
}

std::string dump_player_json(const nlohmann::json& value, int indent) {
    return value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

void refuse_value(const nlohmann::json& value) {
    throw FormatError(FormatError::Cause::damaged,
                      value.is_primitive()
                          ? "unexpected value " + in_quotes(value.is_string() ? value.get<std::string>() : value.dump())
                          : "unexpected list or object");
}

}  // namespace glimmerdeep
