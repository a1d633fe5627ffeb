-- Gives a lease up for good. The claim may still be on its way, in a replica that is frozen, so the token is remembered.
local token, remembered_seconds = unpack(ARGV)
redis.call('SET', KEYS[2], '', 'EX', remembered_seconds)
if redis.call('HGET', key, 'lease') == token then
  redis.call('HDEL', key, 'lease', 'lease_until')
end
