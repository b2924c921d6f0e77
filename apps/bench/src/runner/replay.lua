-- Sends prepared requests, and counts the answers by status. Arguments: the file, "once" or "loop",
-- how many milliseconds a connection waits after a 503, and any number of seats at which to say "sold out" and stop.
local requests, sent, waited, looping = {}, 0, 0, false
local seatsLeft
statuses = {}
ranOut = false

function init(args)
  local file = assert(io.open(args[1], 'rb'))
  for request in file:read('*a'):gmatch('%Z+') do requests[#requests + 1] = request end
  file:close()
  looping = args[2] == 'loop'
  seatsLeft = tonumber(args[4])
  if args[3] ~= '0' then
    -- wrk does not say which connection asks, so the next one to ask waits. As many wait either way.
    function delay()
      if waited == (statuses[503] or 0) then return 0 end
      waited = waited + 1
      return tonumber(args[3])
    end
  end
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

function response(status, _, body)
  statuses[status] = (statuses[status] or 0) + 1
  if not seatsLeft or status ~= 200 then return end
  for _ in body:match('"seats":(%b[])'):gmatch('%d+') do seatsLeft = seatsLeft - 1 end
  if seatsLeft == 0 then
    print('sold out')
    io.stdout:flush()
    wrk.thread:stop()
  end
end

local thread
function setup(only) thread = only end

function done(summary, latency)
  local counts = {}
  for status, count in pairs(thread:get('statuses')) do counts[#counts + 1] = ('"%d":%d'):format(status, count) end
  print(('{"seconds":%f,"p99Ms":%f,"ranOut":%s,"statuses":{%s}}'):format(
    summary.duration / 1e6, latency:percentile(99) / 1e3, tostring(thread:get('ranOut')), table.concat(counts, ',')))
end
