-- Ends a flight. ARGV: the owner's token, the state, the result, '1' if a failure is final, the ms to keep it.
-- Returns the replicas that follow the flight, or nil if the caller no longer owns it.
if token ~= ARGV[1] or not (in_flight or state == 'EXPIRED') then
    return false
end
redis.call('HSET', flight, 'state', ARGV[2], 'result', ARGV[3], 'final', ARGV[4])
redis.call('DEL', output)
keep_for(ARGV[5])
return watchers or ''
