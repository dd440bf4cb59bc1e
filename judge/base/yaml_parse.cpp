// Builds Yaml trees from yaml-cpp's events, which unlike its own nodes show duplicate keys and aliases.
#include <fmt/format.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/yaml_node.hpp"

namespace judge {
namespace {

constexpr size_t deepest_yaml = 64;
constexpr Bytes largest_yaml = mebibytes(64);
constexpr size_t node_weight = 32;

}  // namespace

class YamlBuilder final : public YAML::EventHandler {
public:
    YamlBuilder(std::string_view text, Yaml::Source source)
        : text_(text), source_(std::make_shared<const Yaml::Source>(std::move(source))) {}

    Yaml root() const { return root_; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (root_) throw YAML::ParserException(mark, "a second document starts here");
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // yaml-cpp reads the word "null" as nothing, but our text is as typed.
        auto node = make(Kind::scalar, mark);
        const auto rest = text_.substr(std::min(static_cast<size_t>(mark.pos), text_.size()));
        for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
            if (rest.starts_with(word) &&
                !is_word_character(rest.size() > word.size() ? rest[word.size()] : ' '))
                node->text = word;
        }
        // An empty value's own position is that of the next token.
        if (!open_.empty() && node->text.empty() && open_.back().node->kind == Kind::map &&
            !open_.back().node->children.empty()) {
            node->line = open_.back().node->children.back().line();
        }
        add(node, anchor, mark);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        auto node = make(Kind::scalar, mark);
        node->text = value;
        node->weight += value.size();
        add(node, anchor, mark);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) throw YAML::ParserException(mark, "an alias refers to itself");
        aliased_ += found->second->weight;
        if (aliased_ > largest_yaml.count) {
            throw YAML::ParserException(mark, "aliases expand to more than " + to_string(largest_yaml));
        }
        add(found->second, YAML::NullAnchor, mark);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Kind::list, mark, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Kind::map, mark, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override {
        settle_keys(*open_.back().node);
        close();
    }

private:
    using Kind = Yaml::Node::Kind;
    struct Open {
        std::shared_ptr<Yaml::Node> node;
        YAML::anchor_t anchor;
        YAML::Mark mark;
    };

    std::shared_ptr<Yaml::Node> make(Kind kind, const YAML::Mark& mark) const {
        auto node = std::make_shared<Yaml::Node>();
        node->kind = kind;
        node->line = mark.line + 1;
        node->column = mark.column;
        node->source = source_;
        node->weight = node_weight;
        return node;
    }

    static void check_depth(size_t depth, const YAML::Mark& mark) {
        if (depth > deepest_yaml)
            throw YAML::ParserException(mark, fmt::format("nested more than {} deep", deepest_yaml));
    }

    void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        open_.push_back({make(kind, mark), anchor, mark});
        open_.back().node->flow = style == YAML::EmitterStyle::Flow;
        check_depth(open_.size(), mark);
    }

    void close() {
        const Open done = open_.back();
        open_.pop_back();
        add(done.node, done.anchor, done.mark);
    }

    void add(const std::shared_ptr<const Yaml::Node>& node, YAML::anchor_t anchor, const YAML::Mark& mark) {
        if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
        if (open_.empty()) {
            root_ = Yaml(node);
            return;
        }
        Yaml::Node& parent = *open_.back().node;
        parent.children.push_back(Yaml(node));
        parent.weight += node->weight;
        parent.height = std::max(parent.height, node->height + 1);
        check_depth(parent.height, mark);
    }

    /// Reports duplicate keys, and applies merge keys (<<).
    static void settle_keys(Yaml::Node& map) {
        std::map<std::string, int> first_lines;
        std::vector<Yaml> settled;
        std::vector<Yaml> merged;
        for (size_t i = 0; i + 1 < map.children.size(); i += 2) {
            const Yaml& key = map.children[i];
            const auto [first, is_new] = first_lines.emplace(key.text(), key.line());
            if (!is_new) {
                key.error(fmt::format("duplicate key '{}'", first->first),
                          fmt::format("it is also on line {}; keep one", first->second));
            } else if (first->first == "<<") {
                merged = map.children[i + 1].one_or_many();
            } else {
                settled.insert(settled.end(), {key, map.children[i + 1]});
            }
        }
        for (const Yaml& other : merged) {
            for (const auto& [key, value] : other.entries()) {
                if (first_lines.emplace(key.text(), key.line()).second)
                    settled.insert(settled.end(), {key, value});
            }
        }
        map.children = std::move(settled);
    }

    std::string_view text_;
    std::shared_ptr<const Yaml::Source> source_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, std::shared_ptr<const Yaml::Node>> anchors_;
    size_t aliased_ = 0;
    Yaml root_;
};

Yaml Yaml::parse(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    // yaml-cpp decodes UTF-16 by itself, so that must reach it untouched.
    const bool wide = text.find('\0') != std::string_view::npos;
    const std::string clean = wide ? std::string(text) : with_final_newline(normalize_text(text));
    YamlBuilder builder(clean, {file, &diagnostics});
    try {
        std::istringstream stream(clean);
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        diagnostics.push_back(
            {file, error.mark.line + 1, "not usable as YAML: " + error.msg,
             "indent with spaces, and put quotes around text that holds ': ', '#' or starts with '*'"});
        return {};
    }
    return builder.root();
}

Yaml Yaml::load(const std::string& file, Diagnostics& diagnostics) {
    if (!fs::is_regular_file(file)) {
        diagnostics.push_back({file, 0, "no such file", "check the path"});
    } else if (fs::file_size(file) > largest_yaml.count) {
        diagnostics.push_back(
            {file, 0, "larger than " + to_string(largest_yaml), "keep large cases in files"});
    } else {
        return parse(read_file(file), file, diagnostics);
    }
    return {};
}

std::string yaml_quote(std::string_view text) {
    YAML::Emitter out;
    out << YAML::DoubleQuoted << std::string(text);
    return out.c_str();
}

}  // namespace judge
