#include "frontend/untap/language.h"

namespace cardlathe::untap {
namespace {

using Id = FunctionId;
using enum Trait;

constexpr Parameter need(std::string_view name, Type type = Type::any) { return {name, type, true}; }
constexpr Parameter may(std::string_view name, Type type = Type::any) { return {name, type, false}; }
constexpr Parameters takes(Parameter first = {}, Parameter second = {}, Parameter third = {}) {
  return {{first, second, third}};
}

constexpr Parameter kCards = need("cards");
constexpr Parameter kZone = need("zone");
constexpr Parameter kCount = need("n");
constexpr Parameter kLabel = need("counter", Type::label);
constexpr Parameter kOptions = need("options", Type::options);
constexpr Parameter kMaybeOptions = may("options", Type::options);

constexpr Parameter kQuestion{"text", Type::prose, true, "The question."};
constexpr Parameter kAnswerName{"emit", Type::any, true, "The name that the answer is emitted under."};
constexpr Parameter kData{"data", Type::any, false, "Comes back as `event.data`."};
constexpr Parameter kLogChoice{"log", Type::any, false, "Whether the table is told what was chosen."};

constexpr Parameter kMoveKeys[] = {
    {"near", Type::any, false, "A card to land beside, or a position."},
    {"bottom", Type::any, false, "Whether to go under a deck or pile."},
};
constexpr Parameter kTokenKeys[] = {
    {"stats", Type::any, false, "Its size, instead of the printed one."},
    {"notes", Type::prose, false, "A note on it."},
    {"title", Type::any, false, "A card of the database, in any letter case."},
    {"from", Type::any, false, "A card to copy, instead of `title`."},
    {"set", Type::any, false, "The set of the printing."},
    {"count", Type::any, false, "How many; at most 20 are made."},
    {"at", Type::spot, false, "A card to land beside, or a position."},
};
constexpr Parameter kSlotKeys[] = {
    {"color", Type::color, false, "Its colour."},
    {"locked", Type::any, false, "Whether only scripts can change it."},
};
constexpr Parameter kLogKeys[] = {
    {"to", Type::any, false, "Who gets the offer: a player's name, or `\"all\"` for each opponent."},
    {"offer", Type::offer, false, "`() => { … }`: what their button does, as them."},
    {"with", Type::amount, false, "A number worked out now, which the offer reads as `amount`."},
};
constexpr Parameter kAskKeys[] = {
    kQuestion,
    kAnswerName,
    {"options", Type::any, false, "A list to choose from."},
    {"number", Type::any, false, "Whether the answer is a number."},
    {"value", Type::any, false, "The number that is filled in at first."},
    kData,
    kLogChoice,
};
constexpr Parameter kAskCardKeys[] = {
    kQuestion,   {"from", Type::any, true, "The cards to suggest. Any card in their zones may be picked."},
    kAnswerName, kData,
    kLogChoice,
};
constexpr Parameter kButtonKeys[] = {
    {"text", Type::prose, true, "Its label."},
    {"at", Type::mount, false, "A strip, a box or a card; by default `self`, else the hand.", "hand board"},
    {"do", Type::body, false, "`() => { … }`: what a press does."},
    {"emit", Type::any, false, "The name that a press emits, instead of `do`."},
    {"color", Type::color, false, "Its colour."},
    {"zones", Type::zone_filters, false, "It shows only while its card is in one of these."},
    {"when", Type::condition, false, "It shows only while this holds."},
    {"tip", Type::prose, false, "What hovering over it says."},
    {"left", Type::number, false, "Its place along the board's edge; 50 by default.", "", 0, 100},
};
constexpr Parameter kDrawKeys[] = {{"fromBottom", Type::any, false, "Whether to draw from underneath."}};
constexpr Parameter kLookKeys[] = {{"emit", Type::any, false, "A name to emit once the cards can be read."}};
constexpr Parameter kFindKeys[] = {
    {"type", Type::any, false, "Only cards of this type, if the zone has any."},
    {"text", Type::any, false, "Words of the title, and `:field=value` filters."},
};
constexpr Parameter kTargetKeys[] = {
    {"type", Type::any, false, "Only cards of this type, or `\"player\"`."},
    {"zones", Type::zone_filters, false, "Only cards in these; by default, those in play."},
    {"who", Type::word, false, "Whose cards, or which players.", "mine opponents any"},
    {"not", Type::any, false, "Cards to leave out."},
    {"emit", Type::any, false, "The name that each hit is emitted under."},
    {"reason", Type::prose, false, "Added to the log line."},
};

constexpr Set<Trait> kEffect{effect};
constexpr Set<Trait> kPressed{effect, button_only};
constexpr Set<Trait> kLocal{effect, unmetered};
constexpr Set<Trait> kWaits{effect, unmetered, not_in_offer};
constexpr Set<Trait> kLooks{effect, button_only, turns_cards};
constexpr Set<Trait> kCounts{effect, sets_counter};

}  // namespace

std::span<const Function> function_rows() {
  // clang-format off
  static const Function kFunctions[] = {
      {Id::zone, "zone", takes(need("id", Type::zone_id)), {}, "Your zone with that id."},
      {Id::box, "box", takes(need("title", Type::box_title)), {}, "Your box with that title, whether or not it exists yet."},
      {Id::has_tag, "hasTag", takes(need("card"), need("tag")), {}, "Whether the card has the tag; a trailing `*` matches any ending."},
      {Id::cut, "cut", takes(need("text"), kCount), {}, "The first n characters."},
      {Id::where, "where", takes(need("test", Type::item_test)), {}, "The items for which the test, written with `it`, holds.", {}, Owner::list},
      {Id::hand, "hand", {}, {}, "The cards in your hand.", {}, Owner::me},
      {Id::top, "top", takes(kCount), {}, "The top n cards of your deck.", {}, Owner::deck},
      {Id::resource, "resource", takes(kLabel), {}, "The counter with that label or index, or null.", {}, Owner::box},

      {Id::tag, "tag", takes(kCards, need("tag")), kEffect, "Puts a tag on cards."},
      {Id::untag, "untag", takes(kCards, need("tag")), kEffect, "Takes a tag off cards."},
      {Id::tap, "tap", takes(kCards), kEffect, "Turns cards sideways."},
      {Id::untap, "untap", takes(kCards), kEffect, "Turns cards upright."},
      {Id::rotate, "rotate", takes(kCards, need("degrees", Type::degrees)), kEffect, "Turns cards to 0, 90, 180 or 270 degrees."},
      {Id::attr, "attr", takes(kCards, {"counter", Type::word, true, "", "counter1 counter2 counter3"}, kCount), kEffect,
       "Sets `\"counter1\"`, `\"counter2\"` or `\"counter3\"` of cards to n."},
      {Id::note, "note", takes(kCards, need("value", Type::prose)), kEffect, "Replaces the note on cards."},
      {Id::add_stats, "addStats", takes(kCards, need("change")), kEffect, "Adds a list such as `[1, 1]` to the size of cards that have one."},
      {Id::set_stats, "setStats", takes(kCards, need("size")), kEffect, "Sets the size of cards; `null` removes it."},
      {Id::move_card, "moveCard", takes(kCards, need("place"), kMaybeOptions), kEffect, "Moves cards to a zone or a box.", kMoveKeys},
      {Id::attach, "attach", takes(need("card"), need("target")), kEffect, "Attaches a card to another, which may be anybody's."},
      {Id::detach, "detach", takes(need("card")), kEffect, "Takes a card off what it is attached to."},
      {Id::fx, "fx", takes(need("card"), need("file")), kEffect, "Plays an animation on a card. It shows only in the trace."},
      {Id::create_card, "createCard", takes(need("title"), kMaybeOptions), kEffect,
       "Puts a token into play, named `\"Title\"` or `\"Title (set)\"`, or described by one object.",
       Keys(kTokenKeys).first(2), Owner::none, kTokenKeys},

      {Id::create_box, "createBox", takes(kOptions), {effect, furnishes},
       "Makes a box for this game, or changes the keys named on one that exists.", create_box_keys()},
      {Id::add_resource, "addResource", takes(kCount, kLabel), kCounts, "Adds to a counter, making it if the label is new.", {}, Owner::box},
      {Id::remove_resource, "removeResource", takes(kCount, kLabel), kCounts, "Subtracts from a counter, making it if the label is new.", {}, Owner::box},
      {Id::set_resource, "setResource", takes(kCount, kLabel), kCounts, "Sets a counter, making it if the label is new.", {}, Owner::box},
      {Id::create_resource, "createResource", takes(need("label"), kMaybeOptions), kEffect,
       "Fills the reserved slot with that label, else the first empty one, else a new one.", kSlotKeys, Owner::box},
      {Id::empty_resource, "emptyResource", takes(kLabel), kEffect, "Clears a reserved slot.", {}, Owner::box},

      {Id::log, "log", takes(need("value", Type::prose), kMaybeOptions), kEffect, "Tells the whole table, with an offer if you give one.", kLogKeys},
      {Id::tip, "tip", takes(need("value", Type::prose), may("card")), kLocal, "Tells only you, and points at the card."},
      {Id::emit, "emit", takes(need("name"), may("target", Type::channel), may("data")), kLocal,
       "Announces a name to your scripts, addressed to a card or to `game`."},
      {Id::ask, "ask", takes(kOptions), kWaits, "Asks for a yes or no, an option or a number.", kAskKeys},
      {Id::ask_card, "askCard", takes(kOptions), kWaits, "Asks for a card.", kAskCardKeys},
      {Id::add_button, "addButton", takes(kOptions), kWaits, "Adds a button, which lasts until the script is armed again.", kButtonKeys},

      {Id::chat, "chat", takes(need("text", Type::prose)), kPressed, "Says up to 255 characters under your name, once a press."},
      {Id::draw, "draw", takes(kCount, kMaybeOptions), kPressed, "Moves up to n cards from your deck to your hand.", kDrawKeys},
      {Id::life, "life", takes(kCount), kPressed, "Sets your life total."},
      {Id::other_counter, "otherCounter", takes(kCount), kPressed, "Sets your second counter."},
      {Id::peek, "peek", takes(kZone, kCount, kMaybeOptions), kLooks, "Shows you the top n cards, and tags them `revealed:<you>`.", kLookKeys},
      {Id::walk, "walk", takes(kZone, kCount, kMaybeOptions), kLooks, "Shows everybody the top n cards, and tags them `revealed`.", kLookKeys},
      {Id::find, "find", takes(kZone, kMaybeOptions), kPressed, "Opens a search of a zone.", kFindKeys},
      {Id::flip_top, "flipTop", takes(kZone), kPressed, "Turns the top card face up."},
      {Id::reveal_zone, "revealZone", takes(kZone, may("player")), kPressed, "Opens a zone to a player, or to everybody."},
      {Id::conceal_zone, "concealZone", takes(kZone, may("player")), kPressed, "Closes a zone again."},
      {Id::shuffle, "shuffle", takes(kCards), kPressed, "Shuffles a zone, or a list of cards among their own places."},
      {Id::roll, "roll", takes({"sides", Type::number, true, "", "", 2, 1000}, {"count", Type::number, false, "", "", 1, 50}), kPressed,
       "Throws 1 to 50 dice of 2 to 1000 sides, into the log."},
      {Id::random_card, "randomCard", takes(kCards), kPressed, "Picks a card of a zone or a list, into the log."},
      {Id::target, "target", takes(need("card"), kMaybeOptions), {effect, button_only, not_in_offer}, "Starts an arrow from a card.", kTargetKeys},
  };
  // clang-format on
  return kFunctions;
}

const Function* find_function(std::string_view name) {
  const Function* row = find_named(function_rows(), name);
  return row != nullptr && row->on == Owner::none ? row : nullptr;
}

const Function* find_method(std::string_view name) {
  const Function* row = find_named(function_rows(), name);
  return row != nullptr && row->on != Owner::none ? row : nullptr;
}

}  // namespace cardlathe::untap
