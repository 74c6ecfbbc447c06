-- Uses each feature of the server on Wicked Engine's sources. `cargo xtask editors` runs it in a copy of them, which
-- has a manifest: nvim --clean --headless -l test.lua PROGRAM

local shaders = vim.uv.cwd() .. "/WickedEngine/shaders/"
vim.o.swapfile = false
vim.filetype.add({ extension = { hlsl = "hlsl", hlsli = "hlsl" } })
vim.lsp.config("varispv", { cmd = { arg[1], "lsp" }, filetypes = { "hlsl" }, root_markers = { "varispv.toml" } })
vim.lsp.enable("varispv")

local function wait(what, test)
  assert(vim.wait(120000, test, 20), "timed out: " .. what)
  print("ok: " .. what .. "\n")
end

local function check(what, holds, found)
  assert(holds, what .. ": " .. vim.inspect(found))
  print("ok: " .. what .. "\n")
end

local function client()
  return vim.lsp.get_clients({ bufnr = 0 })[1]
end

local function open(path)
  vim.cmd.edit(path)
  wait("attached to " .. vim.fs.basename(path), client)
end

local function go(text, offset)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search("\\V" .. text, "c") > 0, text .. " is not in the file")
  vim.fn.cursor(0, vim.fn.col(".") + (offset or 0))
end

local function ask(method, more)
  local parameters = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local answer = assert(client():request_sync(method, parameters, 120000))
  assert(not answer.err, vim.inspect(answer.err))
  return answer.result
end

local function find(list, key, value)
  return vim.iter(list):find(function(each) return each[key] == value end)
end

-- Asks at the end of a line that is typed above the cursor, and then deleted.
local function typing(text, method)
  local row = vim.fn.line(".") - 1
  vim.api.nvim_buf_set_lines(0, row, row, true, { text })
  local result = ask(method, { position = { line = row, character = #text } })
  vim.api.nvim_buf_set_lines(0, row, row + 1, true, {})
  return result
end

local function completes(text, label)
  local items = typing(text, "textDocument/completion").items
  check("`" .. text .. "` completes to " .. label, find(items, "label", label), items)
  return find(items, "label", label)
end

local function hovers(text, offset, wanted)
  go(text, offset)
  local value = ask("textDocument/hover").contents.value
  check("hover on " .. text, value:find(wanted, 1, true), value)
end

local function token_at_cursor()
  return ((vim.lsp.semantic_tokens.get_at_pos() or {})[1] or {}).type
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

-- Applies a code action as its menu would.
local function act(kind, pattern)
  local is_done = false
  vim.ui.select = function(items, _, choose)
    choose(assert(vim.iter(items):find(function(each) return each.action.title:find(pattern) end), pattern))
    is_done = true
  end
  vim.lsp.buf.code_action({ context = { only = { kind } } })
  wait("the action " .. pattern, function() return is_done end)
end

-- A header, judged as a part of the pixel shader that is open.
open(shaders .. "objectPS.hlsl")
open(shaders .. "objectHF.hlsli")
go("const min16uint2 pixel = input.pos.xy", 25)
wait("a parameter's token in the pixel shader's part", function() return token_at_cursor() == "parameter" end)
completes("camera.internal_res", "internal_resolution_rcp")
completes("float x = max(1, input.", "pos")
completes("input.pos.x", "xy")
completes("bindless_textures[0].", "SampleLevel")
completes("vk::", "RawBufferLoad")
completes("cameraI", "cameraIndex")
completes("smooths", "smoothstep")
completes("APPEND_COV", "APPEND_COVERAGE_OUTPUT")
completes("struct V { float4 p : SV_", "SV_Position")
completes("[unr", "unroll")
completes('#include "glob', "globals.hlsli")
completes('[[fnvar::variant(f, "vendor(', "qualcomm")
local help = typing("vertex_to_pixel_export(", "textDocument/signatureHelp")
check("signature help", help.signatures[1].label:find("vertex_to_pixel_export(VertexInput", 1, true), help)
hovers("SV_IsFrontFace APPEND_COVERAGE_OUTPUT", 0, "FrontFacing")
hovers("SV_IsFrontFace APPEND_COVERAGE_OUTPUT", 16, "#define APPEND_COVERAGE_OUTPUT")
hovers("input.pos.xy * camera.internal_resolution_rcp", 23, "Offset ")
go("ShaderCamera camera = GetCameraIndexed(cameraIndex);", 0)
local definition = ask("textDocument/definition")
check("a definition in another file", definition.uri:find("ShaderInterop_Renderer.h", 1, true), definition)
local references = ask("textDocument/references", { context = { includeDeclaration = true } })
check("references in a shader that is not open", vim.iter(references):any(function(each)
  return each.uri:find("CS.hlsl", 1, true)
end), references)
local outline = ask("textDocument/documentSymbol")
check("document symbols", find(find(outline, "name", "PixelInput").children, "name", "pos"), outline)
local symbols = ask("workspace/symbol", { query = "gaussianWeights" })
check("workspace symbols", find(symbols, "name", "gaussianWeightsNormalized"), symbols)
go("return vertex_to_pixel_export(input);", 8)
wait("the vertex shader's part is inactive", function() return token_at_cursor() == "comment" end)
act("source", "Use shader `objectVS_common_%d")
wait("it is active in the picked shader", function() return token_at_cursor() == "function" end)

-- A shader: values, renaming, a quick fix, and variants on the manifest's devices.
open(shaders .. "blur_gaussian_float4CS.hlsl")
hovers("TILE_BORDER = GAUSS_KERNEL / 2", 0, "TILE_BORDER = 4")
vim.lsp.buf.rename("MARGIN")
wait("renaming", function() return vim.fn.search("TILE_BORDER", "nw") == 0 and vim.fn.search("MARGIN", "nw") > 0 end)
vim.api.nvim_buf_set_lines(0, -1, -1, true, { "float blend(float x) { return mix(x, 1, 0.5); }" })
wait("a diagnostic", function() return #errors() == 1 end)
go("mix(x", 0)
act("quickfix", "lerp")
wait("its quick fix", function() return #errors() == 0 and vim.fn.search("lerp(x", "nw") > 0 end)

vim.fn.writefile({ '{ "capabilities": {}, "profiles": { "least": { "api-version": "1.1.0", "capabilities": [] } } }' },
  "least.json")
vim.fn.writefile({
  'version = 1',
  'profile = "least.json"',
  'devices.phone.capabilities = ["Shader"]',
  'devices.desktop.capabilities = ["Shader", "GroupNonUniformArithmetic"]',
  '[[shaders]]',
  'files = "WickedEngine/shaders/sumCS.hlsl"',
  'flags = "-T cs_6_0"',
  'permutations = [{ name = "wide", defines = "WIDE", when = "capability(GroupNonUniformArithmetic)" }]',
}, "varispv.toml")
vim.fn.writefile({
  '#include "ShaderInterop.h"',
  'RWStructuredBuffer<uint> sums;',
  'uint total(uint x) { return x; }',
  '[[fnvar::variant(total)]] uint total_wave(uint x) { return WaveActiveSum(x); }',
  '#ifdef WIDE',
  'static uint wide;',
  '#endif',
  '[numthreads(64, 1, 1)] void main(uint i : SV_DispatchThreadID) {',
  '  sums[i] = total(i);',
  '}',
}, shaders .. "sumCS.hlsl")
open(shaders .. "sumCS.hlsl")
wait("a gate error", function() return #errors() > 0 end)
go("WaveActiveSum", 0)
act("quickfix", "fspv%-target%-env=vulkan1.1")
vim.cmd("silent wall")
client():notify("workspace/didChangeWatchedFiles", { changes = {} })
wait("its quick fix in the manifest", function() return #errors() == 0 end)
local lenses = ask("textDocument/codeLens")
check("which device gets which variant", lenses[1].command.title == "phone: total, desktop: total_wave", lenses)
go("sums[i] = total", 0)
local item = completes("WaveActiveM", "WaveActiveMax")
check("the baseline forbids it", item.documentation:find("GroupNonUniformArithmetic"), item)
go("wide;", 0)
wait("the base leaves a line out", function() return token_at_cursor() == "comment" end)
act("source", "Use permutation `wide`")
wait("the picked permutation has it", function() return token_at_cursor() == "variable" end)
act("source", "Stop using permutation")
wait("the base again", function() return token_at_cursor() == "comment" end)
act("source", "Use device `desktop`")
wait("the picked device's permutation has it", function() return token_at_cursor() == "variable" end)
