-- Gives a lock up, unless it has passed to another. KEYS: the lock. ARGV: the holder.
if redis.call('GET', KEYS[1]) == ARGV[1] then
  redis.call('DEL', KEYS[1])
end
