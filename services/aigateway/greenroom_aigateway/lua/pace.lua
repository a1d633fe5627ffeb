-- A token bucket that holds almost nothing, kept as the time at which its next token appears.
-- KEYS: bucket. ARGV: microseconds between tokens, tokens wanted, microseconds that the bucket may save up.
-- Returns the microseconds until the first of them, which may be a little below zero.
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local first = math.max(tonumber(redis.call('GET', KEYS[1])) or 0, now - ARGV[3])
local after = first + ARGV[1] * ARGV[2]
redis.call('SET', KEYS[1], string.format('%.1f', after), 'PX', math.ceil((after - now) / 1000) + 1000)
return math.ceil(first - now)
