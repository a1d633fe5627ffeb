-- Redis draws a new run id at every start. Whatever bears another was loaded from an image or copied from a former
-- primary, and may have missed a revocation.
local run = string.match(redis.call('INFO', 'server'), 'run_id:(%x+)')
