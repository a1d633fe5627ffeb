-- Writes the archive's state back, unless Redis already holds it and perhaps more.
-- After the named arguments come the turns' fields and values.
local may_create, owner, base, sequence, head, question, marks, thread_start = unpack(ARGV, 1, 8)
local place = 'id:' .. sequence
local state = load('owner', 'archived', 'deleted', place)

redis.call('DEL', KEYS[2])
if state.deleted or not (state.owner or may_create == '1') then return end
if state.owner and (sequence == '0' or state[place] == head) then
  raise_archived(state, tonumber(sequence))
  redis.call('HSET', key, 'base', base)
else
  redis.call('DEL', key)
  redis.call('HSET', key, 'owner', owner, 'base', base, 'sequence', sequence, 'head', head, 'question', question,
    'archived', sequence, 'marks', marks, 'thread_start', thread_start)
  keep(question)
end
for first = 9, #ARGV, 1000 do
  redis.call('HSET', key, unpack(ARGV, first, math.min(first + 999, #ARGV)))
end
