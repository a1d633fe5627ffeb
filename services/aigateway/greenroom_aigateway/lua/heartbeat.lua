-- Extends the owner's lease and adds to its output. ARGV: its token, the lease in ms, the new output.
-- Returns the replicas that follow the flight, or nil if the caller no longer owns it.
if token ~= ARGV[1] or not in_flight then
    return false
end
redis.call('HSET', flight, 'state', 'RUNNING', 'lease_until', now + ARGV[2])
keep_for(ARGV[2] + 60000)
if ARGV[3] ~= '' then
    redis.call('APPEND', output, ARGV[3])
end
redis.call('PEXPIRE', output, ARGV[2] + 60000)
return watchers or ''
