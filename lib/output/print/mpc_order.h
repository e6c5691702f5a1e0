// The order file that MPC Autofill's desktop tool fills a shop's project from.
#pragma once

#include <string>
#include <vector>

#include "base/geometry.h"

namespace cardlathe::print {

constexpr const char* kMpcOrderName = "order.xml";

// One physical card: the names of its files, which lie beside the order.
struct OrderSlot {
  std::string front;
  std::string back;
};

// The tool orders one product, of 63 x 88 mm.
bool suits_mpc_order(Size trim);
std::string mpc_order(const std::vector<OrderSlot>& slots);

}  // namespace cardlathe::print
