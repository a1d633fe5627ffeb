-- Moves the hot state past a sealed turn that is now durable. Returns whether the state holds the turn.
local turn_id, sequence, request_id, fingerprint, opens_thread, question, mark, archived = unpack(ARGV)
local place = 'id:' .. sequence
local state = load('archived', 'marks', 'sealed', 'sealed_id', place)

if state.sealed_id == turn_id then
  redis.call('HSET', key, 'sequence', sequence, 'head', turn_id, 'question', question, 'marks', state.marks .. mark,
    place, turn_id, 'turn:' .. sequence, state.sealed, 'request:' .. request_id, sequence .. ' ' .. fingerprint)
  if opens_thread == '1' then redis.call('HSET', key, 'thread_start', sequence) end
  redis.call('HDEL', key, 'sealed', 'sealed_id', 'lease', 'lease_until', 'answer')
  keep(question)
elseif state[place] ~= turn_id then
  return 0
end
if archived == '1' then raise_archived(state, tonumber(sequence)) end
return 1
