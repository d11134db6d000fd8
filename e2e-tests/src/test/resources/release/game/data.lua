-- One of each kind of value that a save can hold.
return {
  yes = true, no = false, count = -7, big = 9007199254740993, whole = 2.0, third = 1 / 3, tiny = 1e-9, huge = 1e300,
  text = 'é "☾" \\ <&>\n\t\1', empty = {}, list = { 1, 2.5, "three", { deep = { true } } },
}
