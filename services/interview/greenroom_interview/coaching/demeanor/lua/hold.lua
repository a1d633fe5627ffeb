-- Takes or renews a lock. KEYS: the lock. ARGV: the holder, the lease in ms. Returns 0 if another has it.
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then
  return 0
end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
