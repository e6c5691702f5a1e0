#include "frontend/untap/lexer.h"
#include "frontend/untap/parser.h"
#include "tooling/ide/untap_editing.h"

namespace cardlathe::ide {
namespace {

using untap::Node;
using untap::NodeKind;

class UntapIndexer {
 public:
  UntapIndexer(const SourceRef& source, const untap::Bindings& bindings, Index& index)
      : source_(source), bindings_(bindings), index_(index) {}

  void visit(const Node& node) {
    switch (node.kind) {
      case NodeKind::name:
      case NodeKind::let:
      case NodeKind::loop:
      case NodeKind::assignment: return name(node);
      case NodeKind::call: return call(node, untap::find_function(node.text), 0);
      case NodeKind::method: return call(node, untap::find_method(node.text), 1);
      case NodeKind::member: return member(node);
      case NodeKind::handler: return handler(node);
      case NodeKind::piece: return piece(node);
      default: return;
    }
  }

 private:
  void describe(const Node& node, Role role, std::string_view code, std::string_view doc) {
    index_.describe(source_, node.word, role, markdown(code, doc));
  }
  void unknown(const Node& node) { index_.add(source_, node.word); }

  void name(const Node& node) {
    if (node.text.empty()) return;
    const untap::Binding& binding = bindings_[node.id];
    const std::size_t mention = index_.add(source_, node.word);
    const bool declared =
        binding.kind == untap::Binding::Kind::local || binding.kind == untap::Binding::Kind::state;
    if (declared && source_->text(binding.declared) == node.text) {
      index_.link(mention, index_.add(source_, binding.declared));
      const char* word = node.kind == NodeKind::let    ? "let "
                         : node.kind == NodeKind::loop ? "for "
                                                       : "state ";
      if (binding.declared == node.word) describe(node, Role::variable, word + node.text, "");
    } else if (const auto builtin = from_word<untap::Builtin>(node.text)) {
      describe(node, Role::parameter, node.text,
               untap::builtin_rows()[static_cast<std::size_t>(*builtin)].doc);
    }
  }

  void call(const Node& node, const untap::Function* row, std::size_t first) {
    if (row == nullptr) return unknown(node);
    describe(node, Role::function, untap::signature(row->name, row->parameters), row->doc);
    for (std::size_t i = first; i < node.size(); ++i) keys(node[i], keys_of(*row, i - first));
  }

  void keys(const Node& object, untap::Keys rows) {
    if (object.kind != NodeKind::object) return;
    for (const Node* entry : object.children) {
      const untap::Parameter* row = untap::find_key(rows, entry->text);
      if (row == nullptr) {
        unknown(*entry);
        continue;
      }
      describe(*entry, Role::property, row->name, row->doc);
      if (row->type != untap::Type::counters) continue;
      for (const Node* counter : (*entry)[0].children) keys(*counter, untap::counter_keys());
    }
  }

  void member(const Node& node) {
    const untap::Owner owner = owner_named(untap::bare(node[0]).text);
    for (const untap::Read& row : untap::read_rows()) {
      if (word_of(row.member) == node.text && (owner == untap::Owner::none || owner == row.owner))
        return describe(node, Role::property, fmt::format("{}.{}", word_of(row.owner), node.text), row.doc);
    }
    unknown(node);
  }

  void handler(const Node& node) {
    const untap::HandlerRow* row = untap::find_handler(node.text);
    if (row == nullptr) return unknown(node);
    describe(node, Role::event, untap::signature(row->name, row->parameters), row->doc);
  }

  void piece(const Node& node) {
    const untap::PieceRow& row = *untap::find_piece(node.text);
    describe(node, Role::keyword, row.name, row.doc);
    keys(node[1], row.keys);
  }

  const SourceRef& source_;
  const untap::Bindings& bindings_;
  Index& index_;
};

void add_tokens(const Source& source, Index& index) {
  using untap::TokenKind;
  const untap::Tokens tokens = untap::lex(source.text());
  for (const Span comment : tokens.comments) index.tokens.emplace_back(comment, Role::comment);
  for (const untap::Token& token : tokens.tokens) {
    if (token.kind == TokenKind::text) index.tokens.emplace_back(token.span, Role::string);
    if (token.kind == TokenKind::number) index.tokens.emplace_back(token.span, Role::number);
    // In sound code, each word that is no mention is a keyword.
    const bool word = token.kind == TokenKind::word && !index.has_syntax_errors;
    if (word || token.kind == TokenKind::stamp) index.tokens.emplace_back(token.span, Role::keyword);
  }
}

}  // namespace

Index index_untap(const SourceRef& source, const untap::Game& game, untap::ScriptKind kind) {
  Diagnostics found;
  const untap::Syntax syntax = untap::parse(*source, found);
  Index index;
  index.has_syntax_errors = found.has_errors();
  const untap::Bindings bindings = untap::check(syntax, *source, game, kind, found);
  UntapIndexer indexer(source, bindings, index);
  for (const Node& node : syntax.nodes) indexer.visit(node);
  // The keys of objects that no table describes.
  for (const Node& node : syntax.nodes) {
    if (node.kind == NodeKind::entry) index.add(source, node.word);
    const bool keyword =
        node.kind == NodeKind::branch || node.kind == NodeKind::stop || node.kind == NodeKind::state;
    if (keyword) index.tokens.emplace_back(node.word, Role::keyword);
  }
  add_tokens(*source, index);
  return index;
}

}  // namespace cardlathe::ide
