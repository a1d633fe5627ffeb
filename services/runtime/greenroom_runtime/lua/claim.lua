local caller, request_id, fingerprint, question, token, lease_ms, answer = unpack(ARGV)
local request = 'request:' .. request_id
local state = load('owner', 'sequence', 'head', 'question', 'archived', 'lease', 'lease_until', 'sealed', request)

if redis.call('EXISTS', KEYS[2]) == 1 then return { 'RELEASED' } end
if not state.owner then return { 'MISSING' } end
if state.owner ~= caller then return { 'REFUSED' } end
if state[request] then
  local sequence, first_fingerprint = string.match(state[request], '^(%d+) (.*)$')
  local made = load('base', 'turn:' .. sequence)
  if first_fingerprint ~= fingerprint or not made['turn:' .. sequence] then return { 'REFUSED' } end
  return { 'REPLAY', made.base, made['turn:' .. sequence] }
end
if state.sealed then return { 'SEALED', unarchived(state), state.sealed } end
if state.question == '' or (question ~= '' and question ~= state.question) then return { 'REFUSED' } end
if leased_to_another(state, token) then return { 'BUSY' } end

redis.call('HSET', key, 'lease', token, 'lease_until', now_ms() + lease_ms)
if answer ~= '' then redis.call('HSET', key, 'answer', answer) end
return { 'GRANTED', view(state) }
