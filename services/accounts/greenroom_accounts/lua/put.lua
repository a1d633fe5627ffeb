-- KEYS: one for each entry. ARGV: the revision, content and lifetime in seconds of each, in turn.
for index, key in ipairs(KEYS) do
  local revision, content, seconds = unpack(ARGV, 3 * index - 2, 3 * index)
  local held = redis.call('HMGET', key, 'run', 'revision')
  if held[1] ~= run or tonumber(held[2]) < tonumber(revision) then
    redis.call('HSET', key, 'run', run, 'revision', revision, 'content', content)
    redis.call('EXPIRE', key, seconds)
  end
end
