-- KEYS: the entry. Returns its content, if this run of Redis was given it.
local held = redis.call('HMGET', KEYS[1], 'run', 'content')
return held[1] == run and held[2]
