-- Sends prepared requests, and counts the answers by status. Arguments: the file, and "once" or "loop".
local requests, sent, looping = {}, 0, false
statuses = {}
ranOut = false

function init(args)
  local file = assert(io.open(args[1], 'rb'))
  for request in file:read('*a'):gmatch('%Z+') do requests[#requests + 1] = request end
  file:close()
  looping = args[2] == 'loop'
end

function request()
  if sent == #requests then
    if not looping then
      ranOut = true
      wrk.thread:stop()
    end
    sent = 0
  end
  sent = sent + 1
  return requests[sent]
end

function response(status)
  statuses[status] = (statuses[status] or 0) + 1
end

local thread
function setup(only) thread = only end

function done(summary, latency)
  local counts = {}
  for status, count in pairs(thread:get('statuses')) do counts[#counts + 1] = ('"%d":%d'):format(status, count) end
  print(('{"seconds":%f,"p99Ms":%f,"ranOut":%s,"statuses":{%s}}'):format(
    summary.duration / 1e6, latency:percentile(99) / 1e3, tostring(thread:get('ranOut')), table.concat(counts, ',')))
end
