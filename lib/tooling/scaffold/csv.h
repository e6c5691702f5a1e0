#pragma once

#include <span>
#include <string>

namespace cardlathe::scaffold {

// One CSV record that the sheet reader gives back cell for cell.
std::string csv_record(std::span<const std::string> cells);

}  // namespace cardlathe::scaffold
