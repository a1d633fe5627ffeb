-- What every flight script starts with. KEYS: the flight (a hash), its streamed output, its user's index of flights.
--
--   (none) -> PENDING                                  someone becomes the owner, with a fresh fencing token
--   PENDING -> RUNNING                                 the first heartbeat; a quick call never needs one
--   PENDING | RUNNING -> SUCCEEDED | FAILED            the owner completes
--   PENDING | RUNNING -> CANCELLED                     the owner shuts down, or nobody listens to its stream
--   PENDING | RUNNING -> EXPIRED                       the lease lapses
--   FAILED (not final) | CANCELLED | EXPIRED -> PENDING    someone takes over, with a higher token
local flight, output, index = KEYS[1], KEYS[2], KEYS[3]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local state, token, lease_until, watchers, final =
    unpack(redis.call('HMGET', flight, 'state', 'token', 'lease_until', 'watchers', 'final'))
local in_flight = state == 'PENDING' or state == 'RUNNING'

-- The index lets an account's deletion find its flights, so it outlives each of them.
local function keep_for(milliseconds)
    redis.call('PEXPIRE', flight, milliseconds)
    redis.call('ZADD', index, now + milliseconds, flight)
    if redis.call('PTTL', index) < tonumber(milliseconds) then
        redis.call('PEXPIRE', index, milliseconds)
    end
end

