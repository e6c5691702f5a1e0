// Checks a scenario's steps against the table of verbs, and compiles what they hold.
#pragma once

#include "frontend/simulator/scenario/player_reader.h"

namespace cardlathe::simulator {

// Tokens are made as the steps run, so any such id may come to exist.
bool is_token_id(std::string_view id);

// Adds them to `steps`. False once an error has been reported.
bool read_steps(const Reading& reading, std::span<const Json> written, std::vector<Step>& steps);

}  // namespace cardlathe::simulator
