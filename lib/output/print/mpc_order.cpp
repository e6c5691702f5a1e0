#include "output/print/mpc_order.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "base/escape.h"

namespace cardlathe::print {
namespace {

struct Picture {
  std::string_view file;
  std::vector<std::size_t> slots;
};

// In the order of their first slots.
std::vector<Picture> pictures_on(std::string OrderSlot::* side, const std::vector<OrderSlot>& slots) {
  std::vector<Picture> pictures;
  std::map<std::string_view, std::size_t> places;
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    const std::string& file = slots[slot].*side;
    if (file.empty()) continue;
    const auto [place, added] = places.try_emplace(file, pictures.size());
    if (added) pictures.push_back({file});
    pictures[place->second].slots.push_back(slot);
  }
  return pictures;
}

std::string cards_of(const std::vector<Picture>& pictures) {
  std::string xml;
  for (const Picture& picture : pictures) {
    xml += fmt::format(
        "    <card>\n      <id>{0}</id>\n      <sourceType>Local File</sourceType>\n      "
        "<slots>{1}</slots>\n"
        "      <name>{0}</name>\n    </card>\n",
        escape_markup(picture.file), fmt::join(picture.slots, ","));
  }
  return xml;
}

}  // namespace

bool suits_mpc_order(Size trim) { return std::abs(trim.width - 63) <= 1 && std::abs(trim.height - 88) <= 1; }

std::string mpc_order(const std::vector<OrderSlot>& slots) {
  std::vector<Picture> backs = pictures_on(&OrderSlot::back, slots);
  // The common back fills every slot that names no other.
  std::string common_back;
  if (!backs.empty()) {
    const auto most =
        std::ranges::max_element(backs, {}, [](const Picture& back) { return back.slots.size(); });
    common_back = escape_markup(most->file);
    backs.erase(most);
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<order>\n  <details>\n    <quantity>{}</quantity>\n"
      "    <stock>(S30) Standard Smooth</stock>\n    <foil>false</foil>\n  </details>\n"
      "  <fronts>\n{}  </fronts>\n  <backs>\n{}  </backs>\n  <cardback>{}</cardback>\n</order>\n",
      slots.size(), cards_of(pictures_on(&OrderSlot::front, slots)), cards_of(backs), common_back);
}

}  // namespace cardlathe::print
