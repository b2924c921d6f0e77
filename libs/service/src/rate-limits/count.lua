-- Counts one use of each key, in a window that opens with its first use. ARGV holds each key's window in ms.
local counts = {}
for i, key in ipairs(KEYS) do
  counts[i] = redis.call('INCR', key)
  if counts[i] == 1 then redis.call('PEXPIRE', key, ARGV[i]) end
end
return counts
