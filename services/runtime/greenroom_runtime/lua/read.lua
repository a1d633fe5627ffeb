local every_turn = ARGV[1] == '1'
local state = load('owner', 'sequence', 'head', 'question', 'archived', 'answer', 'marks')
if not state.owner then return false end
return { view(state, every_turn and 1), state.archived, state.answer or '', state.marks }
