-- Moves the end of a lease, if the token still holds it. Returns whether the interview has been deleted.
local token, lease_ms = unpack(ARGV)
if redis.call('HGET', key, 'lease') == token then
  redis.call('HSET', key, 'lease_until', now_ms() + lease_ms)
end
return redis.call('HEXISTS', key, 'deleted')
