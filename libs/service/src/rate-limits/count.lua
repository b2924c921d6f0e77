-- Counts one use of each key, in a window that opens with its first use. The argument is JSON: each key's window in ms
-- and its member. With a member, the count is that member's place among the different ones.
local terms, counts = cjson.decode(ARGV[1]), {}
for i, key in ipairs(KEYS) do
  local windowMs, member = unpack(terms[i])
  local known = member ~= '' and redis.call('HGET', key, member)
  if known then
    counts[i] = tonumber(known)
  elseif member == '' then
    counts[i] = redis.call('INCR', key)
  else
    counts[i] = redis.call('HLEN', key) + 1
    redis.call('HSET', key, member, counts[i])
  end
  if counts[i] == 1 and not known then redis.call('PEXPIRE', key, windowMs) end
end
return counts
