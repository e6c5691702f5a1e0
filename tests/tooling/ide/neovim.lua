-- Edits the project that server_test.cpp lays out, as a user would.
local function await(what, condition) assert(vim.wait(30000, condition, 10), "no " .. what) end
local function problems(buffer) return vim.diagnostic.get(buffer) end

local function ask(method, line, before, more)
  local text = vim.api.nvim_buf_get_lines(0, line - 1, line, true)[1]
  vim.api.nvim_win_set_cursor(0, { line, select(2, text:find(before, 1, true)) })
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(), more or {})
  local _, reply = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 30000)))
  return assert(reply.result, vim.inspect(reply))
end

local function offers(items, label)
  return #vim.tbl_filter(function(item) return item.label == label end, items) == 1
end

local function rename_and_format(line, before, name)
  vim.lsp.util.apply_workspace_edit(ask("rename", line, before, { newName = name }), "utf-16")
  vim.lsp.util.apply_text_edits(ask("formatting", line, before), vim.api.nvim_get_current_buf(), "utf-16")
  vim.cmd("write")
end

local function goblin()
  vim.cmd("edit deck.goblin")
  local sheet = vim.fn.bufadd("Cards.csv")
  await("bad cell", function() return #problems(sheet) == 1 end)
  vim.cmd("edit Cards.csv")
  vim.api.nvim_buf_set_text(0, 1, 2, 1, 6, { "3" })
  await("end of the bad cell", function() return #problems(sheet) == 0 end)
  vim.cmd("buffer deck.goblin")
  assert(offers(ask("completion", 11, '"['), "name]"))
  assert(ask("definition", 11, '"[')[1].range.start.line == 2)
  rename_and_format(11, '"[', "price")
end

local function untap()
  vim.cmd("edit board.untap")
  await("unknown name", function() return #problems(0) == 1 end)
  local found = problems(0)[1]
  vim.api.nvim_buf_set_text(0, found.lnum, found.col, found.end_lnum, found.end_col, { "1" })
  await("end of the unknown name", function() return #problems(0) == 0 end)
  assert(offers(ask("completion", 3, "+ "), "n"))
  assert(ask("hover", 3, "l").contents.value:find("log(value", 1, true))
  rename_and_format(3, "+ ", "total")
end

local ok, why = xpcall(function()
  goblin()
  untap()
end, debug.traceback)
if not ok then io.stderr:write(why) end
vim.cmd(ok and "qall!" or "cquit!")
