-- Settles earlier calls and reserves tokens for a new one, from every budget or from none.
-- KEYS: the counters. ARGV: the tokens to reserve, then for each counter its correction, limit and seconds to live.
-- Returns the position of the first counter that has no room (or 0), then each counter's total.
local wanted, refused, totals = tonumber(ARGV[1]), 0, {}
for i, key in ipairs(KEYS) do
    totals[i] = math.max(0, (tonumber(redis.call('GET', key)) or 0) + ARGV[3 * i - 1])
    if refused == 0 and wanted > 0 and totals[i] + wanted > tonumber(ARGV[3 * i]) then
        refused = i
    end
end
for i, key in ipairs(KEYS) do
    totals[i] = totals[i] + (refused == 0 and wanted or 0)
    redis.call('SET', key, string.format('%.0f', totals[i]), 'EX', ARGV[3 * i + 1])
end
return { refused, unpack(totals) }
