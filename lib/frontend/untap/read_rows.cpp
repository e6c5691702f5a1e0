#include "frontend/untap/language.h"

namespace cardlathe::untap {
namespace {

constexpr BuiltinRow kBuiltins[] = {
    {Builtin::me, Owner::me, "The seat that the script runs for."},
    {Builtin::game, Owner::game, "The whole table. As an address, everybody."},
    {Builtin::self, Owner::card, "The card that carries the script; null in a board script."},
    {Builtin::card, Owner::card, "The card that the event is about, or that was picked, hit or addressed."},
    {Builtin::zone, Owner::zone, "The zone that was entered or left."},
    {Builtin::box, Owner::box, "The box that was entered or left, or that holds the counter or the button."},
    {Builtin::event, Owner::event, "The details of what happened."},
    {Builtin::turn, Owner::turn, "The current turn."},
    {Builtin::resource, Owner::resource, "The counter that changed."},
    {Builtin::it, Owner::none, "Each item in turn, inside `.where(…)`."},
    {Builtin::amount, Owner::none, "The number that `with:` hands to an offer."},
};

using enum Owner;

constexpr Read kReads[] = {
    {card, Member::title, "Its title; null while it is hidden from you."},
    {card, Member::zone, "The id of its zone."},
    {card, Member::box, "The title of its box, or null."},
    {card, Member::tags, "Its tags, with `pivot-90`, `pivot-180` or `pivot-270` while it is turned."},
    {card, Member::attr1, "Its first counter; null until set."},
    {card, Member::attr2, "Its second counter; null until set."},
    {card, Member::attr3, "Its third counter; null until set."},
    {card, Member::notes, "The text noted on it."},
    {card, Member::mine, "Whether you control it."},
    {card, Member::guid, "The id of this copy."},
    {card, Member::meta, "Its printed data, as in `card.meta.type`; empty while it is hidden from you."},
    {card, Member::stats, "Its current size, such as `[2, 3]`; `[]` if it has no stat counter."},
    {card, Member::played_turn, "The turn in which it entered its zone; 0 if it began there."},
    {zone, Member::id, "The name that scripts use."},
    {zone, Member::title, "The name that players see."},
    {zone, Member::cards, "Its cards: top first in a deck or pile, else in order of arrival."},
    {box, Member::title, "Its title."},
    {box, Member::exists, "Whether it is on the table."},
    {box, Member::cards, "The cards in it, or in the pile that it maps."},
    {box, Member::resources, "Its counters, without the gaps."},
    {resource, Member::label, "Its name."},
    {resource, Member::value, "Its number."},
    {resource, Member::color, "Its colour as `#rrggbb`, or null."},
    {resource, Member::locked, "Whether only scripts can change it."},
    {resource, Member::reserved, "Whether it is a slot for `createResource` to fill."},
    {resource, Member::empty, "Whether it is a reserved slot that is not filled."},
    {me, Member::name, "Your name."},
    {me, Member::life, "Your life total."},
    {me, Member::other_counter, "Your second counter."},
    {me, Member::deck, "Your deck, for `me.deck.top(n)`."},
    {turn, Member::count, "The number of the turn."},
    {turn, Member::player, "The name of the player whose turn it is."},
    {turn, Member::mine, "Whether it is your turn."},
    {game, Member::code, "The game's code."},
    {game, Member::format, "The format being played."},
    {game, Member::style, "The style of play."},
    {game, Member::players, "Everybody, in seat order."},
    {game, Member::opponents, "Everybody but you, in seat order."},
    {player, Member::name, "Their name."},
    {player, Member::color, "Their colour as `#rrggbb`."},
    {player, Member::life, "Their life total."},
    {player, Member::other_counter, "Their second counter."},
    {player, Member::seat, "Their seat, from 1."},
    {player, Member::order, "Their place in the order of turns, from 1."},
    {player, Member::mine, "Whether this is you."},
    {event, Member::from, "The zone, box, rotation or number before."},
    {event, Member::to, "The zone, box, rotation or number after."},
    {event, Member::tag, "The tag that was put on or taken off."},
    {event, Member::source, "The card that emitted, else what the button sits on, else null."},
    {event, Member::data, "What the emit or the prompt sent along."},
    {event, Member::ok, "Whether a prompt or an arrow was answered rather than cancelled."},
    {event, Member::choice, "The option, number, card or player's name that was chosen."},
    {list, Member::length, "The number of items."},
    {text, Member::length, "The number of characters."},
};

}  // namespace

std::span<const BuiltinRow> builtin_rows() { return kBuiltins; }
std::span<const Read> read_rows() { return kReads; }

}  // namespace cardlathe::untap
