return coroutine.yield("in a file"), 2
