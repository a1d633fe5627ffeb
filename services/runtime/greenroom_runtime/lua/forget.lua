-- The marker stops a rebuild that read the archive just before the deletion.
redis.call('DEL', key)
redis.call('HSET', key, 'deleted', '1')
keep('')
