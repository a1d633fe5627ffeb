-- Tells a caller what to do. ARGV: its replica, the lease in ms, the token whose output it has been relaying (or ''),
-- the bytes of that output that it has, a token whose result was damaged (or '').
local replica, lease, following, offset, damaged = unpack(ARGV)

if in_flight and now >= tonumber(lease_until) then
    state, in_flight = 'EXPIRED', false
    redis.call('HSET', flight, 'state', state)
end

-- Half of one reply cannot be finished with another.
if following ~= '' and (following ~= token or not (in_flight or state == 'SUCCEEDED') or damaged == token) then
    return { 'REPLAY_FAILURE', token or '', '' }
end

if in_flight then
    watchers = watchers or ''
    if not string.find(watchers, replica, 1, true) then
        redis.call('HSET', flight, 'watchers', watchers .. ' ' .. replica)
    end
    return { 'FOLLOWER_WAIT', token, redis.call('GETRANGE', output, offset, -1), lease_until - now }
end

if (state == 'SUCCEEDED' or (state == 'FAILED' and final == '1')) and damaged ~= token then
    local action = state == 'SUCCEEDED' and 'REPLAY_SUCCESS' or 'REPLAY_FAILURE'
    return { action, token, redis.call('HGET', flight, 'result') or '' }
end

-- Taken from the clock, a token keeps rising even after its key has expired or been lost.
token = string.format('%.0f', math.max((tonumber(token) or 0) + 1, time[1] * 1000000 + time[2]))
if state then
    redis.call('HDEL', flight, 'result', 'final')
    redis.call('DEL', output)
end
redis.call('HSET', flight, 'state', 'PENDING', 'token', token, 'lease_until', now + lease)
redis.call('ZREMRANGEBYSCORE', index, 0, now - 1)
keep_for(lease + 60000)
return { state and 'OWNER_TAKEOVER' or 'OWNER_NEW', token, '' }
