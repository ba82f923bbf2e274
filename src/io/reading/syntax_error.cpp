#include "syntax_error.hpp"

#include <cctype>

namespace glimmerdeep::loading {
namespace {

using Code = rapidjson::ParseErrorCode;

bool is_inside_quotes(Code code) {
    return code >= Code::kParseErrorStringUnicodeEscapeInvalidHex && code <= Code::kParseErrorStringInvalidEncoding;
}

std::size_t opening_quote(std::string_view before) {
    std::size_t quote = before.rfind('"');
    while (quote != std::string_view::npos && quote > 0 && before[quote - 1] == '\\')
        quote = before.rfind('"', quote - 1);
    return std::min(quote, before.size());
}

std::string_view explain_text(Code code, std::string_view rest) {
    if (code == Code::kParseErrorStringInvalidEncoding) return "this text is not UTF-8; save the file as UTF-8";
    if (code == Code::kParseErrorStringUnicodeSurrogateInvalid) return R"(a \u code in this text is half of a pair)";
    if (rest.starts_with('\\')) return R"(a backslash in text must be doubled: \\)";
    if (rest.empty() || rest[0] == '\n' || rest[0] == '\r') return "this text has no closing quote";
    return R"(this text holds a tab or other control character; write \t or \n)";
}

/// The parser stops in the middle of a word like "nil" or "1.".
std::size_t word_start(std::string_view before) {
    const auto is_part = [](unsigned char byte) {
        return std::isalnum(byte) || byte == '-' || byte == '+' || byte == '.';
    };
    return std::find_if_not(before.rbegin(), before.rend(), is_part).base() - before.begin();
}

std::string_view explain_gap(std::string_view rest, const Json& bracket) {
    if (rest.starts_with('%')) return "a percentage needs quotes, like \"25%\"";
    if (rest.starts_with('"') || rest.starts_with('{')) return "a comma is missing before this";
    return bracket.is(Json::Type::list) ? "a comma or ] belongs here" : "a comma or } belongs here";
}

/// What is wrong with the token at the start of `rest`.
std::string_view explain_token(Code code, std::string_view rest, const Json* bracket) {
    if (rest.empty()) return "the file is empty; the least it can hold is {}";
    if (rest.starts_with("/*")) return "this comment is never closed with */";
    if (rest.starts_with('#')) return "comments start with //, not #";
    if (rest.starts_with('/')) return "comments start with //, not /";
    if (code == Code::kParseErrorDocumentRootNotSingular) {
        return "text follows the closing bracket; a file holds one object";
    }
    if (!bracket) return "a file holds one object, so it starts with {";
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”")) {
        return "JSON takes only straight double quotes, like \"this\"";
    }
    if (rest.starts_with("\xC2\xA0")) return "this is a no-break space; replace it with a plain one";
    switch (code) {
        case Code::kParseErrorNumberTooBig:
            return "this number is too large";
        case Code::kParseErrorObjectMissColon:
            return "a colon must follow the key";
        case Code::kParseErrorObjectMissCommaOrCurlyBracket:
        case Code::kParseErrorArrayMissCommaOrSquareBracket:
            return explain_gap(rest, *bracket);
        case Code::kParseErrorObjectMissName:
            return rest[0] >= '0' && rest[0] <= '9'
                       ? "a key in double quotes belongs here; numbers are written like 1000 or 0.25"
                       : "a key in double quotes belongs here";
        default:
            return "a value belongs here: a number like 0.5, \"text\" in double quotes, true, false, [ or {";
    }
}

}  // namespace

bool report_syntax_error(rapidjson::ParseErrorCode code, Place stop, const Json* bracket, Problems& problems) {
    const std::string_view text = problems.text_of(*stop.source);
    const std::string_view before = text.substr(0, stop.offset);
    const auto report = [&](std::size_t offset, std::string_view message) {
        return problems.error({stop.source, static_cast<std::uint32_t>(std::min(offset, before.size()))},
                              std::string(message));
    };
    if (is_inside_quotes(code)) return report(opening_quote(before), explain_text(code, text.substr(before.size())));

    std::size_t token = before.size();
    const bool wants_value = code == Code::kParseErrorValueInvalid || code == Code::kParseErrorNumberMissFraction ||
                             code == Code::kParseErrorNumberMissExponent;
    if (wants_value) token = word_start(before);
    if (code == Code::kParseErrorUnspecificSyntaxError) {
        token = std::min(token, before.ends_with('/') ? token - 1 : before.rfind("/*"));
    }
    const std::string_view rest = text.substr(token);
    if (bracket && rest.empty()) return report(bracket->place().offset, "the file ends before this bracket is closed");
    const bool follows_comma = code == Code::kParseErrorObjectMissName
                                   ? rest.starts_with('}')
                                   : wants_value && bracket && bracket->is(Json::Type::list) && rest.starts_with(']');
    if (follows_comma) return report(before.rfind(','), "JSON allows no comma before a closing bracket; remove it");
    return report(token, explain_token(code, rest, bracket));
}

}  // namespace glimmerdeep::loading
