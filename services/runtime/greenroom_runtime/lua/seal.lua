-- Gives the next place to one turn. From here on anyone may finish it.
local caller, token, turn_id, parent_id, request_id, turn = unpack(ARGV)
local request = 'request:' .. request_id
local state = load('owner', 'sequence', 'head', 'archived', 'lease', 'lease_until', 'sealed_id', request)

if not state.owner then return { 'MISSING' } end
if state.owner ~= caller or state[request] then return { 'REFUSED' } end
-- A lease that nobody holds, as after a flush, is the caller's for the taking.
local fenced = state.head ~= parent_id or state.sealed_id or leased_to_another(state, token)
if fenced and state.sealed_id ~= turn_id then return { 'REFUSED' } end

redis.call('HSET', key, 'sealed', turn, 'sealed_id', turn_id)
return { 'SEALED', unarchived(state) }
