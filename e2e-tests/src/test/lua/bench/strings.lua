-- The string library: patterns, formatting, and strings as keys.
local syllables = { "mo", "on", "bre", "w", "lu", "a", "tea", "cup" }

return function(scale)
  local words = {}
  for i = 1, 2000 do words[i] = syllables[i % 8 + 1] .. syllables[i // 8 % 8 + 1] .. syllables[i * i % 7 + 1] end
  local text, sum = table.concat(words, " "):gsub("a ", "a. "), 0
  for _ = 1, scale do
    local counts, lines = {}, {}
    for word in text:gmatch("%a+") do counts[word] = (counts[word] or 0) + 1 end
    for word, count in pairs(counts) do lines[#lines + 1] = string.format("%-12s=%4d;%.2f", word:upper(), count, count / 7) end
    for _, line in ipairs(lines) do
      local name, count = line:match("^(%u+)%s*=%s*(%d+)")
      sum = sum + #name * tonumber(count) + (line:find("TEA", 1, true) or 0)
    end
    sum = sum + #text:gsub("(%a)(%a*)%.", function(first, rest) return rest .. first:rep(2) end)
  end
  return sum
end
