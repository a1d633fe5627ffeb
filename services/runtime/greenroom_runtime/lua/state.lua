-- Shared by every script. An interview's hot state is one hash, so it is lost whole or not at all.
--
--   owner, base                  the owner's id; a View holding header and materials
--   sequence, head, question     the position; question is empty once the interview has ended
--   archived                     how many turns are known to be in the archive
--   marks                        a View holding every mark (serialised protobufs concatenate)
--   thread_start                 the sequence of the last turn that opened a thread
--   id:N, turn:N                 each turn's id and, unless it was left in the archive, its body
--   request:ID                   "N fingerprint" of the turn that a request made
--   lease, lease_until, answer   the holder's token, its end on Redis's clock, the text claimed
--   sealed, sealed_id            a turn that has won its place but is not yet known to be durable
--   deleted                      the only field left once the interview is deleted
local key = KEYS[1]
local OPEN_SECONDS, ENDED_SECONDS = 24 * 3600, 3600

local function load(...)
  local state, names = {}, { ... }
  for index, value in ipairs(redis.call('HMGET', key, ...)) do
    state[names[index]] = value
  end
  return state
end

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function leased_to_another(state, token)
  return state.lease and state.lease ~= token and tonumber(state.lease_until) > now_ms()
end

local function keep(question)
  redis.call('EXPIRE', key, question == '' and ENDED_SECONDS or OPEN_SECONDS)
end

local function raise_archived(state, count)
  if count > tonumber(state.archived) then
    redis.call('HSET', key, 'archived', count)
  end
end

-- The bodies from first to last, or the latest unbroken run of them.
local function turns(first, last)
  local bodies = {}
  for sequence = tonumber(last), tonumber(first), -1 do
    local body = redis.call('HGET', key, 'turn:' .. sequence)
    if not body then break end
    table.insert(bodies, 1, body)
  end
  return bodies
end

local function unarchived(state)
  return turns(state.archived + 1, state.sequence)
end

local function view(state, first)
  local parts = load('base', 'thread_start')
  return { parts.base, turns(first or parts.thread_start, state.sequence), state.sequence, state.head, state.question }
end
