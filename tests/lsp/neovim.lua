-- Drives Neovim's own client over a.frag, and prints what it learns.
local function say(what, text) io.stdout:write(what, ': ', text, '\n') end

local function wait_for_errors(count)
    assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end), 'no diagnostics came')
end

local function ask(feature, more)
    local parameters = vim.tbl_extend('error', vim.lsp.util.make_position_params(0, 'utf-16'), more or {})
    return select(2, next(vim.lsp.buf_request_sync(0, 'textDocument/' .. feature, parameters, 60000))).result
end

local function drive()
    wait_for_errors(1)
    say('error', vim.diagnostic.get(0)[1].lnum .. ':' .. vim.diagnostic.get(0)[1].col)

    vim.fn.search([[light\.\zspower]])
    say('hover', vim.split(ask('hover').contents.value, '\n')[2])
    local target = ask('definition')
    local file = vim.fn.fnamemodify(vim.uri_to_fname(target.uri), ':t')
    say('definition', file .. ':' .. target.range.start.line .. ':' .. target.range.start.character)
    say('completion', table.concat(vim.tbl_map(function(item) return item.label end, ask('completion')), ' '))

    vim.lsp.util.apply_workspace_edit(ask('rename', { newName = 'watts' }), 'utf-16')
    vim.cmd('wall | %s/nope/1.0/ | wall')
    wait_for_errors(0)
    say('errors left', #vim.diagnostic.get(0))
end

local worked, fault = pcall(drive)
if not worked then say('failed', fault) end
vim.cmd('qall!')
