-- The kinds of potion: their column in the sheet, and their colour.
return {
  thump = { column = 1, color = { 88, 214, 107 } },
  boom = { column = 2, color = { 255, 138, 60 } },
  split = { column = 3, color = { 79, 182, 255 } },
  float = { column = 4, color = { 255, 111, 216 } },
}
