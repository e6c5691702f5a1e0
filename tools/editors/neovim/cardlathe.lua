-- Goblin and Untap Script for Neovim 0.7 or later. Copy this file to ~/.config/nvim/plugin/.
local programs = { goblin = "tmplc", untap = "untapc" }
local comments = { goblin = "# %s", untap = "// %s" }
local data_files = { csv = true, tsv = true, json = true }
local clients = {} -- By language and project folder.
local group = vim.api.nvim_create_augroup("cardlathe", {})

local function project_folder(file)
  local own = vim.fn.fnamemodify(file, ":p:h")
  local folder, below = own, nil
  while folder ~= below do
    if vim.loop.fs_stat(folder .. "/game.json") or vim.loop.fs_stat(folder .. "/.git") then return folder end
    folder, below = vim.fn.fnamemodify(folder, ":h"), folder
  end
  return own
end

-- A server hears of the sheets in its project too, so that cells are checked as they are typed.
local function attach_data()
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    local file = vim.api.nvim_buf_get_name(buffer)
    if vim.api.nvim_buf_is_loaded(buffer) and data_files[vim.fn.fnamemodify(file, ":e")] then
      for _, client in pairs(clients) do
        if vim.startswith(file, client.folder .. "/") then vim.lsp.buf_attach_client(buffer, client.id) end
      end
    end
  end
end

local function attach_code(buffer, language)
  local options = vim.bo[buffer]
  options.commentstring, options.expandtab, options.shiftwidth = comments[language], true, 2
  options.omnifunc, options.tagfunc = "v:lua.vim.lsp.omnifunc", "v:lua.vim.lsp.tagfunc"
  local folder = project_folder(vim.api.nvim_buf_get_name(buffer))
  local key = language .. folder
  if not clients[key] then
    local id = vim.lsp.start_client({
      name = programs[language],
      cmd = { programs[language], "lsp" },
      root_dir = folder,
      on_exit = function() clients[key] = nil end,
    })
    if not id then return end
    clients[key] = { id = id, folder = folder }
  end
  vim.lsp.buf_attach_client(buffer, clients[key].id)
  attach_data()
end

for language in pairs(programs) do
  vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
    group = group,
    pattern = "*." .. language,
    callback = function(event) vim.bo[event.buf].filetype = language end,
    nested = true,
  })
  vim.api.nvim_create_autocmd("FileType", {
    group = group,
    pattern = language,
    callback = function(event) attach_code(event.buf, language) end,
  })
end
vim.api.nvim_create_autocmd("BufReadPost", { group = group, callback = attach_data })
