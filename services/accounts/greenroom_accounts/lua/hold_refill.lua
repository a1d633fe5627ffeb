-- KEYS: the marker. ARGV: the value that claim_refill returned, and seconds to hold it.
-- Returns 0 if Redis was flushed or restarted meanwhile.
if redis.call('GET', KEYS[1]) ~= ARGV[1] or string.sub(ARGV[1], 1, #run) ~= run then
  return 0
end
return redis.call('EXPIRE', KEYS[1], ARGV[2])
