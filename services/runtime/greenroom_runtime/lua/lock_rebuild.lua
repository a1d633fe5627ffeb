-- Picks the one replica that rebuilds. The lock only saves work: a second write back would be harmless.
if redis.call('HEXISTS', key, 'owner') == 1 then return 'PRESENT' end
return redis.call('SET', KEYS[2], '', 'NX', 'PX', ARGV[1]) and 'GRANTED' or 'BUSY'
