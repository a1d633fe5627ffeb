-- KEYS: the marker. ARGV: a random claim, and seconds to hold it.
-- Returns the marker's new value if the mirror needs refilling and nobody else is at it.
local marker = redis.call('GET', KEYS[1])
if marker and string.sub(marker, 1, #run) == run then
  return false
end
redis.call('SET', KEYS[1], run .. ARGV[1], 'EX', ARGV[2])
return run .. ARGV[1]
