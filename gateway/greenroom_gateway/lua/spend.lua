-- A leaky bucket, kept as the time at which it will be empty.
-- KEYS: the bucket. ARGV: milliseconds that one request takes to leak, the burst, and the cost (-1 refunds).
-- Returns 0, or the milliseconds to wait; a refused request costs nothing.
local interval, burst, cost = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local clock = redis.call('TIME')
local now = clock[1] * 1000 + clock[2] / 1000
local backlog = math.max((tonumber(redis.call('GET', KEYS[1])) or 0) - now, 0) + cost * interval
if cost > 0 and backlog > burst * interval then
  return math.ceil(backlog - burst * interval)
end
redis.call('SET', KEYS[1], string.format('%.3f', now + backlog), 'PX', math.max(math.ceil(backlog), 1))
return 0
