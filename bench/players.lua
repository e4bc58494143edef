-- Has wrk play as the page does: each player holds cookies, and posts token, run, turn and one command by htmx.
--
-- Arguments: the players' file, the results' file, seconds to play, moves a second (0 for no pauses), the encoding.
-- A player with no run opens the page first and then makes one move. Any wrong answer ends wrk with status 1.

local ffi = require("ffi")
ffi.cdef([[
  typedef struct { long seconds, nanos; } timespec;
  int clock_gettime(int clock, timespec *time);
  typedef struct {
    const char *next_in; unsigned avail_in; unsigned long total_in;
    char *next_out; unsigned avail_out; unsigned long total_out; void *rest[8];
  } z_stream;
  int inflateInit2_(z_stream *stream, int window, const char *version, int size);
  int inflateReset(z_stream *stream);
  int inflate(z_stream *stream, int flush);
]])

local MONOTONIC, GZIP_WINDOW, FINISH, NEVER_MS = 1, 31, 4, 3600000
local zlib, stream, time = ffi.load("libz.so.1"), ffi.new("z_stream"), ffi.new("timespec")
local buffer = ffi.new("char[65536]")
zlib.inflateInit2_(stream, GZIP_WINDOW, "1", ffi.sizeof(stream))

local players, by_run, ready, opening, latencies = {}, {}, {}, {}, {}
local results_file, seconds, rate, started
local promised, sent, answered = 0, 0, 0

local function now()
  ffi.C.clock_gettime(MONOTONIC, time)
  return tonumber(time.seconds) + tonumber(time.nanos) / 1e9
end

local function gunzip(body)
  zlib.inflateReset(stream)
  stream.next_in, stream.avail_in, stream.next_out, stream.avail_out = body, #body, buffer, ffi.sizeof(buffer)
  zlib.inflate(stream, FINISH)
  return ffi.string(buffer, stream.total_out)
end

local function fail(why)
  io.stderr:write(why, "\n")
  os.exit(1)
end

local function field(page, name)
  local _, last = page:find('name="' .. name .. '" value="', 1, true)
  return last and page:match('^[^"]*', last + 1)
end

function init(args)
  results_file, seconds, rate = args[2], tonumber(args[3]), tonumber(args[4])
  for line in io.lines(args[1]) do
    local path, cookies, token, run, turn, list = line:match("^(.-)\t(.-)\t(.-)\t(.-)\t(.-)\t(.*)$")
    local player = { path = path, token = token, run = run ~= "" and run, turn = tonumber(turn), commands = {} }
    for command in list:gmatch("%S+") do
      table.insert(player.commands, command)
    end
    player.headers = { Cookie = cookies, ["Accept-Encoding"] = args[5] }
    table.insert(players, player)
    table.insert(ready, player)
    by_run[run] = player
  end
end

local function is_time_up()
  if seconds == 0 then
    return promised - sent == #ready
  end
  return rate > 0 and promised >= rate * seconds or rate == 0 and now() - started > seconds
end

-- Called when a connection is free. On a schedule it takes the next slot, whatever has become of the earlier ones.
function delay()
  started = started or now() + (rate > 0 and 1 or 0)
  if is_time_up() then
    return NEVER_MS
  end
  promised = promised + 1
  return rate > 0 and math.max(0, math.ceil((started + (promised - 1) / rate - now()) * 1000)) or 0
end

function request()
  if not started then
    return wrk.format() -- wrk only looks at this first one
  end
  local player = rate > 0 and players[sent % #players + 1] or table.remove(ready, 1)
  if player.due then
    fail("A player's last move was still unanswered when the next was due.")
  end
  player.due = rate > 0 and started + sent / rate or player.run and now() or started
  sent = sent + 1
  if not player.run then
    table.insert(opening, player)
    return wrk.format("GET", player.path, player.headers)
  end
  player.headers["HX-Request"], player.headers["Content-Type"] = "true", "application/x-www-form-urlencoded"
  local command = player.commands[player.turn % #player.commands + 1]
  local form = ("_csrf=%s&run=%s&turn=%d&command=%s"):format(player.token, player.run, player.turn, command)
  return wrk.format("POST", player.path, player.headers, form)
end

local function finish()
  table.sort(latencies)
  local out = assert(io.open(results_file, "w"))
  local p50, p99 = latencies[math.ceil(#latencies * 0.5)], latencies[math.ceil(#latencies * 0.99)]
  out:write(("%f %f %f\n"):format(answered / (now() - started), p50 * 1000, p99 * 1000))
  for _, player in ipairs(players) do
    out:write(player.run, " ", player.turn, "\n")
  end
  out:close()
  os.exit(0)
end

function response(status, headers, body)
  local page = headers["Content-Encoding"] and gunzip(body) or body
  if status ~= 200 then
    fail("Status " .. status .. ": " .. page)
  end
  local player = by_run[field(page, "run")]
  if player then
    player.turn = player.turn + 1
  else
    player = table.remove(opening, 1)
    player.run, player.token = field(page, "run"), field(page, "_csrf")
    by_run[player.run] = player
  end
  if tonumber(field(page, "turn")) ~= player.turn then
    fail("An answer has the wrong turn: " .. page)
  end
  answered = answered + 1
  latencies[answered] = now() - player.due
  player.due = nil
  if rate == 0 and (seconds > 0 or player.turn == 0) then
    table.insert(ready, player)
  end
  if answered == promised and is_time_up() then
    finish()
  end
end
